package org.merit.learn.iqt;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the split of a node with the lowest cost, W_L ln s_L² + W_R ln s_R², where W is a side's weight and s² the
 * residual variance of its own linear fit. The search fits the node's residuals to the folded patches of at most
 * 6,000 examples. Each feature is tried at 16 quantiles, and the best one twice more, ever more finely.
 */
final class SplitSearch {
    private static final int MOST = 6000;
    private static final int STEPS = 16;

    /** Examples whose feature is below the threshold go left. */
    record Split(int feature, float threshold) {
        boolean isLeft(Example example) {
            return example.features[feature] < threshold;
        }
    }

    private record Candidate(Split split, int position, double cost) {}

    private final Example[] examples;
    private final double[] residuals;
    private final Moments total;
    private final int least;
    private final double varianceFloor;

    /** The node's examples must be in random order. Each side is to get about {@code leastInLeaf} of them or more. */
    SplitSearch(List<Example> node, double[] coefficients, int leastInLeaf, double varianceFloor) {
        examples = node.subList(0, Math.min(MOST, node.size())).toArray(Example[]::new);
        residuals = Arrays.stream(examples)
                .mapToDouble(e -> e.residual(coefficients))
                .toArray();
        int inputs = examples[0].folded.length;
        total = new Moments(inputs);
        for (int n = 0; n < examples.length; n++) {
            total.add(examples[n].folded, residuals[n], examples[n].root);
        }
        double margin = examples.length < node.size() ? 1.25 : 1;
        least = (int) Math.max(4 * inputs, margin * leastInLeaf * examples.length / node.size());
        this.varianceFloor = varianceFloor;
    }

    @Nullable
    Split best(int[] features) {
        int last = examples.length - least;
        Candidate best = null;
        for (int n = 0; n < features.length && least <= last; n++) {
            best = scan(features[n], least, last, best);
        }
        int step = (last - least) / STEPS;
        for (int pass = 0; pass < 2 && best != null; pass++) {
            best = scan(
                    best.split.feature,
                    Math.max(least, best.position - step),
                    Math.min(last, best.position + step),
                    best);
            step = 2 * step / STEPS + 1;
        }
        return best == null ? null : best.split;
    }

    /** Tries even steps between two numbers of examples on the left, and gives the best candidate so far. */
    private @Nullable Candidate scan(int feature, int first, int last, @Nullable Candidate before) {
        int[] order = order(feature);
        Moments left = new Moments(examples[0].folded.length);
        Candidate best = before;
        int added = 0;
        for (int step = 0; step <= STEPS; step++) {
            int position = first + (last - first) * step / STEPS;
            for (; added < position; added++) {
                Example example = examples[order[added]];
                left.add(example.folded, residuals[order[added]], example.root);
            }
            float threshold = examples[order[position]].features[feature];
            if (examples[order[position - 1]].features[feature] < threshold) {
                double cost = cost(left) + cost(total.minus(left));
                if (best == null || cost < best.cost) {
                    best = new Candidate(new Split(feature, threshold), position, cost);
                }
            }
        }
        return best;
    }

    private double cost(Moments side) {
        return side.weight() * StrictMath.log(Math.max(side.variance(), varianceFloor));
    }

    private int[] order(int feature) {
        long[] keys = new long[examples.length];
        for (int n = 0; n < keys.length; n++) {
            int bits = Float.floatToIntBits(examples[n].features[feature]);
            keys[n] = (long) (bits < 0 ? bits ^ Integer.MAX_VALUE : bits) << 32 | n;
        }
        Arrays.sort(keys);
        return IntStream.range(0, keys.length).map(n -> (int) keys[n]).toArray();
    }
}
