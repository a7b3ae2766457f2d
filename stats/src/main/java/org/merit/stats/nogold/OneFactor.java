package org.merit.stats.nogold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.stats.Matrices;

/** A rough one-factor analysis of a covariance, by EM: the model with independent noise, were the truth normal. */
final class OneFactor {
    private static final int STEPS = 25;
    /** An analysis this far behind the best in log-likelihood is no contender. */
    private static final double BEHIND = 10;
    /** Analyses whose noise variances all agree within this, in standard units, are the same. */
    private static final double SAME = 0.02;

    final double[] loadings;
    private final double[] noise;
    /** For one case and without constants, before the last step. */
    private double logLikelihood;

    /** Starts from taking one method to be close to the truth. */
    private OneFactor(double[][] covariance, int trusted) {
        loadings = new double[covariance.length];
        noise = new double[covariance.length];
        Arrays.setAll(loadings, k -> 0.95 * covariance[trusted][k] / Math.sqrt(covariance[trusted][trusted]));
        Arrays.setAll(noise, k -> covariance[k][k] - loadings[k] * loadings[k]);
        for (int step = 1; step <= STEPS; step++) {
            refine(covariance, step == STEPS);
        }
    }

    /**
     * The analyses worth a climb, the best first. There are several when groups of methods agree among themselves,
     * since any group may be taken for the truth. Three methods cannot form two groups.
     */
    static List<OneFactor> contenders(double[][] covariance, double cases) {
        List<OneFactor> all = new ArrayList<>();
        for (int k = covariance.length > 3 ? 0 : covariance.length - 1; k < covariance.length; k++) {
            all.add(new OneFactor(covariance, k));
        }
        all.sort(Comparator.comparingDouble(analysis -> -analysis.logLikelihood));
        List<OneFactor> kept = new ArrayList<>();
        for (OneFactor analysis : all) {
            if (cases * (all.get(0).logLikelihood - analysis.logLikelihood) < BEHIND
                    && kept.stream().noneMatch(analysis::resembles)) {
                kept.add(analysis);
            }
        }
        return kept;
    }

    /** The Cholesky factor of the noise covariance. */
    double[][] noiseFactor() {
        double[][] factor = Matrices.zeros(noise.length, noise.length);
        for (int k = 0; k < noise.length; k++) {
            factor[k][k] = Math.sqrt(noise[k]);
        }
        return factor;
    }

    private boolean resembles(OneFactor other) {
        return IntStream.range(0, noise.length).allMatch(k -> Math.abs(noise[k] - other.noise[k]) < SAME);
    }

    private void refine(double[][] covariance, boolean scored) {
        double[] scores = new double[noise.length];
        Arrays.setAll(scores, k -> loadings[k] / noise[k]);
        double precision = 1 + Matrices.dot(scores, loadings);
        double[] moments = Matrices.times(covariance, scores);
        double explained = Matrices.dot(scores, moments);
        if (scored) {
            logLikelihood = (explained / precision - Math.log(precision)) / 2;
            for (int k = 0; k < noise.length; k++) {
                logLikelihood -= (Math.log(noise[k]) + covariance[k][k] / noise[k]) / 2;
            }
        }
        for (int k = 0; k < noise.length; k++) {
            loadings[k] = moments[k] * precision / (precision + explained);
            noise[k] = Math.max(1e-5, covariance[k][k] - loadings[k] * moments[k] / precision);
        }
    }
}
