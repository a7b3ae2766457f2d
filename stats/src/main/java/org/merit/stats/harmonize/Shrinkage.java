package org.merit.stats.harmonize;

import java.util.Arrays;
import java.util.List;

/** Empirical Bayes estimates of one batch's effects, which borrow from all the features (Johnson et al. 2007). */
final class Shrinkage {
    private static final int MOST_STEPS = 1000;
    private static final double SETTLED = 1e-13;

    private final List<Sample> samples;
    private final ComBatOptions options;
    private final double[] means;
    private final double[] variances;
    private final double[] logVariances;
    private final double meanOfMeans;
    private final double varianceOfMeans;
    private final double meanOfVariances;
    private final double varianceOfVariances;

    /** One feature's standardised values in the batch: their number, mean, and sum of squares about that mean. */
    record Sample(int count, double mean, double squares) {
        double squaresAbout(double centre) {
            return squares + count * (mean - centre) * (mean - centre);
        }
    }

    /** A batch's mean and variance on the standardised scale. */
    record Effect(double mean, double variance) {}

    Shrinkage(List<Sample> samples, ComBatOptions options) {
        this.samples = samples;
        this.options = options;
        means = samples.stream().mapToDouble(Sample::mean).toArray();
        variances = samples.stream()
                .mapToDouble(sample -> options.locationOnly() ? 1 : sample.squares / (sample.count - 1))
                .toArray();
        logVariances = Arrays.stream(variances).map(StrictMath::log).toArray();
        meanOfMeans = Arrays.stream(means).average().orElse(0);
        varianceOfMeans = variance(means, meanOfMeans);
        meanOfVariances = Arrays.stream(variances).average().orElse(1);
        varianceOfVariances = variance(variances, meanOfVariances);
    }

    /** A single feature has nothing to borrow from, and keeps its own estimates. */
    Effect of(int feature) {
        return switch (samples.size() == 1 ? ComBatOptions.Prior.NONE : options.prior()) {
            case NONE -> new Effect(means[feature], variances[feature]);
            case NONPARAMETRIC -> nonparametric(feature);
            // As sva does, which weighs the batch's mean as one sample.
            case PARAMETRIC ->
                options.locationOnly() ? new Effect(posteriorMean(means[feature], 1, 1), 1) : parametric(feature);
        };
    }

    /**
     * Iterates the two posterior means. With the variances' mean m and variance s, the prior has a = 2 + m²/s and b =
     * m + m³/s; the variance's formula is multiplied through by s, so that it holds for s = 0 too.
     */
    private Effect parametric(int feature) {
        Sample sample = samples.get(feature);
        double m = meanOfVariances;
        double s = varianceOfVariances;
        double variance = variances[feature];
        double mean = sample.mean;
        for (int step = 0; step < MOST_STEPS; step++) {
            double before = variance;
            mean = posteriorMean(sample.mean, sample.count, variance);
            variance = (m * m * m + s * (m + sample.squaresAbout(mean) / 2)) / (m * m + s * (sample.count / 2.0 + 1));
            if (Math.abs(variance - before) <= SETTLED * variance) {
                break;
            }
        }
        return new Effect(mean, variance);
    }

    private double posteriorMean(double mean, int count, double variance) {
        double weight = count * varianceOfMeans;
        return (weight * mean + variance * meanOfMeans) / (weight + variance);
    }

    /** Likelihoods are taken relative to the largest, since in a large batch they all underflow. */
    private Effect nonparametric(int feature) {
        Sample sample = samples.get(feature);
        double[] logs = new double[means.length];
        double largest = Double.NEGATIVE_INFINITY;
        for (int j = 0; j < logs.length; j++) {
            logs[j] = j == feature
                    ? Double.NEGATIVE_INFINITY
                    : -0.5 * (sample.count * logVariances[j] + sample.squaresAbout(means[j]) / variances[j]);
            largest = Math.max(largest, logs[j]);
        }
        double total = 0;
        double mean = 0;
        double variance = 0;
        for (int j = 0; j < logs.length; j++) {
            double weight = Math.exp(logs[j] - largest);
            total += weight;
            mean += weight * means[j];
            variance += weight * variances[j];
        }
        return new Effect(mean / total, variance / total);
    }

    private static double variance(double[] values, double mean) {
        return Arrays.stream(values)
                        .map(value -> (value - mean) * (value - mean))
                        .sum()
                / (values.length - 1);
    }
}
