package org.merit.pet.phantom;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.merit.core.image.Grid;

/** A guess at the outline of a body from its labels alone: their convex hull in each slice, smoothed along z and widened. */
final class Envelope {
    /** How far the skin is taken to lie beyond the outermost labels, which are usually ribs and muscles. */
    static final double MARGIN_MM = 20;

    private static final double SMOOTHING_MM = 30;
    private static final int DIRECTIONS = 48;
    private static final double[] COS = IntStream.range(0, DIRECTIONS)
            .mapToDouble(n -> StrictMath.cos(angle(n)))
            .toArray();
    private static final double[] SIN = IntStream.range(0, DIRECTIONS)
            .mapToDouble(n -> StrictMath.sin(angle(n)))
            .toArray();

    private Envelope() {}

    /** The grid's voxels must be cubes. */
    static boolean[] around(boolean[] labelled, Grid grid) {
        int reach = (int) (SMOOTHING_MM / grid.spacingMm(2));
        double[][] hulls = IntStream.range(0, grid.nz())
                .mapToObj(k -> hull(labelled, grid, k))
                .toArray(double[][]::new);
        // The mean of running maxima is smooth, and never falls inside the slice's own hull.
        double[][] smooth = running(running(hulls, reach, DoubleStream::max), reach, DoubleStream::average);
        boolean[] body = new boolean[labelled.length];
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                double from = 0;
                double to = grid.nx();
                for (int n = 0; n < DIRECTIONS; n++) {
                    double limit = (smooth[k][n] + MARGIN_MM / grid.spacingMm(0) - j * SIN[n]) / COS[n];
                    from = COS[n] < 0 ? Math.max(from, Math.ceil(limit)) : from;
                    to = COS[n] > 0 ? Math.min(to, Math.floor(limit) + 1) : to;
                }
                if (from < to) {
                    Arrays.fill(body, grid.index((int) from, j, k), grid.index((int) to, j, k), true);
                }
            }
        }
        return body;
    }

    /** How far the labels of a slice reach in each direction, in voxels: minus infinity if it has none. */
    private static double[] hull(boolean[] labelled, Grid grid, int k) {
        double[] reach = new double[DIRECTIONS];
        Arrays.fill(reach, Double.NEGATIVE_INFINITY);
        for (int j = 0; j < grid.ny(); j++) {
            int first = -1;
            int last = -1;
            for (int i = 0; i < grid.nx(); i++) {
                if (labelled[grid.index(i, j, k)]) {
                    first = first < 0 ? i : first;
                    last = i;
                }
            }
            for (int n = 0; n < DIRECTIONS && last >= 0; n++) {
                reach[n] = Math.max(reach[n], (COS[n] > 0 ? last : first) * COS[n] + j * SIN[n]);
            }
        }
        return reach;
    }

    private static double[][] running(double[][] hulls, int reach, Function<DoubleStream, OptionalDouble> summary) {
        double[][] result = new double[hulls.length][DIRECTIONS];
        for (int k = 0; k < hulls.length; k++) {
            double[][] window =
                    Arrays.copyOfRange(hulls, Math.max(0, k - reach), Math.min(hulls.length, k + reach + 1));
            Arrays.setAll(
                    result[k],
                    n -> summary.apply(Arrays.stream(window)
                                    .mapToDouble(hull -> hull[n])
                                    .filter(Double::isFinite))
                            .orElse(Double.NEGATIVE_INFINITY));
        }
        return result;
    }

    /** Half steps keep every direction off the y axis, whose cosine is 0. */
    private static double angle(int direction) {
        return 2 * Math.PI * (direction + 0.5) / DIRECTIONS;
    }
}
