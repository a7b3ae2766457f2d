package org.merit.measure.radiomics.shape;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/** The mean and the principal axes of weighted points. */
final class Spread {
    /** Below this share of the greatest variance, a variance is rounding. */
    private static final double ROUNDING = 1e-13;

    /** A principal axis: a unit vector, and the variance along it, whose divisor is the total weight. */
    record Axis(Vec3 direction, double variance) {}

    private final double[] sums = new double[3];
    private final double[] products = new double[9];
    private double total;

    /** Of voxel centres, in millimetres from the first of them, so that a flat region has no variance across it. */
    static Spread of(Grid grid, Runs runs) {
        Spread spread = new Spread();
        double alongRuns = 0;
        for (int run = 0; run < runs.count(); run++) {
            double length = runs.length(run);
            double i = runs.i(run) - runs.i(0) + (length - 1) / 2;
            spread.add(Lattice.stepMm(grid, i, runs.j(run) - runs.j(0), runs.k(run) - runs.k(0)), length);
            alongRuns += length * (length * length - 1) / 12;
        }
        spread.addProducts(grid.stepI(), alongRuns);
        return spread;
    }

    void add(Vec3 point, double weight) {
        total += weight;
        for (int axis = 0; axis < 3; axis++) {
            sums[axis] += weight * point.get(axis);
        }
        addProducts(point, weight);
    }

    private void addProducts(Vec3 point, double weight) {
        for (int a = 0; a < 3; a++) {
            for (int b = 0; b < 3; b++) {
                products[3 * a + b] += weight * (point.get(a) * point.get(b));
            }
        }
    }

    Vec3 mean() {
        return new Vec3(sums[0] / total, sums[1] / total, sums[2] / total);
    }

    /** The three axes, by falling variance. */
    List<Axis> axes() {
        Vec3 mean = mean();
        DMatrixRMaj covariance = new DMatrixRMaj(3, 3);
        for (int at = 0; at < 9; at++) {
            covariance.set(at, products[at] / total - mean.get(at / 3) * mean.get(at % 3));
        }
        double floor = ROUNDING * (products[0] + products[4] + products[8]) / total;
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(3, true, true);
        if (!eigen.decompose(covariance)) {
            throw new IllegalStateException("no principal axes for " + covariance);
        }
        return IntStream.range(0, 3)
                .mapToObj(n -> {
                    double[] vector = eigen.getEigenVector(n).getData();
                    double variance = eigen.getEigenvalue(n).getReal();
                    return new Axis(new Vec3(vector[0], vector[1], vector[2]), variance > floor ? variance : 0);
                })
                .sorted(Comparator.comparingDouble(Axis::variance).reversed())
                .toList();
    }
}
