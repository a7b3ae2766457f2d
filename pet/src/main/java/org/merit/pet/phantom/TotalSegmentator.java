package org.merit.pet.phantom;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.image.Vec3;

/** The 117 classes of TotalSegmentator version 2's {@code total} task, and a test of whether a map follows them. */
final class TotalSegmentator {
    private static final int LAST = 117;
    private static final int SACRUM = 25;
    private static final int ATLAS = 50;
    private static final int LEFT_RIBS = 92;
    private static final int RIBS = 12;
    private static final double MAX_VERTEBRA_ML = 200;
    private static final double MAX_RIB_ML = 100;

    /** Stray specks, and structures that the image's edge cuts to almost nothing, have no telling position. */
    private static final double LEAST_ML = 1;

    /** Each pair is a structure and another further to the patient's left. */
    private static final int[][] RIGHT_THEN_LEFT = {
        {5, 1}, {2, 3}, {4, 6}, {8, 9}, {12, 10}, {14, 11}, {63, 52}, {70, 69}, {72, 71}, {74, 73}, {76, 75}, {78, 77},
        {81, 80}, {87, 86}, {89, 88}
    };

    /** Each pair is a structure and another nearer the head. */
    private static final int[][] LOWER_THEN_UPPER = {
        {5, 14}, {1, 11}, {5, 51}, {2, 8}, {3, 9}, {21, 5}, {21, 20}, {77, 98}, {6, 15}
    };

    private TotalSegmentator() {}

    static Map<Integer, Region> regions() {
        return IntStream.rangeClosed(1, LAST)
                .boxed()
                .collect(Collectors.toMap(label -> label, label -> Region.of(tissue(label))));
    }

    /**
     * Why the map cannot be taken as TotalSegmentator's, or nothing if it can. Many numberings share its first few
     * organs, so the spine is needed as evidence. A fifth of each kind of check may fail, as segmentations have faults.
     */
    static Optional<String> objection(LabelCensus census) {
        if (census.labels().stream().anyMatch(label -> label > LAST)) {
            return Optional.of("it has labels above " + LAST);
        }
        int[][] neighbours = IntStream.range(SACRUM + 1, ATLAS)
                .mapToObj(label -> new int[] {label, label + 1})
                .toArray(int[][]::new);
        List<Vec3> spine = steps(census, neighbours);
        if (spine.size() < 2 || !mostly(spine, step -> step.z() > 3 && step.length() < 60)) {
            return Optional.of("labels 26 to 50 are not a column of vertebrae");
        }
        if (census.labels().stream().anyMatch(label -> census.of(label).volumeMl() > greatestMl(label))) {
            return Optional.of("some labels are far too large for a vertebra or a rib");
        }
        int[][] ribs = IntStream.range(LEFT_RIBS, LEFT_RIBS + RIBS)
                .mapToObj(left -> new int[] {left + RIBS, left})
                .toArray(int[][]::new);
        if (!mostly(steps(census, RIGHT_THEN_LEFT), step -> step.x() > 0)
                || !mostly(steps(census, ribs), step -> step.x() > 0)) {
            return Optional.of("its left and right structures are on the wrong sides, as in a mirrored image");
        }
        return mostly(steps(census, LOWER_THEN_UPPER), step -> step.z() > 0)
                ? Optional.empty()
                : Optional.of("its organs are in the wrong order from head to foot");
    }

    private static List<Vec3> steps(LabelCensus census, int[][] pairs) {
        return Arrays.stream(pairs)
                .filter(pair -> census.of(pair[0]).volumeMl() > LEAST_ML
                        && census.of(pair[1]).volumeMl() > LEAST_ML)
                .map(pair ->
                        census.of(pair[1]).centre().minus(census.of(pair[0]).centre()))
                .toList();
    }

    private static boolean mostly(List<Vec3> steps, Predicate<Vec3> expected) {
        return steps.stream().filter(expected).count() >= 0.8 * steps.size();
    }

    private static double greatestMl(int label) {
        if (label > SACRUM && label <= ATLAS) {
            return MAX_VERTEBRA_ML;
        }
        return label >= LEFT_RIBS && label < LEFT_RIBS + 2 * RIBS ? MAX_RIB_ML : Double.POSITIVE_INFINITY;
    }

    private static Tissue tissue(int label) {
        return switch (label) {
            case 1 -> Tissue.SPLEEN;
            case 2, 3 -> Tissue.KIDNEY;
            case 4, 23, 24 -> Tissue.FLUID; // gallbladder and kidney cysts
            case 5 -> Tissue.LIVER;
            case 6 -> Tissue.STOMACH;
            case 7 -> Tissue.PANCREAS;
            case 8, 9, 15, 22 -> Tissue.SOFT_TISSUE; // adrenals, oesophagus and prostate
            case 10, 11, 12, 13, 14 -> Tissue.LUNG;
            case 16 -> Tissue.AIR; // trachea
            case 17 -> Tissue.THYROID;
            case 18, 19, 20 -> Tissue.BOWEL;
            case 21 -> Tissue.URINE;
            case 51 -> Tissue.HEART;
            case 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68 -> Tissue.BLOOD;
            case 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89 ->
                Tissue.MUSCLE; // 79, the spinal cord, is drawn with its fluid
            case 90 -> Tissue.BRAIN;
            case 117 -> Tissue.CARTILAGE;
            default -> Tissue.BONE;
        };
    }
}
