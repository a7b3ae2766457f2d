package org.merit.pet.phantom;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.Seed;

/**
 * Adult heads with a brain of named regions. A region's <em>ratio</em> is its mean SUV over the cerebellum's. Shape,
 * uptake, texture, lesions and each ratio have their own random streams.
 */
public final class Brain implements TwinnedPopulation {
    /** The region that ratios are taken to. */
    public static final Tissue REFERENCE = Tissue.CEREBELLUM;

    /** Where lesions lie: no other region has room. */
    public static final Tissue HOST = Tissue.WHITE_MATTER;

    public static final List<Tissue> REGIONS =
            Stream.of(Tissue.values()).filter(Tissue::isBrainRegion).toList();

    public static final double MOST_RATIO = 20;

    private static final double REFERENCE_VOXEL_MM = 4;

    private final double voxelMm;
    private final Map<Tissue, Range> ratios;
    private final RandomLesions lesions;

    /** Regions that have no range in {@code ratios} take up as FDG does in healthy adults. */
    public Brain(double voxelMm, Map<Tissue, Range> ratios, LesionSettings settings) {
        ratios.forEach(Brain::checked);
        Tissue organ = settings.organ() == null ? HOST : settings.organ();
        if (organ == Tissue.BRAIN) {
            throw new InputException("This brain is divided into regions. Put the lesions in " + HOST.text() + ".");
        }
        this.voxelMm = voxelMm;
        this.ratios = Map.copyOf(ratios);
        this.lesions = new RandomLesions(
                settings, organ, new Head(Variation.smallest()).anatomy(voxelMm).plain(), "the smallest head");
    }

    /** Refuses a ratio that cannot be set. */
    public static Range checked(Tissue region, Range ratio) {
        if (region == REFERENCE || !REGIONS.contains(region)) {
            List<String> names = REGIONS.stream()
                    .filter(other -> other != REFERENCE)
                    .map(Tissue::text)
                    .toList();
            throw new InputException("Ratios are to the " + REFERENCE.text() + ", and " + region.text()
                    + " takes none. Choose from " + String.join(", ", names) + ".");
        }
        ratio.require("The ratio of " + region.text(), 0, MOST_RATIO);
        return ratio;
    }

    @Override
    public Patient twin(Seed seed) {
        Patient head = new Head(Variation.of(seed.derive("anatomy")))
                .anatomy(voxelMm)
                .textured(Variation.of(seed.derive("uptake")), seed.derive("texture"));
        return withRatios(head, region -> drawn(region, seed.derive("ratio", region.label())));
    }

    @Override
    public RandomLesions randomLesions() {
        return lesions;
    }

    @Override
    public Patient reference() {
        return withRatios(
                new Head(Variation.median()).anatomy(REFERENCE_VOXEL_MM).plain(), this::median);
    }

    @Override
    public Patient typical() {
        Seed seed = new Seed(0);
        Patient head =
                new Head(Variation.median()).anatomy(voxelMm).textured(Variation.median(), seed.derive("texture"));
        return lesions.insert(withRatios(head, this::median), seed.derive("lesions"));
    }

    private double drawn(Tissue region, Seed seed) {
        Range range = ratios.get(region);
        return range == null ? median(region) * Variation.of(seed).factor(region.spread()) : range.draw(seed.random());
    }

    private double median(Tissue region) {
        Range range = ratios.get(region);
        return range == null ? region.suv() / REFERENCE.suv() : (range.low() + range.high()) / 2;
    }

    /** Scales each region, texture and all, so that its ratio is exact. */
    private static Patient withRatios(Patient head, ToDoubleFunction<Tissue> ratio) {
        float[] labels = head.labels().values();
        float[] activity = head.activity().values();
        double[] sums = new double[Tissue.values().length];
        int[] voxels = new int[sums.length];
        for (int at = 0; at < labels.length; at++) {
            sums[(int) labels[at]] += activity[at];
            voxels[(int) labels[at]]++;
        }
        double reference = sums[REFERENCE.label()] / voxels[REFERENCE.label()];
        double[] scales = new double[sums.length];
        Arrays.fill(scales, 1);
        for (Tissue region : REGIONS) {
            int n = region.label();
            scales[n] = ratio.applyAsDouble(region) * reference * voxels[n] / sums[n];
        }
        for (int at = 0; at < labels.length; at++) {
            activity[at] = (float) (activity[at] * scales[(int) labels[at]]);
        }
        return head;
    }
}
