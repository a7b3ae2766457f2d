package org.merit.measure.observer;

import java.util.Arrays;
import java.util.List;

/** Vectors, summed in one fixed order. */
final class Algebra {
    private Algebra() {}

    static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    /** A new vector a + factor b. */
    static double[] plus(double[] a, double factor, double[] b) {
        double[] sum = new double[a.length];
        Arrays.setAll(sum, i -> a[i] + factor * b[i]);
        return sum;
    }

    static double[] times(double factor, double[] a) {
        return plus(new double[a.length], factor, a);
    }

    static double[] times(double[][] rows, double[] a) {
        double[] product = new double[rows.length];
        Arrays.setAll(product, i -> dot(rows[i], a));
        return product;
    }

    static double[] mean(List<double[]> rows) {
        double[] sum = new double[rows.get(0).length];
        for (double[] row : rows) {
            sum = plus(sum, 1, row);
        }
        return Arrays.stream(sum).map(total -> total / rows.size()).toArray();
    }

    /** The value of rank ⌊share (n − 1) + ½⌋. */
    static double quantile(double[] values, double share) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[(int) Math.round(share * (sorted.length - 1))];
    }
}
