package org.merit.measure.radiomics.intensity;

import java.util.ArrayList;
import java.util.List;
import org.merit.measure.radiomics.feature.Feature;

/**
 * IBSI's intensity statistics. The variance divides by n, the kurtosis is the excess, and both it and the skewness are 0
 * for a constant region.
 */
public final class Statistics {
    private static final List<String> TAGS =
            features(Distribution.of(new double[1])).stream().map(Feature::tag).toList();

    private Statistics() {}

    public static List<String> tags() {
        return TAGS;
    }

    public static List<Feature> features(Distribution values) {
        List<Feature> features = shared("stat_", values);
        double energy = 0;
        for (int n = 0; n < values.size(); n++) {
            energy += values.value(n) * values.value(n) * values.count(n);
        }
        features.add(new Feature("stat_energy", energy, null));
        features.add(new Feature("stat_rms", Math.sqrt(energy / values.voxels()), null));
        return features;
    }

    /** The 16 features that intensities and grey levels have in common, in a list that can grow. */
    static List<Feature> shared(String prefix, Distribution values) {
        List<Feature> features = moments(prefix, values);
        double mean = features.get(0).value();
        double variance = features.get(1).value();
        double min = values.min();
        double max = values.max();
        double median = values.percentile(50);
        double p10 = values.percentile(10);
        double p25 = values.percentile(25);
        double p75 = values.percentile(75);
        double p90 = values.percentile(90);
        features.add(new Feature(prefix + "median", median, null));
        features.add(new Feature(prefix + "min", min, null));
        features.add(new Feature(prefix + "p10", p10, null));
        features.add(new Feature(prefix + "p90", p90, null));
        features.add(new Feature(prefix + "max", max, null));
        features.add(new Feature(prefix + "iqr", p75 - p25, null));
        features.add(new Feature(prefix + "range", max - min, null));
        features.add(new Feature(prefix + "mad", values.deviationWithin(mean, min, max), null));
        features.add(Feature.of(
                prefix + "rmad",
                values.deviationWithin(values.meanWithin(p10, p90), p10, p90),
                "no voxel lies between the 10th and 90th percentiles"));
        features.add(new Feature(prefix + "medad", values.deviationWithin(median, min, max), null));
        features.add(Feature.of(prefix + "cov", Math.sqrt(variance) / mean, "the mean is zero"));
        features.add(Feature.of(prefix + "qcod", (p75 - p25) / (p75 + p25), "the quartiles add up to zero"));
        return features;
    }

    private static List<Feature> moments(String prefix, Distribution values) {
        double mean = values.mean();
        double second = 0;
        double third = 0;
        double fourth = 0;
        for (int n = 0; n < values.size(); n++) {
            double d = values.value(n) - mean;
            double weighted = d * d * values.count(n);
            second += weighted;
            third += weighted * d;
            fourth += weighted * d * d;
        }
        double variance = second / values.voxels();
        boolean constant = values.size() == 1;
        List<Feature> features = new ArrayList<>();
        features.add(new Feature(prefix + "mean", mean, null));
        features.add(new Feature(prefix + "var", variance, null));
        features.add(new Feature(prefix + "skew", constant ? 0 : third / second / Math.sqrt(variance), null));
        features.add(new Feature(prefix + "kurt", constant ? 0 : fourth / second / variance - 3, null));
        return features;
    }
}
