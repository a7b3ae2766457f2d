package org.merit.stats.estimation;

import java.util.stream.IntStream;
import org.merit.stats.Matrices;

/** The Fisher information {@code H' diag(1 / (H x + r)) H} at one x, summed over all bins. */
public final class Information {
    /** In the correlation form, a smaller pivot is rounding: the column is a mixture of others. */
    private static final double LEAST_PIVOT = 1e-6;

    private final double[][] matrix;

    public Information(double[][] matrix) {
        this.matrix = Matrices.copy(matrix);
    }

    /** The Cramér-Rao bound on each unbiased estimate's SD, with all the others unknown too; NaN if no bin sees it. */
    public double[] bounds() {
        double[][] covariance = covariance();
        return IntStream.range(0, matrix.length)
                .mapToDouble(k -> matrix[k][k] > 0 ? Math.sqrt(covariance[k][k]) : Double.NaN)
                .toArray();
    }

    /** The bound on the covariance of unbiased estimates, with zeros for what no bin sees. */
    public double[][] covariance() {
        return inverse(matrix);
    }

    /** {@code (K^-1 + F)^-1}. At the prior's means it is the Wiener estimator's error covariance, whose trace is the EMSE. */
    public double[][] posteriorCovariance(Prior prior) {
        double[][] sum = Matrices.copy(matrix);
        for (int k = 0; k < sum.length; k++) {
            sum[k][k] += 1 / prior.variance(k);
        }
        return inverse(sum);
    }

    /** Through the correlations, since a lesion's and an organ's entries differ by many powers of ten. */
    static double[][] inverse(double[][] a) {
        double[] scales = IntStream.range(0, a.length)
                .mapToDouble(k -> a[k][k] > 0 ? 1 / Math.sqrt(a[k][k]) : 0)
                .toArray();
        return scaled(Matrices.inverse(Matrices.cholesky(scaled(a, scales), LEAST_PIVOT)), scales);
    }

    private static double[][] scaled(double[][] a, double[] scales) {
        double[][] scaled = Matrices.copy(a);
        for (int i = 0; i < a.length; i++) {
            for (int j = 0; j < a.length; j++) {
                scaled[i][j] *= scales[i] * scales[j];
            }
        }
        return scaled;
    }
}
