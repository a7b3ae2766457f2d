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

    /** How many values lie below each, with ties and itself counted as half: its mean rank less ½. */
    public static double[] ranks(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        double[] ranks = new double[values.length];
        Arrays.setAll(ranks, i -> (below(sorted, values[i]) + below(sorted, Math.nextUp(values[i]))) / 2.0);
        return ranks;
    }

    private static int below(double[] sorted, double value) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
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
