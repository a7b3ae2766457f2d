package org.merit.io.image;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/**
 * Where an NRRD file's voxels lie.
 *
 * @param frameAxis the stored axis that is not spatial, or -1
 */
record NrrdGeometry(Grid grid, int frameAxis, int frames, StoredImage.Geometry geometry) {
    private static final String DIRECTIONS = "space directions";
    private static final Pattern DIRECTION = Pattern.compile("none|\\(");

    static NrrdGeometry of(TextHeader header, Consumer<String> warnings) {
        int dimensions = header.integers("dimension", 1, 2, 4)[0];
        int[] sizes = header.integers("sizes", dimensions, 1, Grid.MAX_VOXELS);
        if (header.word("kinds", "").matches("(?s).*(color|complex).*")) {
            throw new InputException("Its voxels are colours or complex numbers. Save it with one number in each.");
        }
        int frameAxis = frameAxis(header, dimensions);
        int[] spatial =
                IntStream.range(0, dimensions).filter(axis -> axis != frameAxis).toArray();
        if (spatial.length < 2) {
            throw header.fault(header.spelling(DIRECTIONS, "kinds"), "for two or three axes in space");
        }
        int[] size = Arrays.stream(spatial).map(axis -> sizes[axis]).toArray();
        int frames = frameAxis < 0 ? 1 : sizes[frameAxis];
        if (header.has(DIRECTIONS)) {
            return new NrrdGeometry(placed(header, size, warnings), frameAxis, frames, StoredImage.Geometry.POSITION);
        }
        boolean spaced = header.has("spacings");
        warnings.accept("The file has no orientation, so its axes are taken to run to the left, the back and the head."
                + (spaced ? "" : " It has no voxel size either: lengths and volumes count a voxel as 1 mm."));
        List<Vec3> steps = IntStream.range(0, spatial.length)
                .mapToObj(n -> Axes.along(
                        n,
                        spaced
                                ? header.numbers("spacings", dimensions)[spatial[n]]
                                        * mmPerUnit(header, "units", spatial[n])
                                : 1))
                .toList();
        return new NrrdGeometry(
                Axes.grid(size, steps, Vec3.ZERO),
                frameAxis,
                frames,
                spaced ? StoredImage.Geometry.SPACING : StoredImage.Geometry.NONE);
    }

    private static int frameAxis(TextHeader header, int dimensions) {
        List<String> directions = directions(header);
        List<String> kinds = List.of(header.word("kinds", "").split("\\s+"));
        if (header.has(DIRECTIONS)
                && (directions.size() != dimensions || Collections.frequency(directions, "none") > 1)) {
            throw header.fault(DIRECTIONS, "a vector for each axis, or 'none' for one of them");
        }
        return IntStream.range(0, dimensions)
                .filter(axis -> header.has(DIRECTIONS)
                        ? directions.get(axis).equals("none")
                        : axis < kinds.size() && kinds.get(axis).matches("list|time|vector"))
                .findFirst()
                .orElse(dimensions == 4 ? 3 : -1);
    }

    private static List<String> directions(TextHeader header) {
        return DIRECTION
                .matcher(header.word(DIRECTIONS, ""))
                .results()
                .map(match -> match.group())
                .toList();
    }

    private static Grid placed(TextHeader header, int[] size, Consumer<String> warnings) {
        String space = header.word("space", "");
        int length =
                space.isEmpty() ? header.integers("space dimension", 1, 2, 4)[0] : space.matches(".*(time|st)") ? 4 : 3;
        Vec3 signs = switch (space.replaceFirst("-time$|(?<=s)t$", "")) {
            case "right-anterior-superior", "ras" -> new Vec3(-1, -1, 1);
            case "left-anterior-superior", "las" -> new Vec3(1, -1, 1);
            // ITK names no space for images of two or four dimensions, and means LPS.
            case "left-posterior-superior", "lps", "" -> new Vec3(1, 1, 1);
            case "scanner-xyz", "3d-right-handed", "3d-left-handed" -> {
                warnings.accept("Its space, " + space + ", is not the patient's. It is taken as LPS.");
                yield new Vec3(1, 1, 1);
            }
            default -> throw header.fault("space", "a space of NRRD, such as left-posterior-superior");
        };
        UnaryOperator<Vec3> toLps = v -> new Vec3(
                v.x() * signs.x() * mmPerUnit(header, "space units", 0),
                v.y() * signs.y() * mmPerUnit(header, "space units", 1),
                v.z() * signs.z() * mmPerUnit(header, "space units", 2));
        double[] numbers = header.numbers(DIRECTIONS, length * Collections.frequency(directions(header), "("));
        List<Vec3> steps = IntStream.range(0, size.length)
                .mapToObj(axis -> toLps.apply(Axes.vector(numbers, axis * length, length)))
                .toList();
        Vec3 origin =
                header.has("space origin") ? Axes.vector(header.numbers("space origin", length), 0, length) : Vec3.ZERO;
        return Axes.grid(size, steps, toLps.apply(origin));
    }

    private static double mmPerUnit(TextHeader header, String key, int axis) {
        String[] units = header.word(key, "").split("\\s+", -1);
        return switch (axis < units.length ? units[axis].replace("\"", "") : "") {
            case "", "mm", "millimeters", "millimetres" -> 1;
            case "cm" -> 10;
            case "m" -> 1000;
            case "um", "µm", "micron", "microns" -> 0.001;
            default -> throw header.fault(key, "mm, cm, m or um");
        };
    }
}
