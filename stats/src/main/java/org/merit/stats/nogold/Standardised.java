package org.merit.stats.nogold;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.stats.Matrices;

/**
 * Readings in a form that does not depend on their units or order: each method has mean 0 and SD 1, the cases are
 * sorted by patient, and the methods by how well they agree with the rest. The one that agrees best comes last, where a
 * Cholesky factor best bears a noise near zero.
 */
final class Standardised {
    final Sample sample;
    /** For each method of the readings: its column here, its mean and its SD. */
    final int[] column;

    final double[] centre;
    final double[] scale;
    /** For each row here, the number of its patient. */
    final int[] patient;

    Standardised(Readings readings) {
        int methods = readings.methods().size();
        Integer[] order = new Integer[readings.values().length];
        Arrays.setAll(order, i -> i);
        Arrays.sort(
                order,
                Comparator.<Integer, String>comparing(readings.patients()::get).thenComparing(readings.cases()::get));
        patient = new int[order.length];
        for (int i = 1; i < order.length; i++) {
            boolean same =
                    readings.patients().get(order[i]).equals(readings.patients().get(order[i - 1]));
            patient[i] = patient[i - 1] + (same ? 0 : 1);
        }
        centre = new double[methods];
        scale = new double[methods];
        double[][] columns = Matrices.zeros(methods, order.length);
        for (int k = 0; k < methods; k++) {
            for (int i = 0; i < order.length; i++) {
                columns[k][i] = readings.values()[order[i]][k];
            }
            standardise(k, columns[k], readings.methods().get(k));
        }
        Sample given = Sample.of(columns);
        refuseDependent(given, readings.methods());
        double[][] correlation = given.covariance();
        int[] ranked = Fit.ascending(methods, k -> Matrices.dot(correlation[k], correlation[k]));
        column = new int[methods];
        double[][] sorted = new double[methods][];
        for (int k = 0; k < methods; k++) {
            column[ranked[k]] = k;
            sorted[k] = columns[ranked[k]];
        }
        sample = Sample.of(sorted);
    }

    int patients() {
        return patient[patient.length - 1] + 1;
    }

    /** One case's values, as the columns here have them. */
    double[] convert(double[] values) {
        double[] converted = new double[column.length];
        for (int k = 0; k < column.length; k++) {
            converted[column[k]] = (values[k] - centre[k]) / scale[k];
        }
        return converted;
    }

    /** What standardising adds to the log-likelihood of one case. */
    double logScale() {
        return Arrays.stream(scale).map(Math::log).sum();
    }

    private void standardise(int k, double[] values, String method) {
        double origin = values[0];
        double sum = 0;
        for (double value : values) {
            sum += value - origin;
        }
        centre[k] = origin + sum / values.length;
        for (int i = 0; i < values.length; i++) {
            values[i] -= centre[k];
        }
        scale[k] = Math.sqrt(Matrices.dot(values, values) / values.length);
        if (scale[k] <= Math.max(1e-100, 1e-14 * Math.abs(origin))) {
            throw new InputException("Method " + method + " is constant: it gives " + origin
                    + " for every case, or all but so. Leave it out.");
        }
        for (int i = 0; i < values.length; i++) {
            values[i] /= scale[k];
        }
    }

    private static void refuseDependent(Sample sample, List<String> methods) {
        int k = sample.dependentVariable();
        if (k < 0) {
            return;
        }
        double[][] correlation = sample.covariance();
        double[] coefficients =
                Matrices.solve(Matrices.cholesky(Arrays.copyOf(correlation, k), 0), Arrays.copyOf(correlation[k], k));
        List<String> sources = IntStream.range(0, k)
                .filter(l -> Math.abs(coefficients[l]) > 1e-3)
                .mapToObj(methods::get)
                .toList();
        throw new InputException("Method " + methods.get(k) + " is collinear with " + String.join(" and ", sources)
                + ": as a duplicate or an exact linear function it has no noise of its own to measure."
                + " Leave one of them out, or look for one huge value that they share.");
    }
}
