package org.merit.stats;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A figure with its two-sided 95% interval. Whatever is undefined is NaN, and the note then says why.
 *
 * @param se the standard error over patients
 * @param patients how many patients it rests on
 * @param note empty when there is nothing to add
 */
public record Estimate(double value, double se, double lower, double upper, int patients, String note) {
    private static final Map<Integer, Double> T_QUANTILES = new ConcurrentHashMap<>();

    public static Estimate undefined(String reason) {
        return new Estimate(Double.NaN, Double.NaN, Double.NaN, Double.NaN, 0, reason);
    }

    /** The interval value ± t(0.975, n − 1) se for n patients. One patient gives a value and no interval. */
    public static Estimate student(double value, double se, int patients) {
        if (patients < 2) {
            return new Estimate(
                    value, Double.NaN, Double.NaN, Double.NaN, patients, "an interval needs two or more patients");
        }
        double half = tQuantile(patients - 1) * se;
        return new Estimate(value, se, value - half, value + half, patients, "");
    }

    /** The 97.5th percentile of Student's t. */
    public static double tQuantile(int df) {
        return T_QUANTILES.computeIfAbsent(df, key -> TDistribution.of(key).inverseSurvivalProbability(0.025));
    }

    public boolean isDefined() {
        return !Double.isNaN(value);
    }

    public boolean hasInterval() {
        return !Double.isNaN(se);
    }

    public double halfWidth() {
        return (upper - lower) / 2;
    }

    /** The two-sided p of the t test against zero. It is 1 for a value of exactly zero, even with no spread. */
    public double p() {
        if (!hasInterval()) {
            return Double.NaN;
        }
        return value == 0 ? 1 : 2 * TDistribution.of(patients - 1.0).survivalProbability(Math.abs(value) / se);
    }

    /**
     * The fewest patients whose t interval would reach no further than {@code halfWidth} to either side, were their
     * spread the one seen here. It needs an interval.
     */
    public int patientsFor(double halfWidth) {
        double ratio = se * se * patients / (halfWidth * halfWidth);
        int needed = (int) Math.max(2, Math.min(1e9, 1.959 * 1.959 * ratio));
        while (needed < 10_000 && Math.pow(tQuantile(needed - 1), 2) * ratio > needed) {
            needed++;
        }
        return needed;
    }
}
