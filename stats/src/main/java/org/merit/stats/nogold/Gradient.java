package org.merit.stats.nogold;

import org.merit.stats.Matrices;

/** A log-likelihood and its derivatives by the {@link Parameters}, to which each of its terms adds. */
final class Gradient {
    double value;
    final double[] slope;
    final double[] intercept;
    final double[][] factor;
    /** The averages over the cases of the posterior means of the two statistics of {@link Truth}. */
    double first;

    double second;

    Gradient(int methods) {
        slope = new double[methods];
        intercept = new double[methods];
        factor = Matrices.zeros(methods, methods);
    }

    /**
     * Adds the cases whose true values are unknown. By Fisher's identity the derivatives are those of the Gaussian
     * term, averaged over each case's posterior.
     */
    void addUnknown(Parameters p, Sample sample, IntegralTable.Accuracy accuracy) {
        IntegralTable table = new IntegralTable(p.truth, 1 / Math.sqrt(p.information), accuracy);
        double[] t = sample.combined(-Matrices.dot(p.estimator, p.intercept), p.estimator);
        double sum = 0;
        double squares = 0;
        double shifts = 0;
        for (int i = 0; i < t.length; i++) {
            double weight = sample.weights[i];
            double shift = table.add(t[i], weight);
            double mean = t[i] + shift;
            t[i] = weight * mean;
            sum += t[i];
            squares += t[i] * mean;
            shifts += weight * shift * shift;
        }
        addGaussian(p, sample, sum, squares + table.variances, Matrices.times(sample.columns, t));
        // The integral already holds the part of the Gaussian term that lies along the slopes.
        value += table.logs + p.information * (shifts + table.variances) / 2;
        first = table.firsts / sample.total;
        second = table.seconds / sample.total;
    }

    /** Adds cases whose true value is the last variable of the sample. */
    void addKnown(Parameters p, Sample sample) {
        int last = slope.length;
        addGaussian(p, sample, sample.sums[last], sample.products[last][last], sample.products[last]);
    }

    /** Adds Σ ln N(y; ua + v, LL'), given Σa, Σa² and Σay. */
    private void addGaussian(Parameters p, Sample sample, double sum, double squares, double[] products) {
        int methods = slope.length;
        double[] residuals = new double[methods];
        double[] moments = new double[methods];
        for (int k = 0; k < methods; k++) {
            residuals[k] = sample.sums[k] - p.slope[k] * sum - p.intercept[k] * sample.total;
            moments[k] = products[k] - p.slope[k] * squares - p.intercept[k] * sum;
        }
        double[][] scatter = Matrices.zeros(methods, methods);
        for (int k = 0; k < methods; k++) {
            for (int l = 0; l < methods; l++) {
                scatter[k][l] = sample.products[k][l]
                        - products[k] * p.slope[l]
                        - sample.sums[k] * p.intercept[l]
                        - p.slope[k] * moments[l]
                        - p.intercept[k] * residuals[l];
            }
        }
        // With scatter M and W the inverse of L, the derivative by L is W'(WMW' − nI).
        double[][] whitening = Matrices.lowerInverse(p.factor);
        double[][] excess = Matrices.timesTransposed(whitening, Matrices.timesTransposed(whitening, scatter));
        for (int k = 0; k < methods; k++) {
            value -= excess[k][k] / 2 + sample.total * Math.log(Math.sqrt(2 * Math.PI) * p.factor[k][k]);
            excess[k][k] -= sample.total;
            slope[k] += Matrices.dot(p.precision[k], moments);
            intercept[k] += Matrices.dot(p.precision[k], residuals);
            for (int i = 0; i <= k; i++) {
                for (int j = 0; j <= i; j++) {
                    factor[i][j] += whitening[k][i] * excess[k][j];
                }
            }
        }
    }
}
