package org.merit.stats.harmonize;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Least squares on an intercept for each batch and on the covariates' columns. Centring within batches removes the
 * intercepts, and modified Gram-Schmidt solves for the slopes, so the cost does not grow with the batches.
 */
final class Regression {
    /** The share of a column's length below which what is left of it is rounding. */
    private static final double DEPENDENT = 1e-9;

    private final int[] rows;
    private final int[] batchOf;
    private final double[][] columns;
    private final int[] counts;
    private final double[][] basis;
    private final double[][] triangle;
    private final boolean[] dependent;

    /** Batches' intercepts, slopes, and a residual for each row in use. */
    static final class Fit {
        final double[] intercepts;
        final double[] slopes;
        final double[] residuals;

        Fit(double[] intercepts, double[] slopes, double[] residuals) {
            this.intercepts = intercepts;
            this.slopes = slopes;
            this.residuals = residuals;
        }
    }

    Regression(int[] batchOf, int batches, double[][] columns) {
        this(IntStream.range(0, batchOf.length).toArray(), batchOf, batches, columns);
    }

    private Regression(int[] rows, int[] batchOf, int batches, double[][] columns) {
        this.rows = rows;
        this.batchOf = batchOf;
        this.columns = columns;
        counts = new int[batches];
        Arrays.stream(rows).forEach(row -> counts[batchOf[row]]++);
        basis = new double[columns.length][];
        triangle = new double[columns.length][columns.length];
        dependent = new boolean[columns.length];
        for (int k = 0; k < columns.length; k++) {
            double[] column = columns[k];
            double length = Math.sqrt(Arrays.stream(rows)
                    .mapToDouble(row -> column[row] * column[row])
                    .sum());
            double[] rest = centred(column);
            for (int i = 0; i < k; i++) {
                triangle[i][k] = remove(basis[i], rest);
            }
            double left = Math.sqrt(dot(rest, rest));
            dependent[k] = !(left > DEPENDENT * length);
            triangle[k][k] = dependent[k] ? 1 : left;
            basis[k] = dependent[k]
                    ? new double[rest.length]
                    : Arrays.stream(rest).map(value -> value / left).toArray();
        }
    }

    /** The same on the rows where a feature is defined. */
    Regression whereDefined(double[] values) {
        int[] defined =
                Arrays.stream(rows).filter(row -> !Double.isNaN(values[row])).toArray();
        return defined.length == rows.length ? this : new Regression(defined, batchOf, counts.length, columns);
    }

    /** The same with all rows in one batch. */
    Regression pooled() {
        return new Regression(rows, new int[batchOf.length], 1, columns);
    }

    int size() {
        return rows.length;
    }

    int batches() {
        return counts.length;
    }

    int count(int batch) {
        return counts[batch];
    }

    /** The table's row for a row in use. */
    int row(int used) {
        return rows[used];
    }

    /** The batch of a row in use. */
    int batch(int used) {
        return batchOf[rows[used]];
    }

    /** Whether the batches and the columns before it determine a column. Its slope is then 0. */
    boolean isDependent(int column) {
        return dependent[column];
    }

    /** The number of parameters that the rows determine. */
    int rank() {
        return (int) (Arrays.stream(counts).filter(count -> count > 0).count()
                + IntStream.range(0, dependent.length)
                        .filter(k -> !dependent[k])
                        .count());
    }

    Fit fit(double[] values) {
        double[] residuals = centred(values);
        double[] slopes = new double[columns.length];
        for (int k = 0; k < slopes.length; k++) {
            slopes[k] = remove(basis[k], residuals);
        }
        double[] intercepts = means(values);
        for (int k = slopes.length - 1; k >= 0; k--) {
            for (int i = k + 1; i < slopes.length; i++) {
                slopes[k] -= triangle[k][i] * slopes[i];
            }
            slopes[k] /= triangle[k][k];
            double[] means = means(columns[k]);
            for (int batch = 0; batch < means.length; batch++) {
                intercepts[batch] -= slopes[k] * means[batch];
            }
        }
        return new Fit(intercepts, slopes, residuals);
    }

    /** The mean of the batches' intercepts, weighted by their rows. */
    double pooledIntercept(Fit fit) {
        return IntStream.range(0, rows.length)
                        .mapToDouble(i -> fit.intercepts[batch(i)])
                        .sum()
                / rows.length;
    }

    /** Each batch's sum of squared residuals. */
    double[] squares(Fit fit) {
        double[] squares = new double[counts.length];
        for (int i = 0; i < rows.length; i++) {
            squares[batch(i)] += fit.residuals[i] * fit.residuals[i];
        }
        return squares;
    }

    private double[] means(double[] values) {
        double[] means = new double[counts.length];
        for (int row : rows) {
            means[batchOf[row]] += values[row];
        }
        Arrays.setAll(means, batch -> means[batch] / counts[batch]);
        return means;
    }

    private double[] centred(double[] values) {
        double[] means = means(values);
        double[] centred = new double[rows.length];
        Arrays.setAll(centred, i -> values[rows[i]] - means[batch(i)]);
        return centred;
    }

    /** Takes a unit vector's share out of a vector, and gives its size. */
    private static double remove(double[] unit, double[] vector) {
        double share = dot(unit, vector);
        for (int i = 0; i < vector.length; i++) {
            vector[i] -= share * unit[i];
        }
        return share;
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
