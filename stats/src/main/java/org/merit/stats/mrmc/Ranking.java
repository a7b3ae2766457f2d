package org.merit.stats.mrmc;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.stats.figure.Placements;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Reading;

/** One reading's cases in the order of their ratings. */
final class Ranking {
    final Reading reading;
    final Placements placements;

    /** By case, its rating's place among the distinct ratings, from 0; -1 if it was not read. */
    private final int[] ranks;

    /** The cases that were read, from the lowest rating up. */
    private final int[] order;

    private final int levels;

    Ranking(Reading reading) {
        this.reading = reading;
        placements = new Placements(reading);
        int[] read =
                IntStream.range(0, reading.cases().size()).filter(reading::read).toArray();
        double[] distinct =
                Arrays.stream(read).mapToDouble(reading::rating).sorted().toArray();
        int count = 0;
        for (double rating : distinct) {
            if (count == 0 || rating != distinct[count - 1]) {
                distinct[count++] = rating;
            }
        }
        levels = count;
        ranks = new int[reading.cases().size()];
        Arrays.fill(ranks, -1);
        long[] keys = new long[read.length];
        for (int n = 0; n < read.length; n++) {
            ranks[read[n]] = Arrays.binarySearch(distinct, 0, levels, reading.rating(read[n]));
            keys[n] = ((long) ranks[read[n]] << 32) | read[n];
        }
        order = Arrays.stream(keys).sorted().mapToInt(key -> (int) key).toArray();
    }

    /**
     * The sum of psi here times psi there, over the pairs of a normal and a diseased case that both read. It climbs
     * this ranking while a Fenwick tree counts the normal cases passed by their rank in the other. Asking before and
     * after the normal cases of each rating are added gives ties their half.
     */
    double jointWins(Ranking other) {
        Cases cases = reading.cases();
        int[] tree = new int[other.levels + 1];
        long quarters = 0;
        int from = 0;
        while (from < order.length) {
            int to = from + 1;
            while (to < order.length && ranks[order[to]] == ranks[order[from]]) {
                to++;
            }
            long before = halves(from, to, other, tree);
            boolean added = false;
            for (int n = from; n < to; n++) {
                int rank = other.ranks[order[n]];
                if (rank >= 0 && !cases.diseased(order[n])) {
                    added = true;
                    for (int node = rank + 1; node < tree.length; node += node & -node) {
                        tree[node]++;
                    }
                }
            }
            quarters += before + (added ? halves(from, to, other, tree) : before);
            from = to;
        }
        return quarters / 4.0;
    }

    /** Twice the other's psi, summed over the tree's cases and the diseased ones in this stretch of the order. */
    private long halves(int from, int to, Ranking other, int[] tree) {
        long sum = 0;
        for (int n = from; n < to; n++) {
            int rank = other.ranks[order[n]];
            if (rank >= 0 && reading.cases().diseased(order[n])) {
                sum += below(tree, rank) + below(tree, rank + 1);
            }
        }
        return sum;
    }

    private static long below(int[] tree, int rank) {
        long count = 0;
        for (int node = rank; node > 0; node -= node & -node) {
            count += tree[node];
        }
        return count;
    }
}
