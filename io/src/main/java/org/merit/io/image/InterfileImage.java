package org.merit.io.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.io.interfile.InterfileData;
import org.merit.io.interfile.InterfileHeader;
import org.merit.io.raw.RawNumbers;

/**
 * Interfile 3.3 images, and STIR's. All are put in STIR's frame, that of its projectors. Along x and y, {@code first pixel offset} is the first voxel's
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

    /** Whether a file begins as an Interfile header. One that cannot be read is left for its reader to refuse. */
    static boolean isHeader(Path file) {
        try (InputStream in = InputFiles.open(file)) {
            return new String(in.readNBytes(64), StandardCharsets.ISO_8859_1)
                    .toUpperCase(Locale.ROOT)
                    .contains("!INTERFILE");
        } catch (IOException e) {
            return false;
        }
    }

    /** Only a file that Merit wrote is known to give a place in the patient. */
    static StoredImage read(Path file, Consumer<String> warnings) {
        InterfileHeader header = InterfileHeader.read(file);
        Grid grid = grid(header, warnings);
        StoredImage.requireRoom(grid, 1);
        Require.between("'data offset in bytes'", (double) header.dataOffset(), 0, 1 << 28);
        try (InterfileData data = InterfileData.open(header, grid.voxels())) {
            return new StoredImage(
                    List.of(new Volume(grid, UnitNote.find(header.text()), data.readAll())),
                    UnitNote.isIn(header.text()) ? StoredImage.Geometry.POSITION : StoredImage.Geometry.SPACING);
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

    private static Grid grid(InterfileHeader header, Consumer<String> warnings) {
        requireOneVolume(header);
        int[] size = new int[3];
        double[] spacing = new double[3];
        double[] first = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            String index = " [" + (axis + 1) + "]";
            String scale = "scaling factor (mm/pixel)" + index;
            size[axis] = axis < 2 ? header.integer("matrix size" + index) : slices(header);
            spacing[axis] = axis < 2 || header.has(scale)
                    ? header.number(scale)
                    : sliceMm(header, (spacing[0] + spacing[1]) / 2, warnings);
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

    private static int slices(InterfileHeader header) {
        return header.integer(firstKey(header, "matrix size [3]", "number of slices", "total number of images"));
    }

    /** Interfile 3.3 gives the distance between slices in pixels, but GATE takes the same key as millimetres. */
    private static double sliceMm(InterfileHeader header, double pixelMm, Consumer<String> warnings) {
        String key = firstKey(
                header,
                "scaling factor (mm/pixel) [3]",
                "centre-centre slice separation (pixels)",
                "center-center slice separation (pixels)",
                "slice thickness (pixels)");
        if (!header.has(key) && header.has("number of projections")) {
            warnings.accept("These are projections, not slices. They are stacked a pixel apart.");
            return pixelMm;
        }
        double given = header.number(key);
        double mm = given == pixelMm ? given : given * pixelMm;
        if (pixelMm != 1 && given != 1) {
            warnings.accept(
                    "'" + key + "' is in pixels by the standard, but in mm for GATE. The slices are taken to be "
                            + Numbers.plain(mm)
                            + " mm apart. To settle it, add 'scaling factor (mm/pixel) [3]' to the header.");
        }
        return mm;
    }

    private static String firstKey(InterfileHeader header, String... keys) {
        return Arrays.stream(keys).filter(header::has).findFirst().orElse(keys[0]);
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
