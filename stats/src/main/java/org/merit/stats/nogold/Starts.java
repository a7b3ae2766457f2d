package org.merit.stats.nogold;

import java.util.Arrays;
import java.util.List;

/** Where the searches begin. Every start follows from the data's moments, so none depends on units or chance. */
final class Starts {
    private final Objective objective;
    private final Sample sample;
    private final double[][] covariance;
    private final double[][] root;
    /** The loadings and the noise variances of a one-factor analysis. */
    private final double[] loadings;

    private final double[] noise;

    Starts(Objective objective) {
        this.objective = objective;
        sample = objective.sample();
        covariance = sample.covariance();
        root = Matrices.cholesky(covariance, Coordinates.FLOOR / 10);
        int last = covariance.length - 1;
        double[][] precision = Matrices.inverse(root);
        loadings = new double[last + 1];
        noise = new double[last + 1];
        for (int k = 0; k <= last; k++) {
            noise[k] = 0.7 / precision[k][k];
            loadings[k] = Math.copySign(Math.sqrt(Math.max(0.01, covariance[k][k] - noise[k])), covariance[last][k]);
        }
        for (int step = 0; step < 20; step++) {
            refineFactor();
        }
    }

    /** One step of EM. */
    private void refineFactor() {
        double[] scores = new double[noise.length];
        Arrays.setAll(scores, k -> loadings[k] / noise[k]);
        double precision = 1 + Matrices.dot(scores, loadings);
        double[] moments = Matrices.times(covariance, scores);
        double square = precision + Matrices.dot(scores, moments);
        for (int k = 0; k < noise.length; k++) {
            loadings[k] = moments[k] * precision / square;
            noise[k] = Math.max(1e-5, covariance[k][k] - loadings[k] * moments[k] / precision);
        }
    }

    /** The one-factor analysis. */
    List<double[]> factor() {
        double[][] factor = Matrices.zeros(noise.length, noise.length);
        for (int k = 0; k < noise.length; k++) {
            factor[k][k] = Math.sqrt(noise[k]);
        }
        return oriented(loadings, factor);
    }

    /** Loadings along the third cumulants, which only the true values have. */
    List<double[]> skewed() {
        double[] scores = scores(loadings);
        double mean = Matrices.dot(scores, sample.weights) / sample.total;
        double variance = 0;
        for (int i = 0; i < scores.length; i++) {
            scores[i] = sample.weights[i] * (scores[i] - mean) * (scores[i] - mean);
            variance += scores[i];
        }
        double[] direction = Matrices.times(sample.columns, scores);
        for (int k = 0; k < direction.length; k++) {
            direction[k] -= sample.mean(k) * variance;
        }
        return along(direction);
    }

    /** Loadings as they would be if method k were nearly the truth. */
    List<double[]> trusting(int k) {
        return along(covariance[k]);
    }

    /** The truth takes most of the variance along a direction, and the noise all that is left. */
    private List<double[]> along(double[] direction) {
        double norm = Matrices.dot(direction, Matrices.solve(root, direction));
        if (!(norm > 1e-20)) {
            return List.of();
        }
        double[] scaled =
                Arrays.stream(direction).map(d -> d * Math.sqrt(0.97 / norm)).toArray();
        double[][] rest = Matrices.copy(covariance);
        for (int k = 0; k < rest.length; k++) {
            for (int l = 0; l < rest.length; l++) {
                rest[k][l] = k == l || objective.coordinates().noise == Noise.CORRELATED
                        ? rest[k][l] - scaled[k] * scaled[l]
                        : 0;
            }
        }
        return oriented(scaled, Matrices.cholesky(rest, Coordinates.FLOOR));
    }

    /** One start, and its mirror image if priors or calibration cases can tell them apart. */
    private List<double[]> oriented(double[] direction, double[][] factor) {
        Coordinates coordinates = objective.coordinates();
        double skewness = skewness(scores(direction));
        double[] start = coordinates.pack(sample, direction, Truth.start(coordinates.family, skewness), factor);
        if (!objective.informed()) {
            return List.of(start);
        }
        double[] opposite = Arrays.stream(direction).map(d -> -d).toArray();
        return List.of(start, coordinates.pack(sample, opposite, Truth.start(coordinates.family, -skewness), factor));
    }

    private double[] scores(double[] direction) {
        return sample.combined(0, Matrices.solve(root, direction));
    }

    private double skewness(double[] scores) {
        double mean = Matrices.dot(scores, sample.weights) / sample.total;
        double second = 0;
        double third = 0;
        for (int i = 0; i < scores.length; i++) {
            double d = scores[i] - mean;
            second += sample.weights[i] * d * d;
            third += sample.weights[i] * d * d * d;
        }
        return second > 0 ? third / second / Math.sqrt(second / sample.total) : 0;
    }
}
