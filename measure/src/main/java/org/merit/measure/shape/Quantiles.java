package org.merit.measure.shape;

import java.util.Arrays;

/** Quantiles, interpolated linearly between the sorted values. */
public final class Quantiles {
    private Quantiles() {}

    /** The value below which a share of the values lie, or NaN if there are none. */
    public static double of(double[] values, double share) {
        if (values.length == 0) {
            return Double.NaN;
        }
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        double place = share * (sorted.length - 1);
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[(int) Math.ceil(place)] - sorted[below]);
    }

    public static double median(double[] values) {
        return of(values, 0.5);
    }
}
