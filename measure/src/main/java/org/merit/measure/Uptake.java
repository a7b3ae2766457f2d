package org.merit.measure;

import java.util.stream.IntStream;
import org.merit.core.image.Volume;
import org.merit.measure.shape.Voxels;

/**
 * What is measured within one outline.
 *
 * @param suvMean the mean, with partial voxels weighted by their share
 * @param suvMax the hottest voxel that the outline mainly fills
 * @param suvPeak the highest mean of a 1 ml sphere whose centre lies in such a voxel
 * @param reachedLimit whether the outline was stopped by the edge of the search region
 */
public record Uptake(double suvMean, double suvMax, double suvPeak, double volumeMl, boolean reachedLimit) {
    /** An outline with nothing in it has no SUV, and a volume and TLG of zero. */
    public static final Uptake EMPTY = new Uptake(Double.NaN, Double.NaN, Double.NaN, 0, false);

    /** Measures an outline on the grid of a patch. */
    static Uptake of(Volume patch, Outline outline, PeakSphere sphere) {
        float[] shares = outline.mask().values();
        float[] values = patch.values();
        double voxels = outline.mask().sum();
        if (voxels == 0) {
            return EMPTY;
        }
        boolean[] inside = Site.core(outline.mask());
        int hottest = Voxels.hottest(values, inside);
        double total = IntStream.range(0, values.length)
                .mapToDouble(i -> shares[i] == 0 ? 0 : (double) shares[i] * values[i])
                .sum();
        return new Uptake(
                total / voxels,
                hottest < 0 ? Double.NaN : values[hottest],
                sphere.highestMean(patch, inside),
                voxels * patch.grid().voxelMl(),
                outline.reachedLimit());
    }

    /** Total lesion glycolysis: SUVmean times volume, in grams. */
    public double tlg() {
        return volumeMl == 0 ? 0 : suvMean * volumeMl;
    }
}
