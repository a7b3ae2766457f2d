package org.merit.io.image;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.OutputFiles;
import org.merit.io.interfile.InterfileData;
import org.merit.io.interfile.InterfileHeader;
import org.merit.io.raw.RawNumbers;

/**
 * STIR's images, in the frame of its projectors. Along x and y, {@code first pixel offset} is the first voxel's
 * position, and without it voxel {@code n / 2} is at 0. Along z it is the position of the middle of the image, since
 * STIR puts that at the scanner's centre when the offset is 0.
 */
final class InterfileImage {
    private static final String HEADER = """
            !INTERFILE :=
            ; %s
            !imaging modality := PT
            name of data file := %s
            !version of keys := STIR6.0
            !GENERAL DATA :=
            !GENERAL IMAGE DATA :=
            !type of data := PET
            imagedata byte order := LITTLEENDIAN
            !PET STUDY (General) :=
            !PET data type := Image
            process status := Reconstructed
            !number format := float
            !number of bytes per pixel := 4
            number of dimensions := 3
            %snumber of time frames := 1
            !END OF INTERFILE :=
            """;
    private static final String AXIS = """
            matrix axis label [%1$d] := %2$s
            !matrix size [%1$d] := %3$d
            scaling factor (mm/pixel) [%1$d] := %4$s
            first pixel offset (mm) [%1$d] := %5$s
            """;

    private InterfileImage() {}

    static Volume read(Path file) {
        InterfileHeader header = InterfileHeader.read(file);
        Grid grid = grid(header);
        try (InterfileData data = InterfileData.open(header, grid.voxels())) {
            return new Volume(grid, UnitNote.find(header.text()), data.readAll());
        }
    }

    /** Interfile has no directions, so the voxels are written in aligned order. */
    static void write(Volume volume, Path file) {
        Path dataFile = InterfileHeader.dataFileFor(file);
        Volume aligned = Orientation.aligned(volume);
        Grid grid = aligned.grid();
        StringBuilder axes = new StringBuilder();
        for (int axis = 0; axis < 3; axis++) {
            // Rounding to a nanometre keeps a centred image's offset at exactly 0.
            double offset =
                    axis < 2 ? grid.origin().get(axis) : Math.rint(grid.centre().z() * 1e6) / 1e6;
            axes.append(String.format(
                    Locale.ROOT,
                    AXIS,
                    axis + 1,
                    "xyz".charAt(axis),
                    grid.size(axis),
                    Numbers.rounded(grid.spacingMm(axis), 9),
                    Numbers.rounded(offset, 9)));
        }
        String header = String.format(Locale.ROOT, HEADER, UnitNote.of(volume.unit()), dataFile.getFileName(), axes);
        OutputFiles.write(dataFile, out -> RawNumbers.writeFloats(aligned.values(), out));
        OutputFiles.writeText(file, header);
    }

    private static Grid grid(InterfileHeader header) {
        requireOneVolume(header);
        int[] size = new int[3];
        double[] spacing = new double[3];
        double[] first = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            String index = " [" + (axis + 1) + "]";
            size[axis] = header.integer("matrix size" + index);
            spacing[axis] = header.number("scaling factor (mm/pixel)" + index);
            if (spacing[axis] <= 0) {
                throw header.fault("'scaling factor (mm/pixel)" + index + "' must be above 0.");
            }
            int middle = size[axis] / 2;
            first[axis] = header.number("first pixel offset (mm)" + index, axis < 2 ? -middle * spacing[axis] : 0);
        }
        Vec3 origin = new Vec3(first[0], first[1], first[2] - (size[2] - 1) / 2.0 * spacing[2]);
        try {
            return Grid.aligned(size[0], size[1], size[2], new Vec3(spacing[0], spacing[1], spacing[2]), origin);
        } catch (InputException e) {
            throw e.in(header.file());
        }
    }

    private static void requireOneVolume(InterfileHeader header) {
        for (int axis = 0; axis < 3; axis++) {
            String expected = "xyz".substring(axis, axis + 1);
            String label = header.string("matrix axis label [" + (axis + 1) + "]", expected);
            if (!label.equalsIgnoreCase(expected)) {
                throw header.fault(
                        "This is not an image with axes x, y and z: axis " + (axis + 1) + " is '" + label + "'.");
            }
        }
        for (String key : List.of("number of time frames", "matrix size [4]", "number of image data types")) {
            if (header.integer(key, 1) > 1) {
                throw header.fault("It holds several volumes ('" + key + "' is " + header.integer(key)
                        + "). Save the one you want as a 3D image.");
            }
        }
    }
}
