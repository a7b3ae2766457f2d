package org.merit.stats.nogold;

import org.merit.stats.Matrices;

/** The model y = ua + v + noise, in standard units and with a on [0, 1]. The noise has covariance LL'. */
final class Parameters {
    final double[] slope;
    final double[] intercept;
    final double[][] factor;
    final Truth truth;
    /** The inverse of the covariance. */
    final double[][] precision;
    /** The precision of t, the least-squares estimate of a from one case. */
    final double information;
    /** t is this combination of y − v. */
    final double[] estimator;

    Parameters(double[] slope, double[] intercept, double[][] factor, Truth truth) {
        this.slope = slope;
        this.intercept = intercept;
        this.factor = factor;
        this.truth = truth;
        precision = Matrices.inverse(factor);
        estimator = Matrices.times(precision, slope);
        information = Matrices.dot(slope, estimator);
        for (int k = 0; k < slope.length; k++) {
            estimator[k] /= information;
        }
    }

    double covariance(int k, int l) {
        return Matrices.dot(factor[k], factor[l]);
    }

    double relativeNsr(int k) {
        return Math.sqrt(covariance(k, k)) / Math.abs(slope[k] * truth.sd());
    }

    /** The same distribution of the readings, in terms of 1 − a. */
    Parameters reflected() {
        double[] falling = new double[slope.length];
        double[] top = new double[slope.length];
        for (int k = 0; k < slope.length; k++) {
            falling[k] = -slope[k];
            top[k] = intercept[k] + slope[k];
        }
        return new Parameters(falling, top, factor, truth.reflected());
    }
}
