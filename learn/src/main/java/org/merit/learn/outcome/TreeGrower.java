package org.merit.learn.outcome;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Grows regression trees on bootstrap samples (Breiman 2001). A node tries √p features and takes the cut that most
 * lowers the sum of squares, which for a response of 0 or 1 is the cut that most lowers Gini's impurity.
 */
final class TreeGrower {
    private final double[][] rows;
    private final double[] response;
    private final int leaf;
    private final UniformRandomProvider random;
    /** By feature and row: the rank above the row's number, so that sorting these orders the rows. */
    private final long[][] keys;

    private final int[] candidates;
    private final int[] sample;
    private final long[] sorted;
    private final int[] feature;
    private final double[] value;
    private final int[] right;
    private int nodes;

    TreeGrower(double[][] rows, double[] response, int leaf, UniformRandomProvider random) {
        this.rows = rows;
        this.response = response;
        this.leaf = leaf;
        this.random = random;
        int n = rows.length;
        candidates = IntStream.range(0, rows[0].length).toArray();
        keys = new long[candidates.length][n];
        for (int j : candidates) {
            double[] ranks = Columns.percentiles(
                    Arrays.stream(rows).mapToDouble(row -> row[j]).toArray());
            Arrays.setAll(keys[j], i -> Math.round(2 * n * ranks[i]) << Integer.SIZE | i);
        }
        sample = new int[n];
        sorted = new long[n];
        feature = new int[2 * n];
        value = new double[2 * n];
        right = new int[2 * n];
    }

    Tree next() {
        Arrays.setAll(sample, i -> random.nextInt(sample.length));
        nodes = 0;
        grow(0, sample.length);
        return new Tree(Arrays.copyOf(feature, nodes), Arrays.copyOf(value, nodes), Arrays.copyOf(right, nodes));
    }

    private void grow(int from, int to) {
        int node = nodes++;
        double total = 0;
        boolean pure = true;
        for (int i = from; i < to; i++) {
            total += response[sample[i]];
            pure &= response[sample[i]] == response[sample[from]];
        }
        feature[node] = -1;
        value[node] = total / (to - from);
        right[node] = 0;
        int cut = pure || to - from < 2 * leaf ? -1 : split(node, from, to, total);
        if (cut >= 0) {
            grow(from, cut);
            right[node] = nodes;
            grow(cut, to);
        }
    }

    /** Sets the node's test and orders its rows by it. Gives where the right child's rows start, or −1. */
    private int split(int node, int from, int to, double total) {
        int cut = -1;
        double best = total * total / (to - from);
        for (int tried = 0; tried < (int) Math.sqrt(candidates.length); tried++) {
            int j = draw(tried);
            for (int i = from; i < to; i++) {
                sorted[i] = keys[j][sample[i]];
            }
            Arrays.sort(sorted, from, to);
            double left = 0;
            for (int i = from + 1; i <= to - leaf; i++) {
                left += response[(int) sorted[i - 1]];
                double gain = left * left / (i - from) + (total - left) * (total - left) / (to - i);
                if (gain > best && i - from >= leaf && sorted[i] >> Integer.SIZE != sorted[i - 1] >> Integer.SIZE) {
                    best = gain;
                    cut = i;
                    feature[node] = j;
                    value[node] = (rows[(int) sorted[i - 1]][j] + rows[(int) sorted[i]][j]) / 2;
                }
            }
            for (int i = from; i < to && feature[node] == j; i++) {
                sample[i] = (int) sorted[i];
            }
        }
        return cut;
    }

    /** A feature that this node has not tried. */
    private int draw(int tried) {
        int place = random.nextInt(tried, candidates.length);
        int drawn = candidates[place];
        candidates[place] = candidates[tried];
        candidates[tried] = drawn;
        return drawn;
    }
}
