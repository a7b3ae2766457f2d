package org.merit.learn.iqt;

import java.util.Arrays;

/**
 * A noise variance that follows the image: c times the mean of the 3³ voxels around, as counting gives. Each slice has
 * its own c, since a scanner's ends are noisier. It comes from the median over the body of (a − b)² / (mₐ + m_b), for
 * voxels a and b about 8 mm apart, beyond most of the noise's correlation, with local means m.
 *
 * <p>The median weights each pair by |a| + |b|. Where counts are few, they gather in spikes with next to nothing between
 * them, and a plain median would see only that nothing.
 */
final class NoiseLevel {
    private static final double LAG_MM = 8;
    /** The median of χ² with one degree of freedom. */
    private static final double MEDIAN_CHI_SQUARE = 0.454936423119573;

    private NoiseLevel() {}

    static void estimate(Box box, double spacingMm, float[] variance) {
        float[] values = box.values;
        int plane = box.plane();
        int[] cube = Patches.offsets(3, box.nx, box.ny);
        for (int v = cube[26]; v < values.length - cube[26]; v++) {
            float sum = 0;
            for (int offset : cube) {
                sum += values[v + offset];
            }
            variance[v] = Math.abs(sum) / 27;
        }
        int lag = (int) Math.max(1, Math.round(LAG_MM / spacingMm));
        double[] scale = new double[box.nz];
        long[] pairs = new long[plane];
        for (int n = 0; n < box.body.length; ) {
            int slice = box.body[n] / plane;
            int count = 0;
            for (; n < box.body.length && box.body[n] < (slice + 1) * plane; n++) {
                int v = box.body[n];
                if (n + lag >= box.body.length || box.body[n + lag] != v + lag) {
                    continue;
                }
                double difference = values[v] - values[v + lag];
                double level = variance[v] + variance[v + lag];
                if (level > 0) {
                    pairs[count++] = pair(
                            (float) (difference * difference / level), Math.abs(values[v]) + Math.abs(values[v + lag]));
                }
            }
            scale[slice] = count == 0 ? 0 : weightedMedian(pairs, count) / MEDIAN_CHI_SQUARE;
        }
        for (int slice = 0; slice < box.nz; slice++) {
            float own = (float) scale[box.margin + Patches.mirror(slice - box.margin, box.nz - 2 * box.margin)];
            for (int v = slice * plane; v < (slice + 1) * plane; v++) {
                variance[v] *= own;
            }
        }
    }

    /** A ratio above its weight. The bits of floats that are not negative sort as the floats do. */
    private static long pair(float ratio, float weight) {
        return (long) Float.floatToIntBits(ratio) << Integer.SIZE | Float.floatToIntBits(weight);
    }

    /** The lowest ratio that has half of the weight at or below it. */
    private static double weightedMedian(long[] pairs, int count) {
        Arrays.sort(pairs, 0, count);
        double half = 0;
        for (int n = 0; n < count; n++) {
            half += Float.intBitsToFloat((int) pairs[n]) / 2.0;
        }
        int at = 0;
        for (; at < count - 1; at++) {
            half -= Float.intBitsToFloat((int) pairs[at]);
            if (half <= 0) {
                break;
            }
        }
        return Float.intBitsToFloat((int) (pairs[at] >>> Integer.SIZE));
    }
}
