package org.merit.trial.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.Seed;
import org.merit.measure.shape.Quantiles;
import org.merit.stats.Estimate;

/**
 * The ranking that the true values give. Each method is regressed on them by least squares; its relative NSR is the
 * residuals' SD over that of the fitted values, which is √(1/r² − 1). Intervals are percentiles of a bootstrap over
 * patients.
 */
public final class TrueRanking {
    private static final int RESAMPLES = 1000;

    private final int methods;
    private final int patients;
    private final double[][] covariance;
    private final List<double[]> resampled = new ArrayList<>();

    TrueRanking(Contestants contestants, Seed seed) {
        methods = contestants.names().size();
        List<double[][]> moments = moments(contestants);
        patients = moments.size();
        covariance = covariance(moments);
        UniformRandomProvider random = seed.random();
        for (int resample = 0; resample < RESAMPLES; resample++) {
            double[][] drawn = covariance(
                    random.ints(patients, 0, patients).mapToObj(moments::get).toList());
            resampled.add(
                    IntStream.range(0, methods).mapToDouble(k -> nsr(drawn, k)).toArray());
        }
    }

    /** With one patient it has no interval. */
    public Estimate nsr(int method) {
        double[] values = resampled.stream().mapToDouble(row -> row[method]).toArray();
        double nsr = nsr(covariance, method);
        return patients < 2
                ? Estimate.alone(nsr, patients, "one patient")
                : Estimate.between(nsr, Quantiles.of(values, 0.025), Quantiles.of(values, 0.975), patients);
    }

    /** The methods' numbers, the most precise first. */
    public List<Integer> ranking() {
        return IntStream.range(0, methods)
                .boxed()
                .sorted(Comparator.comparingDouble(k -> nsr(covariance, k)))
                .toList();
    }

    /** The share of resamples in which a method is the most precise, or NaN with one patient. */
    public double pBest(int method) {
        long best = resampled.stream()
                .filter(row -> Arrays.stream(row).allMatch(other -> row[method] <= other))
                .count();
        return patients < 2 ? Double.NaN : best / (double) RESAMPLES;
    }

    /** The correlation of two methods' residuals. */
    public double noiseCorrelation(int first, int second) {
        return residual(covariance, first, second)
                / Math.sqrt(residual(covariance, first, first) * residual(covariance, second, second));
    }

    private double residual(double[][] of, int k, int l) {
        return of[k][l] - of[k][methods] * of[l][methods] / of[methods][methods];
    }

    private double nsr(double[][] of, int k) {
        double noise = Math.max(0, residual(of, k, k));
        return Math.sqrt(noise / (of[k][k] - noise));
    }

    /** Each patient's sums of products of the methods, the truth and 1. The first lesion is the origin, for accuracy. */
    private List<double[][]> moments(Contestants contestants) {
        Map<String, double[][]> sums = new LinkedHashMap<>();
        for (int lesion = 0; lesion < contestants.lesions().size(); lesion++) {
            double[] terms = new double[methods + 2];
            for (int k = 0; k < methods; k++) {
                terms[k] = contestants.values().get(lesion)[k]
                        - contestants.values().get(0)[k];
            }
            terms[methods] =
                    contestants.truth().get(lesion) - contestants.truth().get(0);
            terms[methods + 1] = 1;
            double[][] own = sums.computeIfAbsent(
                    contestants.patients().get(lesion), id -> new double[terms.length][terms.length]);
            for (int k = 0; k < terms.length; k++) {
                for (int l = 0; l < terms.length; l++) {
                    own[k][l] += terms[k] * terms[l];
                }
            }
        }
        return List.copyOf(sums.values());
    }

    /** Of the methods and then the truth, times the number of lesions. */
    private double[][] covariance(List<double[][]> moments) {
        int one = methods + 1;
        double[][] sum = new double[one + 1][one + 1];
        for (double[][] own : moments) {
            for (int k = 0; k <= one; k++) {
                for (int l = 0; l <= one; l++) {
                    sum[k][l] += own[k][l];
                }
            }
        }
        for (int k = 0; k < one; k++) {
            for (int l = 0; l < one; l++) {
                sum[k][l] -= sum[k][one] * sum[l][one] / sum[one][one];
            }
        }
        return sum;
    }
}
