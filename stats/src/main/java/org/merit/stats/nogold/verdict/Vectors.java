package org.merit.stats.nogold.verdict;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Arithmetic on columns with a value for each case. Nothing is changed in place. */
final class Vectors {
    private Vectors() {}

    static double[] of(int length, IntToDoubleFunction value) {
        double[] x = new double[length];
        Arrays.setAll(x, value);
        return x;
    }

    static double dot(double[] x, double[] y) {
        double sum = 0;
        for (int i = 0; i < x.length; i++) {
            sum += x[i] * y[i];
        }
        return sum;
    }

    static double mean(double[] x) {
        double sum = 0;
        for (double value : x) {
            sum += value;
        }
        return sum / x.length;
    }

    static double[] times(double[] x, double[] y) {
        return of(x.length, i -> x[i] * y[i]);
    }

    /** x + factor y. */
    static double[] plus(double[] x, double factor, double[] y) {
        return of(x.length, i -> x[i] + factor * y[i]);
    }

    static double[] centred(double[] x) {
        double mean = mean(x);
        return of(x.length, i -> x[i] - mean);
    }

    /** With mean 0 and SD 1 (divisor n). A constant column becomes zeros. */
    static double[] standardised(double[] x) {
        double[] centred = centred(x);
        double sd = Math.sqrt(dot(centred, centred) / x.length);
        return of(x.length, i -> sd > 0 ? centred[i] / sd : 0);
    }

    /** What least squares on a constant and the regressors leaves of x. */
    static double[] without(double[] x, double[]... regressors) {
        double[] rest = centred(x);
        for (int j = 0; j < regressors.length; j++) {
            double[] axis = standardised(without(regressors[j], Arrays.copyOf(regressors, j)));
            rest = plus(rest, -dot(rest, axis) / x.length, axis);
        }
        return rest;
    }

    /** How many values lie below each, with ties counted as half. */
    static double[] ranks(double[] x) {
        double[] sorted = x.clone();
        Arrays.sort(sorted);
        return of(x.length, i -> (below(sorted, x[i]) + below(sorted, Math.nextUp(x[i]))) / 2.0);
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
}
