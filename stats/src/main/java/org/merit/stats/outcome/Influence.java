package org.merit.stats.outcome;

import java.util.Arrays;

/**
 * A figure with each case's share of its error, scaled so that the variance is the sum of their squares. Figures from
 * the same cases can be subtracted, which gives the paired comparison. An undefined figure is NaN.
 */
public final class Influence {
    private final double value;
    private final double[] shares;

    Influence(double value, double[] shares) {
        this.value = value;
        this.shares = shares;
    }

    public double value() {
        return value;
    }

    /** Exactly zero when the shares are rounding alone. */
    public double se() {
        double se = Math.sqrt(Arrays.stream(shares).map(share -> share * share).sum());
        return Double.isNaN(value) ? Double.NaN : se < 1e-13 ? 0 : se;
    }

    public Influence minus(Influence other) {
        double[] difference = new double[shares.length];
        Arrays.setAll(difference, i -> shares[i] - other.shares[i]);
        return new Influence(value - other.value, difference);
    }

    /** With the variance multiplied by n/(n − 1). */
    Influence unbiased() {
        return widened(shares.length / (shares.length - 1.0));
    }

    /** With the variance multiplied by a factor. */
    public Influence widened(double varianceFactor) {
        double factor = Math.sqrt(varianceFactor);
        return new Influence(
                value, Arrays.stream(shares).map(share -> share * factor).toArray());
    }
}
