package org.merit.stats;

import java.util.Arrays;

/** Small facts about arrays of numbers. */
public final class Numbers {
    private Numbers() {}

    /** NaN if there are no values. */
    public static double median(double... values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        int n = sorted.length;
        return n == 0 ? Double.NaN : (sorted[(n - 1) / 2] + sorted[n / 2]) / 2;
    }

    /** The greatest absolute value. */
    public static double size(double... values) {
        return Arrays.stream(values).map(Math::abs).max().orElse(0);
    }

    /** Whether a spread among numbers of this size could come from rounding in floating point alone. */
    public static boolean isRounding(double spread, double size) {
        return spread <= 8 * Math.ulp(size);
    }

    /** Whether the values differ by no more than rounding. */
    public static boolean isConstant(double... values) {
        double size = size(values);
        return Arrays.stream(values).allMatch(value -> isRounding(Math.abs(value - values[0]), size));
    }
}
