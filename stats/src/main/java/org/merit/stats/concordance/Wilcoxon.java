package org.merit.stats.concordance;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.merit.stats.Estimate;
import org.merit.stats.PatientMoments;
import org.merit.stats.SignedRankSum;

/**
 * Wilcoxon's signed-rank test of y − x, on each patient's mean difference. Zeros are dropped and ties share their mean
 * rank; both are judged to within rounding, since 0.8 − 0.7 and 0.3 − 0.2 differ in floating point.
 *
 * @param nonZero how many patients differ
 * @param statistic the sum of the ranks where y is greater
 * @param p two-sided; 1 if no patient differs, and NaN if there are none
 * @param exact whether p is exact given the ranks, ties included, and not from the normal approximation
 * @param shift the Hodges-Lehmann estimate of y − x, for which zeros are kept
 */
public record Wilcoxon(int patients, int nonZero, double statistic, double p, boolean exact, Estimate shift) {
    static final int MOST_EXACT = 300;

    public static Wilcoxon of(Pairs pairs) {
        double[][] all = PatientMoments.byPatient(pairs.patients, i ->
                new double[] {pairs.y[i] - pairs.x[i], 2 * (Math.ulp(pairs.x[i]) + Math.ulp(pairs.y[i]))});
        if (all.length == 0) {
            return new Wilcoxon(0, 0, Double.NaN, Double.NaN, true, Estimate.undefined(Pairs.NONE));
        }
        double[][] differing =
                Arrays.stream(all).filter(one -> Math.abs(one[0]) > one[1]).toArray(double[][]::new);
        int[] ranks = Ranks.doubled(
                Arrays.stream(differing).mapToDouble(one -> Math.abs(one[0])).toArray(), i -> differing[i][1]);
        long positive = IntStream.range(0, ranks.length)
                .filter(i -> differing[i][0] > 0)
                .mapToLong(i -> ranks[i])
                .sum();
        boolean exact = ranks.length <= MOST_EXACT;
        return new Wilcoxon(
                all.length,
                ranks.length,
                positive / 2.0,
                exact ? SignedRankSum.exactP(ranks, (int) positive) : approximateP(ranks, positive),
                exact,
                HodgesLehmann.of(Arrays.stream(all).mapToDouble(one -> one[0]).toArray()));
    }

    /** With the corrections for ties and for continuity. */
    private static double approximateP(int[] doubledRanks, long sum) {
        double mean = Arrays.stream(doubledRanks).asDoubleStream().sum() / 2;
        double sd = Math.sqrt(Arrays.stream(doubledRanks)
                        .mapToDouble(rank -> (double) rank * rank)
                        .sum())
                / 2;
        return Math.min(1, 2 * NormalDistribution.of(0, sd).survivalProbability(Math.abs(sum - mean) - 1));
    }
}
