package org.merit.stats.nogold;

import java.util.Arrays;
import org.merit.stats.Matrices;

/** Weighted cases in standard units, with the sums of products that the Gaussian part of the likelihood needs. */
final class Sample {
    /** By variable, then by case. */
    final double[][] columns;

    final double[] weights;
    final double total;
    final double[] sums;
    final double[][] products;

    Sample(double[][] columns, double[] weights) {
        this.columns = columns;
        this.weights = weights;
        sums = Matrices.times(columns, weights);
        products = new double[columns.length][];
        double[] weighted = new double[weights.length];
        double count = 0;
        for (double weight : weights) {
            count += weight;
        }
        total = count;
        for (int k = 0; k < columns.length; k++) {
            for (int i = 0; i < weights.length; i++) {
                weighted[i] = weights[i] * columns[k][i];
            }
            products[k] = Matrices.times(columns, weighted);
        }
    }

    /** Every case once. */
    static Sample of(double[][] columns) {
        double[] ones = new double[columns[0].length];
        Arrays.fill(ones, 1);
        return new Sample(columns, ones);
    }

    /** Each case as often as {@code counts} says. */
    Sample repeated(int[] counts) {
        int[] kept = new int[counts.length];
        int size = 0;
        for (int i = 0; i < counts.length; i++) {
            kept[size] = i;
            size += Math.min(1, counts[i]);
        }
        double[][] chosen = Matrices.zeros(columns.length, size);
        double[] repeats = new double[size];
        for (int i = 0; i < size; i++) {
            repeats[i] = counts[kept[i]];
            for (int k = 0; k < columns.length; k++) {
                chosen[k][i] = columns[k][kept[i]];
            }
        }
        return new Sample(chosen, repeats);
    }

    double mean(int k) {
        return sums[k] / total;
    }

    /** The covariance, with divisor n. */
    double[][] covariance() {
        double[][] covariance = Matrices.zeros(sums.length, sums.length);
        for (int k = 0; k < sums.length; k++) {
            for (int l = 0; l < sums.length; l++) {
                covariance[k][l] = products[k][l] / total - mean(k) * mean(l);
            }
        }
        return covariance;
    }

    /** For each case, a constant plus a combination of the variables. */
    double[] combined(double constant, double[] coefficients) {
        double[] combined = new double[weights.length];
        Arrays.fill(combined, constant);
        for (int k = 0; k < coefficients.length; k++) {
            double[] column = columns[k];
            double coefficient = coefficients[k];
            for (int i = 0; i < combined.length; i++) {
                combined[i] += coefficient * column[i];
            }
        }
        return combined;
    }

    /** The first variable that is constant or follows exactly from those before it, or −1. */
    int dependentVariable() {
        double[][] low = Matrices.cholesky(covariance(), 1e-5);
        for (int k = 0; k < low.length; k++) {
            if (low[k][k] < 1e-4) {
                return k;
            }
        }
        return -1;
    }
}
