package org.merit.stats.nogold.verdict;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import org.merit.stats.nogold.Readings;

/** The methods' readings, standardised, and signed so that each rises with their first principal component. */
final class Columns {
    private static final int SQUARINGS = 20;

    private final double[][] z;
    private final double[] component;
    private final Patients patients;

    Columns(Readings readings) {
        double[][] values = readings.values();
        int methods = readings.methods().size();
        z = new double[methods][];
        Arrays.setAll(z, k -> Vectors.standardised(Vectors.of(values.length, i -> values[i][k])));
        double[] weights = leadingEigenvector(correlations());
        double[] sum = new double[values.length];
        double way = Vectors.mean(weights) < 0 ? -1 : 1;
        for (int k = 0; k < methods; k++) {
            sum = Vectors.plus(sum, way * weights[k], z[k]);
            z[k] = Vectors.plus(new double[values.length], way * weights[k] < 0 ? -1 : 1, z[k]);
        }
        component = Vectors.standardised(sum);
        patients = new Patients(readings.patients());
    }

    int methods() {
        return z.length;
    }

    int cases() {
        return component.length;
    }

    double[] of(int method) {
        return z[method];
    }

    /** The first principal component, standardised. */
    double[] component() {
        return component;
    }

    Patients patients() {
        return patients;
    }

    double correlation(int first, int second) {
        return Vectors.dot(z[first], z[second]) / z[first].length;
    }

    private double[][] correlations() {
        double[][] r = new double[z.length][];
        Arrays.setAll(r, k -> Vectors.of(z.length, l -> correlation(k, l)));
        return r;
    }

    /** A high power of a positive definite matrix has every row along that vector. */
    private static double[] leadingEigenvector(double[][] matrix) {
        double[][] power = matrix;
        for (int step = 0; step < SQUARINGS; step++) {
            double[][] last = power;
            double trace = Arrays.stream(last)
                    .mapToDouble(row -> Vectors.dot(row, row))
                    .sum();
            power = new double[last.length][];
            Arrays.setAll(power, k -> Vectors.of(last.length, l -> Vectors.dot(last[k], last[l]) / trace));
        }
        return Collections.max(Arrays.asList(power), Comparator.comparingDouble(row -> Vectors.dot(row, row)));
    }
}
