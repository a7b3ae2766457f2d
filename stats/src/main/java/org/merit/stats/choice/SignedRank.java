package org.merit.stats.choice;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.stats.SignedRankSum;

/**
 * Wilcoxon's signed-rank test of paired proportions. Pairs that lack a side are left out, zero differences are dropped,
 * and tied ones share their mean rank. Differences are compared as exact fractions, since 0.8 − 0.7 and 0.3 − 0.2 differ
 * in floating point. The two-sided p is exact given the ranks, ties included.
 *
 * @param pairs how many have both sides
 * @param nonZero how many of those differ
 * @param statistic the sum of the ranks where the first is greater
 * @param p 1 if no pair differs, and NaN if there are no pairs
 */
public record SignedRank(int pairs, int nonZero, double statistic, double p) {
    public static SignedRank of(List<Score> first, List<Score> second) {
        List<Difference> all = IntStream.range(0, first.size())
                .filter(i -> first.get(i).trials() > 0 && second.get(i).trials() > 0)
                .mapToObj(i -> Difference.of(first.get(i), second.get(i)))
                .toList();
        List<Difference> differences =
                all.stream().filter(one -> one.numerator() != 0).toList();
        // Twice a mean rank is a whole number.
        int[] doubledRanks = differences.stream()
                .mapToInt(one -> 1
                        + differences.stream()
                                .mapToInt(other -> 1 + one.compareSize(other))
                                .sum())
                .toArray();
        int positive = IntStream.range(0, doubledRanks.length)
                .filter(i -> differences.get(i).numerator() > 0)
                .map(i -> doubledRanks[i])
                .sum();
        double p = all.isEmpty() ? Double.NaN : SignedRankSum.exactP(doubledRanks, positive);
        return new SignedRank(all.size(), differences.size(), positive / 2.0, p);
    }

    /** The least p that any outcome over these pairs could give. */
    public double leastP() {
        return Math.min(1, Math.pow(2, 1.0 - pairs));
    }

    private record Difference(long numerator, long denominator) {
        static Difference of(Score a, Score b) {
            return new Difference(
                    (long) a.correct() * b.trials() - (long) b.correct() * a.trials(), (long) a.trials() * b.trials());
        }

        /** −1, 0 or 1, whatever the signs. */
        int compareSize(Difference other) {
            return sizeTimes(other.denominator).compareTo(other.sizeTimes(denominator));
        }

        private BigInteger sizeTimes(long factor) {
            return BigInteger.valueOf(Math.abs(numerator)).multiply(BigInteger.valueOf(factor));
        }
    }
}
