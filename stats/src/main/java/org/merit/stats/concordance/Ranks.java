package org.merit.stats.concordance;

import java.util.Comparator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Ranks from 1, where ties share their mean rank. They are doubled, which makes them whole numbers. */
final class Ranks {
    private Ranks() {}

    /** Two values tie if they differ by no more than the sum of their slacks. */
    static int[] doubled(double[] values, IntToDoubleFunction slack) {
        int[] order = IntStream.range(0, values.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> values[i]))
                .mapToInt(i -> i)
                .toArray();
        int[] ranks = new int[values.length];
        int start = 0;
        while (start < order.length) {
            int first = order[start];
            int end = start + 1;
            while (end < order.length
                    && values[order[end]] - values[first]
                            <= slack.applyAsDouble(first) + slack.applyAsDouble(order[end])) {
                end++;
            }
            for (int at = start; at < end; at++) {
                ranks[order[at]] = start + end + 1;
            }
            start = end;
        }
        return ranks;
    }

    /** Whether Spearman's correlation is above zero. */
    static boolean riseTogether(double[] x, double[] y) {
        int[] a = doubled(x, i -> 0);
        int[] b = doubled(y, i -> 0);
        long centre = x.length + 1L;
        return IntStream.range(0, x.length)
                        .mapToLong(i -> (a[i] - centre) * (b[i] - centre))
                        .sum()
                > 0;
    }
}
