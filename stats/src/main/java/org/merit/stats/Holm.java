package org.merit.stats;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Holm's step-down adjustment (Scand J Statist 1979; 6:65), which holds under any dependence between the tests. */
public final class Holm {
    private Holm() {}

    /** The i-th smallest of m values is multiplied by m − i + 1, kept in order and capped at 1. NaN is no test. */
    public static double[] adjust(double... p) {
        List<Integer> order = IntStream.range(0, p.length)
                .filter(i -> !Double.isNaN(p[i]))
                .boxed()
                .sorted(Comparator.comparingDouble(i -> p[i]))
                .toList();
        double[] adjusted = p.clone();
        double highest = 0;
        for (int rank = 0; rank < order.size(); rank++) {
            highest = Math.max(highest, (order.size() - rank) * p[order.get(rank)]);
            adjusted[order.get(rank)] = Math.min(1, highest);
        }
        return adjusted;
    }
}
