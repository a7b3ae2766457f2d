package org.merit.measure.observer;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.decomposition.chol.CholeskyDecompositionInner_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;

/** A covariance of channel outputs. A singular one is refused, never regularised. */
final class Covariance {
    /** As a share of the greatest: some fifty times what rounding leaves of a zero. */
    private static final double LEAST_EIGENVALUE = 1e-14;

    private final double[][] rows;
    private @Nullable DMatrixRMaj factor;

    Covariance(double[][] rows) {
        this.rows = rows;
    }

    /** The covariance about each group's own mean, with divisor (cases − groups). */
    static Covariance within(List<List<double[]>> groups) {
        int p = groups.get(0).get(0).length;
        int cases = groups.stream().mapToInt(List::size).sum();
        if (cases - groups.size() < p) {
            throw new InputException("The covariance of " + p + " channel outputs is singular with " + cases
                    + (groups.size() == 1 ? " signal-absent" : "") + " training cases: it needs " + (p + groups.size())
                    + ", and " + 10 * p + " to train well. Add training cases, or use fewer channels or slices.");
        }
        double[][] rows = new double[p][p];
        for (List<double[]> group : groups) {
            double[] mean = Algebra.mean(group);
            for (double[] outputs : group) {
                double[] d = Algebra.plus(outputs, -1, mean);
                for (int i = 0; i < p; i++) {
                    for (int j = 0; j < p; j++) {
                        rows[i][j] += d[i] * d[j] / (cases - groups.size());
                    }
                }
            }
            for (int i = 0; i < p; i++) {
                // The mean of equal numbers is rounded, which must not pass for noise.
                rows[i][i] = rows[i][i] > 1e-26 * mean[i] * mean[i] ? rows[i][i] : 0;
            }
        }
        return new Covariance(rows);
    }

    double[] diagonal() {
        return IntStream.range(0, rows.length).mapToDouble(i -> rows[i][i]).toArray();
    }

    /** S + share diag S. */
    Covariance withChannelNoise(double share) {
        if (share == 0) {
            return this;
        }
        double[][] sum = block(0, rows.length).rows;
        for (int i = 0; i < sum.length; i++) {
            sum[i][i] *= 1 + share;
        }
        return new Covariance(sum);
    }

    /** w'Sw. */
    double variance(double[] w) {
        return Algebra.dot(w, Algebra.times(rows, w));
    }

    /** S⁻¹b, by Cholesky on the correlations, so that the channels' scales do not matter. */
    double[] solve(double[] b) {
        int p = rows.length;
        double[] sd = Arrays.stream(diagonal()).map(Math::sqrt).toArray();
        if (factor == null) {
            factor = factorOfCorrelations(sd);
        }
        double[] x = new double[p];
        Arrays.setAll(x, i -> b[i] / sd[i]);
        TriangularSolver_DDRM.solveL(factor.data, x, p);
        TriangularSolver_DDRM.solveTranL(factor.data, x, p);
        Arrays.setAll(x, i -> x[i] / sd[i]);
        return x;
    }

    /** The template of a Hotelling step in each slice, followed by one on the slices' scores. */
    double[] solveInTwoStages(double[] delta, int slices) {
        if (Algebra.dot(delta, delta) == 0) {
            return solve(delta);
        }
        int p = rows.length / slices;
        double[][] first = new double[slices][rows.length];
        for (int z = 0; z < slices; z++) {
            double[] w = block(z * p, p).solve(Arrays.copyOfRange(delta, z * p, (z + 1) * p));
            System.arraycopy(w, 0, first[z], z * p, p);
        }
        double[][] scores = new double[slices][];
        Arrays.setAll(scores, z -> Algebra.times(first, Algebra.times(rows, first[z])));
        double[] second = new Covariance(scores).solve(Algebra.times(first, delta));
        return IntStream.range(0, rows.length)
                .mapToDouble(i -> second[i / p] * first[i / p][i])
                .toArray();
    }

    /** Rounding can carry a singular matrix through Cholesky, so the eigenvalues decide. */
    private DMatrixRMaj factorOfCorrelations(double[] sd) {
        int p = rows.length;
        DMatrixRMaj matrix = new DMatrixRMaj(p, p);
        Arrays.setAll(matrix.data, i -> rows[i / p][i % p] / (sd[i / p] * sd[i % p]));
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(p, false, true);
        if (Arrays.stream(sd).allMatch(s -> s > 0) && eigen.decompose(matrix.copy())) {
            DoubleSummaryStatistics values = IntStream.range(0, p)
                    .mapToDouble(i -> eigen.getEigenvalue(i).real)
                    .summaryStatistics();
            if (values.getMin() > LEAST_EIGENVALUE * values.getMax()
                    && new CholeskyDecompositionInner_DDRM(true).decompose(matrix)) {
                return matrix;
            }
        }
        throw new InputException("The covariance of the " + p + " channel outputs is singular: the training images"
                + " have no noise or repeat each other, or the region is too small to tell the channels apart."
                + " Use noisy, distinct images, fewer channels or a larger region_mm.");
    }

    private Covariance block(int from, int size) {
        double[][] block = new double[size][];
        Arrays.setAll(block, i -> Arrays.copyOfRange(rows[from + i], from, from + size));
        return new Covariance(block);
    }
}
