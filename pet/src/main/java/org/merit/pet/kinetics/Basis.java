package org.merit.pet.kinetics;

import java.util.Arrays;

/**
 * A table of the input's frame means after convolution with exp(-beta t), shared by all the curves of a scan. Nodes are
 * evenly spaced in log(1 + beta T), T being the scan's length, and cubics between them are right to about 1e-9. A
 * <i>place</i> is a position in the table, from 0 to {@link #LAST}.
 */
final class Basis {
    /** The fastest exponential, per minute. A faster one cannot be told from blood. */
    static final double MOST_BETA = 5;

    static final int LAST = 504;

    /** The first search tries every place that is a multiple of this. */
    static final int STRIDE = 36;

    static final int COARSE = LAST / STRIDE + 1;

    final double[] roots;
    final double[] blood;
    final double bloodSquared;

    /** Dot products of the coarse rows with each other, and with the blood. */
    final double[][] gram = new double[COARSE][COARSE];

    final double[] withBlood = new double[COARSE];

    private final double lengthMin;
    private final double step;

    /** Place p is row p + 1, and there is a spare row at each end. */
    private final double[][] rows;

    private Basis(double lengthMin, double[][] rows, double[] blood, double[] roots) {
        this.lengthMin = lengthMin;
        this.step = step(lengthMin);
        this.rows = rows;
        this.blood = blood;
        this.roots = roots;
        bloodSquared = dot(blood, blood);
        for (int i = 0; i < COARSE; i++) {
            withBlood[i] = dot(coarse(i), blood);
            for (int j = 0; j < COARSE; j++) {
                gram[i][j] = dot(coarse(i), coarse(j));
            }
        }
    }

    static Basis of(Blood blood, Frames frames) {
        double length = Math.max(1, frames.endMin());
        double[][] rows = new double[LAST + 3][];
        Arrays.setAll(
                rows,
                row -> blood.plasma().convolvedMeans(frames, StrictMath.expm1((row - 1) * step(length)) / length));
        return new Basis(length, rows, blood.whole().means(frames), frames.each(frame -> 1));
    }

    /** The table with each frame scaled by the root of its weight, which makes the fit an ordinary one. */
    Basis weighted(double[] weights) {
        double[] factors = Arrays.stream(weights).map(Math::sqrt).toArray();
        return new Basis(
                lengthMin,
                Arrays.stream(rows).map(row -> times(row, factors)).toArray(double[][]::new),
                times(blood, factors),
                factors);
    }

    double beta(double place) {
        return Math.min(MOST_BETA, StrictMath.expm1(place * step) / lengthMin);
    }

    double[] coarse(int node) {
        return rows[node * STRIDE + 1];
    }

    /** The row at a place. */
    void values(double place, double[] into) {
        int row = Math.min((int) place, LAST - 1);
        double t = place - row;
        double inner = t * (t - 1) / 6;
        double outer = (t + 1) * (t - 2) / 2;
        blend(row, -inner * (t - 2), outer * (t - 1), -outer * t, inner * (t + 1), into);
    }

    /** The row's derivative by the place. */
    void slopes(double place, double[] into) {
        int row = Math.min((int) place, LAST - 1);
        double t = place - row;
        double s = t * t / 2;
        blend(row, t - s - 1.0 / 3, 3 * s - 2 * t - 0.5, 1 + t - 3 * s, s - 1.0 / 6, into);
    }

    static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int n = 0; n < a.length; n++) {
            sum += a[n] * b[n];
        }
        return sum;
    }

    private void blend(int row, double w0, double w1, double w2, double w3, double[] into) {
        double[] r0 = rows[row];
        double[] r1 = rows[row + 1];
        double[] r2 = rows[row + 2];
        double[] r3 = rows[row + 3];
        for (int n = 0; n < into.length; n++) {
            into[n] = w0 * r0[n] + w1 * r1[n] + w2 * r2[n] + w3 * r3[n];
        }
    }

    private static double step(double lengthMin) {
        return StrictMath.log1p(MOST_BETA * lengthMin) / LAST;
    }

    static double[] times(double[] values, double[] factors) {
        double[] product = new double[values.length];
        Arrays.setAll(product, n -> values[n] * factors[n]);
        return product;
    }
}
