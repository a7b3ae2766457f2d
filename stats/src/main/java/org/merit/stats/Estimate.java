package org.merit.stats;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A figure with its two-sided 95% interval. Whatever is undefined is NaN, and the note then says why.
 *
 * @param se the standard error over patients
 * @param patients how many patients it rests on
 * @param note empty when there is nothing to add
 */
public record Estimate(double value, double se, double lower, double upper, int patients, String note) {
    /** The 97.5th percentile of the normal distribution. */
    public static final double Z = 1.959963984540054;

    private static final Map<Integer, Double> T_QUANTILES = new ConcurrentHashMap<>();

    public static Estimate undefined(String reason) {
        return new Estimate(Double.NaN, Double.NaN, Double.NaN, Double.NaN, 0, reason);
    }

    /** The interval value ± t(0.975, n − 1) se for n patients. One patient gives a value and no interval. */
    public static Estimate student(double value, double se, int patients) {
        if (patients < 2) {
            return alone(value, patients, "an interval needs two or more patients");
        }
        return around(value, se, patients - 1, patients);
    }

    /** The interval value ± t(0.975, df) se. Whatever the df, {@link #p} takes one fewer than the patients. */
    public static Estimate around(double value, double se, int df, int patients) {
        double half = tQuantile(df) * se;
        return new Estimate(value, se, value - half, value + half, patients, "");
    }

    /** An interval that comes from no standard error. */
    public static Estimate between(double value, double lower, double upper, int patients) {
        return new Estimate(value, Double.NaN, lower, upper, patients, "");
    }

    /** A value with the reason why it has no interval. */
    public static Estimate alone(double value, int patients, String reason) {
        return new Estimate(value, Double.NaN, Double.NaN, Double.NaN, patients, reason);
    }

    public Estimate withNote(String text) {
        return new Estimate(value, se, lower, upper, patients, text);
    }

    /** The estimate of a rising or falling function of the figure. */
    public Estimate map(DoubleUnaryOperator function) {
        double a = function.applyAsDouble(lower);
        double b = function.applyAsDouble(upper);
        return new Estimate(function.applyAsDouble(value), Double.NaN, Math.min(a, b), Math.max(a, b), patients, note);
    }

    /** The 97.5th percentile of Student's t. */
    public static double tQuantile(int df) {
        return T_QUANTILES.computeIfAbsent(df, key -> TDistribution.of(key).inverseSurvivalProbability(0.025));
    }

    public boolean isDefined() {
        return !Double.isNaN(value);
    }

    public boolean hasInterval() {
        return !Double.isNaN(se) || !Double.isNaN(lower);
    }

    public double halfWidth() {
        return (upper - lower) / 2;
    }

    /** The two-sided p of the t test against zero. It is 1 for a value of exactly zero, even with no spread. */
    public double p() {
        if (Double.isNaN(se)) {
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
