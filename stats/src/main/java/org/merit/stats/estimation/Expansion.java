package org.merit.stats.estimation;

import org.merit.stats.Matrices;

/** A log-likelihood about one point: its value less a constant, its gradient, and minus its second derivative. */
final class Expansion {
    private static final int MOST_SWEEPS = 20_000;
    private static final double SETTLED = 1e-18;

    final double[] gradient;
    final double[][] curvature;
    final double[] sensitivities;
    double value;

    Expansion(int size) {
        gradient = new double[size];
        curvature = Matrices.zeros(size, size);
        sensitivities = new double[size];
    }

    void add(Expansion other) {
        value += other.value;
        for (int i = 0; i < gradient.length; i++) {
            gradient[i] += other.gradient[i];
            sensitivities[i] += other.sensitivities[i];
            for (int j = 0; j < gradient.length; j++) {
                curvature[i][j] += other.curvature[i][j];
            }
        }
    }

    /**
     * The step from x to the top of this parabola among values that are not negative. It is found one coordinate at a
     * time, which needs no inverse, so regions that the counts cannot tell apart do no harm.
     */
    double[] newtonStep(double[] x) {
        double[] step = new double[x.length];
        double gain = Double.POSITIVE_INFINITY;
        for (int sweep = 0; sweep < MOST_SWEEPS && gain > SETTLED; sweep++) {
            gain = 0;
            for (int k = 0; k < x.length; k++) {
                double slope = gradient[k] - Matrices.dot(curvature[k], step);
                double own = curvature[k][k];
                double next = own > 0 ? Math.max(-x[k], step[k] + slope / own) : slope < 0 ? -x[k] : 0;
                gain += own * (next - step[k]) * (next - step[k]);
                step[k] = next;
            }
        }
        return step;
    }
}
