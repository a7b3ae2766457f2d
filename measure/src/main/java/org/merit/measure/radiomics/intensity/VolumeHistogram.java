package org.merit.measure.radiomics.intensity;

import java.util.List;
import java.util.stream.IntStream;
import org.merit.measure.radiomics.feature.Feature;

/**
 * IBSI's intensity-volume histogram: for each level, the share of the voxels at or above it. Level i of n is at the
 * intensity fraction (i - 1) / (n - 1).
 */
public final class VolumeHistogram {
    private static final List<String> TAGS =
            List.of("ivh_v10", "ivh_v90", "ivh_i10", "ivh_i90", "ivh_diff_v10_v90", "ivh_diff_i10_i90", "ivh_auc");

    private VolumeHistogram() {}

    public static List<String> tags() {
        return TAGS;
    }

    public static List<Feature> features(Distribution values, Levels levels) {
        Distribution binned = values.binned(levels);
        double v10 = volumeAt(10, binned, levels.count());
        double v90 = volumeAt(90, binned, levels.count());
        double i10 = intensityAt(10, binned, levels);
        double i90 = intensityAt(90, binned, levels);
        double[] found = {v10, v90, i10, i90, v10 - v90, i10 - i90, area(binned, levels.count())};
        return IntStream.range(0, found.length)
                .mapToObj(n -> Feature.of(TAGS.get(n), found[n], "there is only one grey level"))
                .toList();
    }

    private static double volumeFrom(long level, Distribution binned) {
        return (double) (binned.voxels() - binned.voxelsBelow((double) level)) / binned.voxels();
    }

    private static double volumeAt(int percent, Distribution binned, int levelCount) {
        return levelCount == 1 ? Double.NaN : volumeFrom(1 + (percent * (levelCount - 1L) + 99) / 100, binned);
    }

    /** The lowest level that at most this share of the voxels reach. It may be empty, or one above the last. */
    private static double intensityAt(int percent, Distribution binned, Levels levels) {
        if (levels.isRelative() && levels.count() == 1) {
            return Double.NaN;
        }
        int allowed = (int) ((long) percent * binned.voxels() / 100);
        return levels.intensity((int) binned.ranked(binned.voxels() - 1 - allowed) + 1);
    }

    /** The trapezoidal rule, in which the shares of all levels add up to the mean level; 0 if only one is filled. */
    private static double area(Distribution binned, int levelCount) {
        return binned.size() == 1 ? 0 : (binned.mean() - (1 + volumeFrom(levelCount, binned)) / 2) / (levelCount - 1);
    }
}
