package org.merit.stats.concordance;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.stats.Estimate;
import org.merit.stats.SignedRankSum;

/**
 * The median of the Walsh averages (dᵢ + dⱼ) / 2, i ≤ j, with the interval that inverts the signed-rank test. Ties make
 * it cover more than 95%. The averages are counted, never stored.
 */
final class HodgesLehmann {
    private HodgesLehmann() {}

    static Estimate of(double[] differences) {
        double[] sorted = Arrays.stream(differences).sorted().toArray();
        int n = sorted.length;
        long count = (long) n * (n + 1) / 2;
        double median = (average(sorted, (count + 1) / 2) + average(sorted, count / 2 + 1)) / 2;
        long rank = lowerRank(n, count);
        return rank == 0
                ? Estimate.alone(median, n, "an interval needs 6 or more patients")
                : Estimate.between(median, average(sorted, rank), average(sorted, count + 1 - rank), n);
    }

    /** The least sum of ranks whose lower tail holds 2.5%. */
    private static long lowerRank(int n, long count) {
        if (n > Wilcoxon.MOST_EXACT) {
            return (long) Math.ceil(count / 2.0 - 0.5 - Estimate.Z * Math.sqrt(count * (2.0 * n + 1) / 12));
        }
        double[] chances = SignedRankSum.chances(IntStream.rangeClosed(1, n).toArray(), (int) count / 2);
        int sum = 0;
        double tail = chances[0];
        while (tail < 0.025) {
            tail += chances[++sum];
        }
        return sum;
    }

    /** The average at a rank from 1, by bisection over the doubles in their order. */
    private static double average(double[] sorted, long rank) {
        long low = flip(Double.doubleToLongBits(sorted[0]));
        long high = flip(Double.doubleToLongBits(sorted[sorted.length - 1]));
        while (low < high) {
            long middle = (low & high) + ((low ^ high) >> 1);
            if (atMost(sorted, Double.longBitsToDouble(flip(middle))) >= rank) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return Double.longBitsToDouble(flip(low)) + 0.0;
    }

    /** Turns a double's bits into a long of the same order, and back. */
    private static long flip(long bits) {
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }

    private static long atMost(double[] sorted, double limit) {
        long count = 0;
        int j = sorted.length - 1;
        for (int i = 0; i <= j; i++) {
            while (j >= i && (sorted[i] + sorted[j]) / 2 > limit) {
                j--;
            }
            count += j - i + 1;
        }
        return count;
    }
}
