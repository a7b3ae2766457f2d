package org.merit.measure;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.core.image.Volume;

/**
 * Fuzzy c-means with two classes and exponent 2 (Bezdek, 1981) on the values in and near the lesion. A voxel belongs
 * mainly to the hotter class when it lies above the midpoint of the two centres; the outline is those that join the
 * hottest voxel. Values are capped at the lesion's maximum, so that a hotter neighbour cannot take a class for itself.
 */
public record Clustering() implements Segmenter {
    static final String NAME = "clustering";
    private static final int MOST_ROUNDS = 500;

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String label() {
        return "fuzzy clustering";
    }

    @Override
    public String description() {
        return "the connected voxels of the hotter of two fuzzy clusters";
    }

    @Override
    public Outline outline(Volume patch, Site site) {
        return Outline.grown(patch, site.hottest(patch), centres(patch, site).border(), site::isSearched);
    }

    /** The centres of the two classes. */
    record Centres(double cold, double hot) {
        /** The midpoint, or NaN if all values are equal. */
        double border() {
            return hot > cold ? (cold + hot) / 2 : Double.NaN;
        }
    }

    static Centres centres(Volume patch, Site site) {
        double highest = site.highest(patch);
        double[] values = IntStream.range(0, patch.values().length)
                .filter(site::isNear)
                .mapToDouble(voxel -> Math.min(highest, patch.values()[voxel]))
                .filter(Double::isFinite)
                .toArray();
        double cold = Arrays.stream(values).min().orElse(highest);
        double hot = highest;
        double tolerance = 1e-7 * (hot - cold);
        double change = hot - cold;
        for (int round = 0; round < MOST_ROUNDS && change > tolerance; round++) {
            double coldSum = 0;
            double coldWeight = 0;
            double hotSum = 0;
            double hotWeight = 0;
            for (double value : values) {
                double fromCold = (value - cold) * (value - cold);
                double share = fromCold / (fromCold + (value - hot) * (value - hot));
                hotSum += share * share * value;
                hotWeight += share * share;
                coldSum += (1 - share) * (1 - share) * value;
                coldWeight += (1 - share) * (1 - share);
            }
            change = Math.abs(coldSum / coldWeight - cold) + Math.abs(hotSum / hotWeight - hot);
            cold = coldSum / coldWeight;
            hot = hotSum / hotWeight;
        }
        return new Centres(cold, hot);
    }
}
