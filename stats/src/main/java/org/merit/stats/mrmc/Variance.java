package org.merit.stats.mrmc;

/**
 * An estimated variance with its degrees of freedom, which are infinite for a variance taken as known.
 *
 * @param fault why it supports no interval or test; empty if it does
 */
record Variance(double value, double df, String fault) {
    static final double KNOWN = Double.POSITIVE_INFINITY;

    static Variance of(double value, double df) {
        if (Double.isNaN(value)) {
            return undefined("the variance is undefined: the figure must exist for every reader, also with any one"
                    + " patient left out, which takes two or more patients of each class");
        }
        if (value < 0) {
            return new Variance(
                    value,
                    Double.NaN,
                    "the estimate of the variance is negative, as an unbiased one can be in a small study; use"
                            + " --covariance jackknife, which is never negative");
        }
        String none = "the estimated variance is zero, as when all readings are perfect or alike; that shows too"
                + " few readers or hard cases, and not certainty";
        return new Variance(value, df, value == 0 ? none : "");
    }

    static Variance undefined(String fault) {
        return new Variance(Double.NaN, Double.NaN, fault);
    }

    /** A mean square over readers plus a part from the cases, with the df of Hillis (Stat Med 2007; 26:596). */
    static Variance hillis(double meanSquare, double df, double fromCases) {
        double sum = meanSquare + Math.max(fromCases, 0);
        return of(sum, meanSquare == 0 ? KNOWN : df * (sum / meanSquare) * (sum / meanSquare));
    }

    /** Zero for what rounding leaves of a sum of squares or of a difference of terms as large as {@code scale}. */
    static double clean(double value, double scale) {
        return Math.abs(value) <= 1e-12 * Math.abs(scale) + 1e-22 ? 0 : value;
    }

    Variance times(double factor) {
        return new Variance(value * factor, df, fault);
    }
}
