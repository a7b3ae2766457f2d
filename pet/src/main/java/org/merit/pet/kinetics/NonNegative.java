package org.merit.pet.kinetics;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Least squares with amounts that cannot be negative, by Lawson and Hanson's active set. */
final class NonNegative {
    private NonNegative() {}

    /** The least sum of squares. */
    static double rss(List<double[]> columns, double[] target) {
        double[] amounts = new double[columns.size()];
        double[] residual = target;
        double least = 1e-9 * Math.sqrt(Basis.dot(target, target));
        for (int round = 0; round < 3 * amounts.length; round++) {
            int next = -1;
            double steepest = least;
            for (int j = 0; j < amounts.length; j++) {
                double[] column = columns.get(j);
                double slope = Basis.dot(column, residual) / Math.sqrt(Basis.dot(column, column));
                if (amounts[j] == 0 && slope > steepest) {
                    steepest = slope;
                    next = j;
                }
            }
            if (next < 0) {
                break;
            }
            amounts[next] = Double.MIN_NORMAL;
            settle(columns, target, amounts);
            residual = target.clone();
            for (int j = 0; j < amounts.length; j++) {
                for (int n = 0; n < residual.length; n++) {
                    residual[n] -= amounts[j] * columns.get(j)[n];
                }
            }
        }
        return Basis.dot(residual, residual);
    }

    /** Moves towards the best fit of the columns in use, dropping each whose amount reaches 0 on the way. */
    private static void settle(List<double[]> columns, double[] target, double[] amounts) {
        int dropped;
        do {
            int[] used = IntStream.range(0, amounts.length)
                    .filter(j -> amounts[j] > 0)
                    .toArray();
            double[] free = Columns.damped(
                            Arrays.stream(used).mapToObj(columns::get).toArray(double[][]::new), 1e-20)
                    .solve(target);
            double along = 1;
            dropped = -1;
            for (int j = 0; j < used.length; j++) {
                double toZero = amounts[used[j]] / (amounts[used[j]] - free[j]);
                if (free[j] <= 0 && toZero <= along) {
                    along = toZero;
                    dropped = j;
                }
            }
            for (int j = 0; j < used.length; j++) {
                amounts[used[j]] =
                        j == dropped ? 0 : Math.max(0, amounts[used[j]] + along * (free[j] - amounts[used[j]]));
            }
        } while (dropped >= 0);
    }
}
