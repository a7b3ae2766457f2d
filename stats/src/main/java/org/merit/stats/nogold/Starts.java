package org.merit.stats.nogold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.merit.stats.Matrices;

/** Where the searches begin. Every start follows from the data's moments, so none depends on units or chance. */
final class Starts {
    private final Objective objective;
    private final Sample sample;
    private final double[][] covariance;
    private final double[][] root;
    private final List<OneFactor> analyses;

    Starts(Objective objective) {
        this.objective = objective;
        sample = objective.sample();
        covariance = sample.covariance();
        root = Matrices.cholesky(covariance, Coordinates.FLOOR / 10);
        analyses = OneFactor.contenders(covariance, sample.total);
    }

    /** The one-factor analyses that might lead to the highest maximum. */
    List<double[]> factor() {
        List<double[]> starts = new ArrayList<>();
        for (OneFactor analysis : analyses) {
            starts.addAll(oriented(analysis.loadings, analysis.noiseFactor()));
        }
        return starts;
    }

    /** Loadings along the third cumulants, which only the true values have. */
    List<double[]> skewed() {
        double[] scores = scores(analyses.get(0).loadings);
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

    /** Loadings as they would be if each method in turn were nearly the truth. */
    List<double[]> trustingEach() {
        return Arrays.stream(covariance).flatMap(row -> along(row).stream()).toList();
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
                rest[k][l] -= scaled[k] * scaled[l];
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
