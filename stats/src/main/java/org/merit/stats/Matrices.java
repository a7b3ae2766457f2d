package org.merit.stats;

/** Arithmetic on small dense matrices, stored by rows. */
public final class Matrices {
    private Matrices() {}

    public static double dot(double[] a, double[] b) {
        return dot(a, b, a.length);
    }

    /** The inner product of the first {@code count} entries. */
    public static double dot(double[] a, double[] b, int count) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    /** Zeros. Row by row is several times quicker than allocating both dimensions at once. */
    public static double[][] zeros(int rows, int columns) {
        double[][] zeros = new double[rows][];
        for (int i = 0; i < rows; i++) {
            zeros[i] = new double[columns];
        }
        return zeros;
    }

    public static double[][] copy(double[][] a) {
        double[][] copy = new double[a.length][];
        for (int i = 0; i < a.length; i++) {
            copy[i] = a[i].clone();
        }
        return copy;
    }

    public static double[] times(double[][] a, double[] x) {
        double[] y = new double[a.length];
        for (int i = 0; i < y.length; i++) {
            y[i] = dot(a[i], x);
        }
        return y;
    }

    /** The product AB'. */
    public static double[][] timesTransposed(double[][] a, double[][] b) {
        double[][] product = new double[a.length][];
        for (int i = 0; i < a.length; i++) {
            product[i] = times(b, a[i]);
        }
        return product;
    }

    public static double[][] transposed(double[][] a) {
        double[][] transposed = zeros(a[0].length, a.length);
        for (int i = 0; i < a.length; i++) {
            for (int j = 0; j < a[i].length; j++) {
                transposed[j][i] = a[i][j];
            }
        }
        return transposed;
    }

    /** The lower triangle L with LL' = A. A pivot below {@code least} is raised to it. */
    public static double[][] cholesky(double[][] a, double least) {
        double[][] low = zeros(a.length, a.length);
        for (int i = 0; i < a.length; i++) {
            for (int j = 0; j < i; j++) {
                low[i][j] = (a[i][j] - dot(low[i], low[j], j)) / low[j][j];
            }
            low[i][i] = Math.sqrt(Math.max(least * least, a[i][i] - dot(low[i], low[i], i)));
        }
        return low;
    }

    /** The x with LL'x = b. */
    public static double[] solve(double[][] low, double[] b) {
        double[] x = new double[b.length];
        for (int i = 0; i < x.length; i++) {
            x[i] = (b[i] - dot(low[i], x, i)) / low[i][i];
        }
        for (int i = x.length - 1; i >= 0; i--) {
            x[i] /= low[i][i];
            for (int j = 0; j < i; j++) {
                x[j] -= low[i][j] * x[i];
            }
        }
        return x;
    }

    /** The inverse of a lower triangle. */
    public static double[][] lowerInverse(double[][] low) {
        double[][] inverse = zeros(low.length, low.length);
        for (int i = 0; i < low.length; i++) {
            inverse[i][i] = 1 / low[i][i];
            for (int k = 0; k < i; k++) {
                for (int j = 0; j <= k; j++) {
                    inverse[i][j] -= low[i][k] * inverse[k][j] * inverse[i][i];
                }
            }
        }
        return inverse;
    }

    /** The inverse of LL'. */
    public static double[][] inverse(double[][] low) {
        double[][] root = transposed(lowerInverse(low));
        return timesTransposed(root, root);
    }

    /** The largest eigenvalue of a positive definite matrix, from below, by power iteration from every axis. */
    public static double largestEigenvalue(double[][] a) {
        double largest = 0;
        for (double[] row : a) {
            double[] x = row;
            for (int step = 0; step < 200; step++) {
                double norm = Math.sqrt(dot(x, x));
                largest = Math.max(largest, norm);
                x = times(a, x);
                for (int i = 0; i < x.length; i++) {
                    x[i] /= norm;
                }
            }
        }
        return largest;
    }
}
