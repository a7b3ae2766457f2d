package org.merit.learn.outcome;

import java.util.stream.IntStream;

/**
 * A decision tree as arrays over its nodes, with the root first. A node's left child follows it directly.
 *
 * @param feature the feature that a node tests, or −1 for a leaf
 * @param value a leaf's score, or the threshold up to which a row goes left
 * @param right the right child
 */
public record Tree(int[] feature, double[] value, int[] right) {
    double score(double[] features) {
        int node = 0;
        while (feature[node] >= 0) {
            node = features[feature[node]] <= value[node] ? node + 1 : right[node];
        }
        return value[node];
    }

    /** Whether every path ends in a leaf and tests only so many features. */
    boolean takes(int features) {
        int nodes = feature.length;
        return nodes > 0
                && value.length == nodes
                && right.length == nodes
                && IntStream.range(0, nodes)
                        .allMatch(i -> feature[i] < 0 || (feature[i] < features && right[i] > i && right[i] < nodes));
    }
}
