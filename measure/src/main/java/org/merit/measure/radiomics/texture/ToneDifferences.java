package org.merit.measure.radiomics.texture;

import java.util.Arrays;
import java.util.List;

/**
 * The neighbourhood grey tone difference matrix and its features (Amadasun and King, 1989, as IBSI-1 defines them). For
 * each level i, n(i) voxels have a neighbour, and s(i) sums their differences from their neighbours' mean. The features' sums
 * over pairs of levels are rearranged so that none visits every pair. With one level, the coarseness is 1e6 and the rest are 0.
 */
final class ToneDifferences {
    static final List<String> NAMES = List.of("coarseness", "contrast", "busyness", "complexity", "strength");

    private static final double MAX_COARSENESS = 1e6;

    private ToneDifferences() {}

    /** In the order of {@link #NAMES}; none if no voxel has a neighbour. */
    static double[] features(LevelBox box, double[] differences, Part part) {
        int[] levels = box.levels();
        long[] n = new long[Cells.largest(levels, part.from(), part.to()) + 1];
        double[] s = new double[n.length];
        for (int v = part.from(); v < part.to(); v++) {
            if (!Double.isNaN(differences[v])) {
                n[levels[v]]++;
                s[levels[v]] += differences[v];
            }
        }
        int[] present = present(n);
        if (present.length == 0) {
            return new double[0];
        }
        Distribution level = new Distribution(n);
        double variance = level.variance();
        double total = 0;
        double weighted = 0;
        double spread = 0;
        for (int i : present) {
            total += s[i];
            weighted += n[i] * s[i];
            spread += variance + (i - level.mean()) * (i - level.mean());
        }
        boolean flat = present.length == 1;
        return new double[] {
            Math.min(MAX_COARSENESS, level.total() / weighted),
            flat ? 0 : 2 * variance / present.length / (present.length - 1) * total / level.total(),
            flat ? 0 : weighted / gaps(present, n),
            complexity(present, n, s) / level.total(),
            total == 0 ? 0 : 2 * spread / total
        };
    }

    private static int[] present(long[] n) {
        int[] present = new int[n.length];
        int size = 0;
        for (int i = 0; i < n.length; i++) {
            present[size] = i;
            size += Long.signum(n[i]);
        }
        return Arrays.copyOf(present, size);
    }

    /** The sum over ordered pairs of |i n(i) - j n(j)|, from the gaps between the sorted products. */
    private static double gaps(int[] present, long[] n) {
        long[] products = new long[present.length];
        Arrays.setAll(products, a -> present[a] * n[present[a]]);
        Arrays.sort(products);
        double sum = 0;
        for (int a = 1; a < products.length; a++) {
            sum += 2.0 * a * (products.length - a) * (products[a] - products[a - 1]);
        }
        return sum;
    }

    /**
     * The sum over ordered pairs of |i - j| (n(i) s(i) + n(j) s(j)) / (n(i) + n(j)). Levels with the same n share their
     * weights, so two sweeps serve them all; N voxels give fewer than √(2N) different n.
     */
    private static double complexity(int[] present, long[] n, double[] s) {
        long[] counts = new long[present.length];
        Arrays.setAll(counts, a -> n[present[a]]);
        Arrays.sort(counts);
        double sum = 0;
        for (int a = 0; a < counts.length; a++) {
            if (a == 0 || counts[a] != counts[a - 1]) {
                sum += counts[a] * (sweep(present, n, s, counts[a], true) + sweep(present, n, s, counts[a], false));
            }
        }
        return 2 * sum;
    }

    /** The sum of s(i) |i - j| / (count + n(j)) over the levels i that have that count, and the levels j met before i. */
    private static double sweep(int[] present, long[] n, double[] s, long count, boolean upwards) {
        double weight = 0;
        double moment = 0;
        double sum = 0;
        int previous = 0;
        for (int a = 0; a < present.length; a++) {
            int i = present[upwards ? a : present.length - 1 - a];
            moment += weight * Math.abs(i - previous);
            weight += 1.0 / (count + n[i]);
            sum += n[i] == count ? s[i] * moment : 0;
            previous = i;
        }
        return sum;
    }
}
