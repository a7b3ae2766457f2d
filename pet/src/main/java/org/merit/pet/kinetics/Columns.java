package org.merit.pet.kinetics;

import java.util.Arrays;

/** A few columns made orthogonal by modified Gram-Schmidt, for least squares and its errors. */
final class Columns {
    private final double[][] q;
    private final double[][] r;

    /** {@code ridge} times the square of each coefficient is added to the sum of squares, so that columns may coincide. */
    Columns(double[][] columns, double[] ridge) {
        int count = columns.length;
        q = new double[count][];
        r = new double[count][count];
        for (int j = 0; j < count; j++) {
            q[j] = Arrays.copyOf(columns[j], columns[j].length + count);
            q[j][columns[j].length + j] = Math.sqrt(ridge[j]) + 1e-100;
            for (int i = 0; i < j; i++) {
                r[i][j] = remove(q[i], q[j]);
            }
            r[j][j] = Math.sqrt(Basis.dot(q[j], q[j]));
            for (int n = 0; n < q[j].length; n++) {
                q[j][n] /= r[j][j];
            }
        }
    }

    /** With a ridge that is this share of each column's own sum of squares. */
    static Columns damped(double[][] columns, double share) {
        return new Columns(
                columns,
                Arrays.stream(columns)
                        .mapToDouble(column -> share * Basis.dot(column, column))
                        .toArray());
    }

    /** The coefficients that come nearest to a vector. */
    double[] solve(double[] target) {
        double[] left = Arrays.copyOf(target, target.length + q.length);
        double[] x = new double[q.length];
        Arrays.setAll(x, j -> remove(q[j], left));
        for (int j = x.length - 1; j >= 0; j--) {
            for (int k = j + 1; k < x.length; k++) {
                x[j] -= r[j][k] * x[k];
            }
            x[j] /= r[j][j];
        }
        return x;
    }

    /** The standard deviation of a linear function of the coefficients, for noise of variance 1. */
    double spread(double[] gradient) {
        double[] z = gradient.clone();
        for (int j = 0; j < z.length; j++) {
            for (int i = 0; i < j; i++) {
                z[j] -= r[i][j] * z[i];
            }
            z[j] /= r[j][j];
        }
        return Math.sqrt(Basis.dot(z, z));
    }

    private static double remove(double[] unit, double[] from) {
        double along = Basis.dot(unit, from);
        for (int n = 0; n < from.length; n++) {
            from[n] -= along * unit[n];
        }
        return along;
    }
}
