package org.merit.stats.nogold.verdict;

import java.util.Arrays;
import org.merit.stats.nogold.Fit;
import org.merit.stats.nogold.Readings;

/** The covariance matrix of the methods' readings. */
final class Covariances {
    private final double[][] matrix;

    Covariances(double[][] matrix) {
        this.matrix = matrix;
    }

    /** With divisor P. */
    static Covariances observed(Readings readings) {
        double[][] values = readings.values();
        double[][] centred = new double[readings.methods().size()][];
        Arrays.setAll(centred, k -> Vectors.centred(Vectors.of(values.length, i -> values[i][k])));
        double[][] matrix = new double[centred.length][];
        Arrays.setAll(
                matrix, k -> Vectors.of(centred.length, l -> Vectors.dot(centred[k], centred[l]) / values.length));
        return new Covariances(matrix);
    }

    /** Var(a) uu' + C. */
    static Covariances fitted(Fit fit, int methods) {
        double[] loading = Vectors.of(methods, k -> fit.slope(k) * fit.truthSd());
        double[][] matrix = new double[methods][];
        Arrays.setAll(matrix, k -> Vectors.of(methods, l -> loading[k] * loading[l] + fit.covariance(k, l)));
        return new Covariances(matrix);
    }

    double slope(int y, int x) {
        return matrix[y][x] / matrix[x][x];
    }

    /** ln det Σ − ln det S + tr(Σ⁻¹S) − K, for this Σ. */
    double discrepancy(Covariances sample) {
        double[][] own = cholesky();
        double[][] other = sample.cholesky();
        int size = own.length;
        double sum = -size;
        for (int column = 0; column < size; column++) {
            double[] solved = new double[size];
            for (int row = 0; row < size; row++) {
                solved[row] = (other[row][column] - Vectors.dot(own[row], solved)) / own[row][row];
            }
            sum += Vectors.dot(solved, solved) + 2 * Math.log(own[column][column] / other[column][column]);
        }
        return sum;
    }

    /** The lower factor. It holds NaN if the matrix is not positive definite. */
    double[][] cholesky() {
        double[][] lower = new double[matrix.length][matrix.length];
        for (int k = 0; k < matrix.length; k++) {
            for (int l = 0; l <= k; l++) {
                double rest = matrix[k][l] - Vectors.dot(lower[k], lower[l]);
                lower[k][l] = k == l ? Math.sqrt(rest) : rest / lower[l][l];
            }
        }
        return lower;
    }
}
