package org.merit.stats;

import java.util.Arrays;

/** The distribution of a sum of ranks, each taken on the toss of a coin. */
public final class SignedRankSum {
    private SignedRankSum() {}

    /** The two-sided p of the sum of some of these ranks. */
    public static double exactP(int[] ranks, int sum) {
        int nearerTail = Math.min(sum, Arrays.stream(ranks).sum() - sum);
        return Math.min(1, 2 * Arrays.stream(chances(ranks, nearerTail)).sum());
    }

    /** The chance of each sum from 0 to the limit. */
    public static double[] chances(int[] ranks, int limit) {
        double[] chances = new double[limit + 1];
        chances[0] = 1;
        for (int rank : ranks) {
            for (int sum = limit; sum >= 0; sum--) {
                chances[sum] = (chances[sum] + (sum >= rank ? chances[sum - rank] : 0)) / 2;
            }
        }
        return chances;
    }
}
