package org.merit.measure.radiomics.texture;

import java.util.List;

/**
 * The symmetric co-occurrence matrix and its features (Haralick et al., 1973, as IBSI-1 defines them). Only its upper
 * triangle is stored, and most features come from the distributions of i, i + j and |i - j|. By symmetry both HXY1 and HXY2
 * of the information correlations are twice the marginal entropy. With one level, the correlation and the first information
 * correlation are 0/0.
 */
final class Cooccurrence {
    static final List<String> NAMES = List.of(("joint_max joint_avg joint_var joint_entr diff_avg diff_var diff_entr"
                    + " sum_avg sum_var sum_entr energy contrast dissimilarity inv_diff inv_diff_norm inv_diff_mom"
                    + " inv_diff_mom_norm inv_var corr auto_corr clust_tend clust_shade clust_prom info_corr1 info_corr2")
            .split(" "));

    private Cooccurrence() {}

    /** How many pairs have each lower level (the row) and higher level. The box's margin covers the distance. */
    static Cells matrix(LevelBox box, int distance, Part part) {
        int[] cells = box.cells();
        int[] places = box.places();
        int[] levels = box.levels();
        int[] steps = box.steps();
        Tally tally = new Tally(box.levelCount(), box.levelCount(), part.visits());
        for (int d = 0; d < part.directions(); d++) {
            int offset = distance * steps[part.firstDirection() + d];
            for (int v = part.from(); v < part.to(); v++) {
                int other = cells[places[v] + offset];
                tally.add(Math.min(levels[v], other), Math.max(levels[v], other), 1);
            }
        }
        return tally.cells();
    }

    /** In the order of {@link #NAMES}; none if there is no pair. */
    static double[] features(Cells pairs, int levelCount) {
        if (pairs.size() == 0) {
            return new double[0];
        }
        int top = pairs.lastColumn();
        long[] byLevel = new long[top + 1];
        long[] byDifference = new long[top];
        long[] bySum = new long[2 * top + 1];
        long largest = 0;
        double squares = 0;
        double products = 0;
        for (int c = 0; c < pairs.size(); c++) {
            int i = pairs.rows()[c];
            int j = pairs.columns()[c];
            long count = pairs.counts()[c];
            byLevel[i] += count;
            byLevel[j] += count;
            byDifference[j - i] += count;
            bySum[i + j] += count;
            long cell = i == j ? 2 * count : count;
            largest = Math.max(largest, cell);
            squares += 2.0 * count * cell;
            products += (double) count * i * j;
        }
        Distribution level = new Distribution(byLevel);
        Distribution difference = new Distribution(byDifference);
        Distribution sum = new Distribution(bySum);
        double n = level.total();
        // A pair of unlike levels is shared between two cells, which adds one bit.
        double entropy = new Distribution(pairs.counts()).entropy() + (n - 2 * byDifference[0]) / n;
        double information = Math.max(0, 2 * level.entropy() - entropy);
        double contrast = difference.meanOf(k -> k * k);
        double centre = sum.mean();
        double range = levelCount;
        return new double[] {
            largest / n,
            level.mean(),
            level.variance(),
            entropy,
            difference.mean(),
            difference.variance(),
            difference.entropy(),
            centre,
            sum.variance(),
            sum.entropy(),
            squares / n / n,
            contrast,
            difference.mean(),
            difference.meanOf(k -> 1 / (1 + k)),
            difference.meanOf(k -> 1 / (1 + k / range)),
            difference.meanOf(k -> 1 / (1 + k * k)),
            difference.meanOf(k -> 1 / (1 + k * k / (range * range))),
            difference.meanOf(k -> k == 0 ? 0 : 1 / (k * k)),
            1 - contrast / (2 * level.variance()),
            2 * products / n,
            sum.variance(),
            sum.meanOf(k -> square(k - centre) * (k - centre)),
            sum.meanOf(k -> square(square(k - centre))),
            (0 - information) / level.entropy(),
            Math.sqrt(-Math.expm1(-2 * information))
        };
    }

    private static double square(double x) {
        return x * x;
    }
}
