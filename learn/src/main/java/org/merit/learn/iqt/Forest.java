package org.merit.learn.iqt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Trees laid out in arrays, for prediction. */
final class Forest {
    private static final int SLOT_BITS = 11;

    private final Features features;
    private final int size;
    /** A branch is named by its number, and a leaf by the complement of its own. */
    private final int[] roots;

    private final int[] feature;
    private final float[] threshold;
    private final int[] children;
    /** Each leaf's weights, and then its constant. */
    private final float[][] maps;

    private final double[] precision;
    private int branchCount;
    private int leafCount;

    Forest(List<Node> trees, int patch) {
        features = new Features(patch);
        size = patch * patch * patch;
        int leaves = leaves(trees).size();
        feature = new int[leaves];
        threshold = new float[leaves];
        children = new int[2 * leaves];
        maps = new float[leaves][size + 1];
        precision = new double[leaves];
        roots = new int[trees.size()];
        Arrays.setAll(roots, tree -> place(trees.get(tree)));
    }

    static List<Node.Leaf> leaves(List<Node> trees) {
        List<Node.Leaf> leaves = new ArrayList<>();
        for (Node tree : trees) {
            if (tree instanceof Node.Branch branch) {
                leaves.addAll(leaves(List.of(branch.left(), branch.right())));
            } else {
                leaves.add((Node.Leaf) tree);
            }
        }
        return leaves;
    }

    private int place(Node node) {
        if (node instanceof Node.Branch branch) {
            int at = branchCount++;
            feature[at] = branch.feature();
            threshold[at] = branch.threshold();
            children[2 * at] = place(branch.left());
            children[2 * at + 1] = place(branch.right());
            return at;
        }
        Node.Leaf leaf = (Node.Leaf) node;
        for (int n = 0; n < size; n++) {
            maps[leafCount][n] = leaf.weights().get(n);
        }
        maps[leafCount][size] = leaf.constant();
        precision[leafCount] = 1 / leaf.variance();
        return ~leafCount++;
    }

    Predictor predictor() {
        return new Predictor();
    }

    /** For one thread. It merges the maps of the leaves reached into one, and keeps the latest such maps. */
    final class Predictor {
        private final float[] measured = new float[Features.COUNT];
        private final int[] reached = new int[roots.length];
        private final int[][] keys = new int[1 << SLOT_BITS][roots.length];
        private final float[][] merged = new float[1 << SLOT_BITS][];

        float predict(float[] patch, float sliceNoise) {
            if (branchCount > 0) {
                features.measure(patch, sliceNoise, measured);
            }
            int hash = 0;
            for (int tree = 0; tree < roots.length; tree++) {
                int node = roots[tree];
                while (node >= 0) {
                    // The sign bit picks the child, with no jump to mispredict.
                    int below = Float.floatToRawIntBits(measured[feature[node]] - threshold[node] + 0f) >>> 31;
                    node = children[2 * node + 1 - below];
                }
                reached[tree] = node;
                hash = (hash + node) * 0x9E3779B1;
            }
            int slot = hash >>> (32 - SLOT_BITS);
            if (!Arrays.equals(keys[slot], reached)) {
                merge(slot);
            }
            return dot(merged[slot], patch);
        }

        private void merge(int slot) {
            if (keys[slot][0] == 0) {
                merged[slot] = new float[size + 1];
            }
            System.arraycopy(reached, 0, keys[slot], 0, reached.length);
            double total = 0;
            for (int leaf : reached) {
                total += precision[~leaf];
            }
            float[] map = merged[slot];
            Arrays.fill(map, 0);
            for (int leaf : reached) {
                float share = (float) (precision[~leaf] / total);
                float[] own = maps[~leaf];
                for (int n = 0; n < map.length; n++) {
                    map[n] += share * own[n];
                }
            }
        }

        private float dot(float[] map, float[] patch) {
            float sum = map[size];
            int n = 0;
            for (; n < size - 3; n += 4) {
                sum += (map[n] * patch[n] + map[n + 1] * patch[n + 1])
                        + (map[n + 2] * patch[n + 2] + map[n + 3] * patch[n + 3]);
            }
            for (; n < size; n++) {
                sum += map[n] * patch[n];
            }
            return sum;
        }
    }
}
