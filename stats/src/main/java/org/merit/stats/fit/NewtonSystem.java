package org.merit.stats.fit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The gradient and information (minus the Hessian) of the log-likelihood Σ n ln p. A category touches only its two
 * thresholds, so their block is tridiagonal with a thin border for the coordinates, and a step takes linear time.
 * Unknowns are ordered thresholds first, then coordinates.
 */
final class NewtonSystem {
    private final int thresholds;
    private final int coordinates;
    private final double[] gradient;
    private final double[] diagonal;
    /** Between each threshold and the one before it. */
    private final double[] beside;
    /** For each coordinate, against every unknown up to itself. */
    private final double[][] border;

    NewtonSystem(Family.Member curve, Categories categories, double[] unknowns) {
        thresholds = categories.size() - 1;
        coordinates = unknowns.length - thresholds;
        gradient = new double[unknowns.length];
        diagonal = new double[thresholds];
        beside = new double[thresholds];
        border = new double[coordinates][unknowns.length];
        Jet one = Jet.variable(1, coordinates + 1, coordinates + 1);
        Jet zero = one.affine(0, 0);
        Jet[] lower = {one, one};
        for (int r = 0; r <= thresholds; r++) {
            Jet[] upper = r < thresholds
                    ? curve.point(Jet.variable(unknowns[r], coordinates, coordinates + 1))
                    : new Jet[] {zero, zero};
            for (int truth = 0; truth < 2; truth++) {
                if (categories.count(truth, r) > 0) {
                    add(r, categories.count(truth, r), lower[truth], upper[truth]);
                }
            }
            lower = upper;
        }
    }

    private void add(int category, int count, Jet lower, Jet upper) {
        Jet p = lower.minus(upper);
        double first = count / p.value();
        double second = first / p.value();
        int z = coordinates;
        for (int i = 0; i < coordinates; i++) {
            gradient[thresholds + i] += first * p.slope(i);
            for (int j = 0; j <= i; j++) {
                border[i][thresholds + j] += second * p.slope(i) * p.slope(j) - first * p.curvature(i, j);
            }
        }
        for (int r = Math.max(0, category - 1); r <= Math.min(category, thresholds - 1); r++) {
            Jet edge = r < category ? lower : upper;
            double sign = r < category ? 1 : -1;
            gradient[r] += sign * first * edge.slope(z);
            diagonal[r] += second * edge.slope(z) * edge.slope(z) - sign * first * edge.curvature(z, z);
            for (int i = 0; i < coordinates; i++) {
                border[i][r] += sign * (second * edge.slope(z) * p.slope(i) - first * edge.curvature(z, i));
            }
        }
        if (category > 0 && category < thresholds) {
            beside[category] -= second * lower.slope(z) * upper.slope(z);
        }
    }

    /** The rise in log-likelihood that the gradient promises for a step. */
    double promise(double[] step) {
        double sum = 0;
        for (int i = 0; i < step.length; i++) {
            sum += gradient[i] * step[i];
        }
        return sum;
    }

    /** Newton's step with a ridge added, by LDLᵀ; null if the ridge is too small to make the information positive. */
    double @Nullable [] step(double ridge) {
        int n = gradient.length;
        double[] pivots = new double[n];
        double[][] rows = new double[coordinates][];
        Arrays.setAll(rows, i -> border[i].clone());
        double[] step = gradient.clone();
        for (int r = 0; r < n; r++) {
            if (r < thresholds) {
                double factor = r == 0 ? 0 : beside[r] / pivots[r - 1];
                pivots[r] = diagonal[r] + ridge / thresholds - factor * beside[r];
                if (r > 0) {
                    step[r] -= factor * step[r - 1];
                    for (double[] row : rows) {
                        row[r] -= factor * row[r - 1];
                    }
                }
            } else {
                pivots[r] = rows[r - thresholds][r] + ridge;
            }
            if (!(pivots[r] > 0)) {
                return null;
            }
            int next = Math.max(0, r + 1 - thresholds);
            for (int i = next; i < coordinates; i++) {
                double factor = rows[i][r] / pivots[r];
                step[thresholds + i] -= factor * step[r];
                for (int j = next; j <= i; j++) {
                    rows[i][thresholds + j] -= factor * rows[j][r];
                }
            }
        }
        for (int r = n - 1; r >= 0; r--) {
            if (r + 1 < thresholds) {
                step[r] -= beside[r + 1] * step[r + 1];
            }
            for (int i = Math.max(0, r + 1 - thresholds); i < coordinates; i++) {
                step[r] -= rows[i][r] * step[thresholds + i];
            }
            step[r] /= pivots[r];
        }
        return step;
    }
}
