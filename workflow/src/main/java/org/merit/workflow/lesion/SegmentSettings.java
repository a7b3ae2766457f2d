package org.merit.workflow.lesion;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.image.Vec3;
import org.merit.measure.Segmenter;
import org.merit.measure.TrueOutline;
import org.merit.workflow.Cohort;

/**
 * How lesions are to be outlined. Positions are LPS millimetres.
 *
 * @param segmenters each outlines every lesion
 * @param seedFromMask whether a mask's regions give only their hottest voxels, as seeds
 * @param seeds a point in each lesion
 * @param boxes one around each lesion
 * @param marginMm how far an outline may go beyond a starting mask
 * @param reachMm how far an outline may go from a seed
 */
public record SegmentSettings(
        List<Segmenter> segmenters,
        boolean seedFromMask,
        List<Vec3> seeds,
        List<Box> boxes,
        double marginMm,
        double reachMm) {
    public SegmentSettings {
        segmenters = List.copyOf(segmenters);
        seeds = List.copyOf(seeds);
        boxes = List.copyOf(boxes);
        Require.between("--margin-mm", marginMm, 0, 500);
        Require.between("--reach-mm", reachMm, 1, 2000);
        if (segmenters.isEmpty()
                || segmenters.stream().map(Segmenter::name).distinct().count() < segmenters.size()) {
            throw new InputException("--method must name one or more segmentations, each once.");
        }
        if (seedFromMask && !(seeds.isEmpty() && boxes.isEmpty())) {
            throw new InputException("--seed-from-mask takes the place of a seed or a box. Give only one of them.");
        }
        if (segmenters.stream().anyMatch(TrueOutline.class::isInstance)) {
            throw new InputException("true-outline is for trials. To keep a mask as it is, use 'merit measure'.");
        }
    }

    /** Two opposite corners. */
    public record Box(Vec3 corner, Vec3 opposite) {}

    /** Reads settings as the command line gives them: a seed is {@code X,Y,Z}, and a box two such corners. */
    public static SegmentSettings parse(
            List<String> methods,
            boolean seedFromMask,
            List<String> seeds,
            List<String> boxes,
            double marginMm,
            double reachMm) {
        return new SegmentSettings(
                methods.stream().map(String::strip).map(Segmenter::named).toList(),
                seedFromMask,
                seeds.stream()
                        .map(text -> points("--seed-mm", text, "X,Y,Z").get(0))
                        .toList(),
                boxes.stream()
                        .map(text -> points("--box-mm", text, "X1,Y1,Z1,X2,Y2,Z2"))
                        .map(corners -> new Box(corners.get(0), corners.get(1)))
                        .toList(),
                marginMm,
                reachMm);
    }

    /** Whether there are several segmenters, which rows, warnings and files must then tell apart. */
    boolean compares() {
        return segmenters.size() > 1;
    }

    boolean hasPlaces() {
        return !seeds.isEmpty() || !boxes.isEmpty();
    }

    /** These settings, with the seed or box of a case's row in place of the command's if it gives one. */
    SegmentSettings of(Cohort.Case subject) {
        List<Vec3> seed = cells(subject, "seed_x_mm", "seed_y_mm", "seed_z_mm");
        List<Vec3> box = cells(subject, "box_x1_mm", "box_y1_mm", "box_z1_mm", "box_x2_mm", "box_y2_mm", "box_z2_mm");
        return seed.isEmpty() && box.isEmpty()
                ? this
                : new SegmentSettings(
                        segmenters,
                        seedFromMask,
                        seed,
                        box.isEmpty() ? List.of() : List.of(new Box(box.get(0), box.get(1))),
                        marginMm,
                        reachMm);
    }

    private static List<Vec3> cells(Cohort.Case subject, String... columns) {
        List<String> cells = Arrays.stream(columns)
                .map(column -> Subjects.cell(subject, column).orElse("").replace(',', '.'))
                .toList();
        return cells.stream().allMatch(String::isEmpty)
                ? List.of()
                : points("The row", String.join(",", cells), String.join(",", columns));
    }

    private static List<Vec3> points(String source, String text, String form) {
        List<String> parts =
                Arrays.stream(text.split(",", -1)).map(String::strip).toList();
        if (parts.size() != form.split(",", -1).length
                || !parts.stream().allMatch(part -> part.matches("[-+]?(\\d{1,7}(\\.\\d*)?|\\.\\d+)([eE]-\\d+)?"))) {
            throw new InputException(
                    source + " must give " + form + " as numbers, in LPS mm, but gives '" + text + "'.");
        }
        double[] numbers = parts.stream().mapToDouble(Double::parseDouble).toArray();
        return IntStream.range(0, numbers.length / 3)
                .mapToObj(i -> new Vec3(numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]))
                .toList();
    }
}
