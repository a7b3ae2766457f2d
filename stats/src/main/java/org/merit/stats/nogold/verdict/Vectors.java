package org.merit.stats.nogold.verdict;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.merit.stats.Matrices;

/** Arithmetic on columns with a value for each case. Nothing is changed in place. */
final class Vectors {
    private Vectors() {}

    static double[] of(int length, IntToDoubleFunction value) {
        double[] x = new double[length];
        Arrays.setAll(x, value);
        return x;
    }

    static double dot(double[] x, double[] y) {
        return Matrices.dot(x, y);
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
}
