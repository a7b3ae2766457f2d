package org.merit.measure;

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

    /** Total lesion glycolysis: SUVmean times volume, in grams. */
    public double tlg() {
        return volumeMl == 0 ? 0 : suvMean * volumeMl;
    }
}
