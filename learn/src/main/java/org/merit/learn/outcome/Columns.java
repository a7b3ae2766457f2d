package org.merit.learn.outcome;

import java.util.Arrays;
import org.merit.stats.Matrices;
import org.merit.stats.Numbers;

/** Arithmetic on many columns of features, with no boxing, since every fold repeats it. */
final class Columns {
    private Columns() {}

    /** Each value's (rank − ½) / n, where ties share their mean rank. The mean is ½. */
    static double[] percentiles(double[] values) {
        double[] percentiles = Numbers.ranks(values);
        Arrays.setAll(percentiles, i -> percentiles[i] / values.length);
        return percentiles;
    }

    /** Centred ranks of length 1, so that the dot product of two is Spearman's correlation. Zeros if all tie.
     * An undefined value counts as the median. */
    static double[] unitRanks(double[] values) {
        double[] defined = defined(values);
        double median = defined.length == values.length || defined.length == 0 ? 0 : Numbers.median(defined);
        double[] filled = new double[values.length];
        Arrays.setAll(filled, i -> Double.isNaN(values[i]) ? median : values[i]);
        double[] ranks = percentiles(filled);
        Arrays.setAll(ranks, i -> ranks[i] - 0.5);
        double length = Math.sqrt(Matrices.dot(ranks, ranks));
        Arrays.setAll(ranks, i -> length == 0 ? 0 : ranks[i] / length);
        return ranks;
    }

    static double[] defined(double[] values) {
        double[] defined = new double[values.length];
        int count = 0;
        for (double value : values) {
            defined[count] = value;
            count += Double.isNaN(value) ? 0 : 1;
        }
        return Arrays.copyOf(defined, count);
    }

    /** Columns as rows, or rows as columns. Each array has this length. */
    static double[][] transposed(double[][] arrays, int length) {
        double[][] turned = new double[length][arrays.length];
        for (int i = 0; i < arrays.length; i++) {
            for (int j = 0; j < length; j++) {
                turned[j][i] = arrays[i][j];
            }
        }
        return turned;
    }
}
