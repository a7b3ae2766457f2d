package org.merit.stats.accuracy;

import java.util.Arrays;
import org.merit.stats.Numbers;

/**
 * The two-way analysis of variance of a complete table with one value a cell, and two or more rows and columns.
 * A mean square that rounding alone could give is exactly zero.
 */
record MeanSquares(double columns, double residual) {
    static MeanSquares of(double[][] table) {
        int n = table.length;
        int k = table[0].length;
        double[][] deviations = Arrays.stream(table).map(MeanSquares::centred).toArray(double[][]::new);
        double columns = 0;
        double residual = 0;
        for (int j = 0; j < k; j++) {
            int at = j;
            double mean = Arrays.stream(deviations).mapToDouble(row -> row[at]).sum() / n;
            columns += n * mean * mean;
            for (double[] row : deviations) {
                residual += (row[j] - mean) * (row[j] - mean);
            }
        }
        double size = Arrays.stream(table).mapToDouble(Numbers::size).max().orElse(0);
        return new MeanSquares(clean(columns / (k - 1), size), clean(residual / (n - 1) / (k - 1), size));
    }

    static double clean(double meanSquare, double size) {
        return Numbers.isRounding(Math.sqrt(meanSquare), size) ? 0 : meanSquare;
    }

    private static double[] centred(double[] row) {
        double mean = Arrays.stream(row).map(value -> value - row[0]).sum() / row.length;
        return Arrays.stream(row).map(value -> value - row[0] - mean).toArray();
    }
}
