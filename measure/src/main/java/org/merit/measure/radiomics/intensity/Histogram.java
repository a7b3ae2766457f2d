package org.merit.measure.radiomics.intensity;

import java.util.List;
import org.merit.measure.radiomics.feature.Feature;

/** IBSI's intensity histogram features. Entropy is in bits. */
public final class Histogram {
    private static final List<String> TAGS = features(Distribution.of(new double[] {1}), 1).stream()
            .map(Feature::tag)
            .toList();

    private Histogram() {}

    public static List<String> tags() {
        return TAGS;
    }

    /** The features of a {@linkplain Distribution#binned distribution of levels} from 1 to {@code levelCount}. */
    public static List<Feature> features(Distribution levels, int levelCount) {
        List<Feature> features = Statistics.shared("ih_", levels);
        int afterMaximum = 9;
        features.add(afterMaximum, new Feature("ih_mode", mode(levels), null));
        double entropy = 0;
        double uniformity = 0;
        int[] counts = new int[levelCount];
        for (int n = 0; n < levels.size(); n++) {
            double share = (double) levels.count(n) / levels.voxels();
            entropy -= share * StrictMath.log(share);
            uniformity += share * share;
            counts[(int) levels.value(n) - 1] = levels.count(n);
        }
        features.add(new Feature("ih_entropy", entropy / StrictMath.log(2), null));
        features.add(new Feature("ih_uniformity", uniformity, null));
        features.addAll(steepest("ih_max_grad", counts, 1));
        features.addAll(steepest("ih_min_grad", counts, -1));
        return features;
    }

    /** Of equally full levels the one nearest the mean, and of two equally near the lower. */
    private static double mode(Distribution levels) {
        double mean = levels.mean();
        int best = 0;
        for (int n = 1; n < levels.size(); n++) {
            boolean nearer = Math.abs(levels.value(n) - mean) < Math.abs(levels.value(best) - mean);
            if (levels.count(n) > levels.count(best) || (levels.count(n) == levels.count(best) && nearer)) {
                best = n;
            }
        }
        return levels.value(best);
    }

    /** The steepest gradient of that sign, and the lowest level that has it. */
    private static List<Feature> steepest(String tag, int[] counts, int sign) {
        if (counts.length == 1) {
            String reason = "there is only one grey level";
            return List.of(Feature.undefined(tag, reason), Feature.undefined(tag + "_g", reason));
        }
        int best = 0;
        for (int n = 1; n < counts.length; n++) {
            if (sign * gradient(counts, n) > sign * gradient(counts, best)) {
                best = n;
            }
        }
        return List.of(new Feature(tag, gradient(counts, best), null), new Feature(tag + "_g", best + 1, null));
    }

    /** The central difference, which is one-sided at the ends. */
    private static double gradient(int[] counts, int n) {
        int before = Math.max(0, n - 1);
        int after = Math.min(counts.length - 1, n + 1);
        return (double) (counts[after] - counts[before]) / (after - before);
    }
}
