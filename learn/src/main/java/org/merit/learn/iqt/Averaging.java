package org.merit.learn.iqt;

import org.merit.core.Workers;

/** The sums of non-local means, gathered one offset at a time, so that a patch distance costs a few additions. */
final class Averaging {
    /** The exponential is read from a table with this many steps to the unit, and is 0 from its end on. */
    private static final int STEPS = 256;

    private static final float[] DECAY = new float[12 * STEPS + 1];

    static {
        for (int n = 0; n < DECAY.length - 1; n++) {
            DECAY[n] = (float) StrictMath.exp(-n / (double) STEPS);
        }
    }

    private final Box box;
    private final float[] variance;
    private final float steepness;
    private final int search;
    private final float[] distances;
    private final float[] weights;
    private final float[] sums;
    private final float[] totals;

    Averaging(Box box, float[] variance, double strength, int search) {
        this.box = box;
        this.variance = variance;
        this.steepness = (float) (STEPS / (strength * strength));
        this.search = search;
        distances = new float[variance.length];
        weights = new float[variance.length];
        sums = new float[variance.length];
        totals = new float[variance.length];
    }

    /** Adds each voxel's neighbours at this positive offset and at its opposite. */
    void add(int offset, Workers workers) {
        int slices = box.nz - 2 * box.margin;
        int first = box.margin - search;
        workers.forEach(slices + search + 2, n -> measure((first - 1 + n) * box.plane(), offset));
        workers.forEach(slices + search, n -> weigh((first + n) * box.plane(), offset));
        workers.forEach(slices, n -> gather((box.margin + n) * box.plane(), offset));
    }

    float mean(int voxel) {
        return (box.values[voxel] + sums[voxel]) / (1 + totals[voxel]);
    }

    /** Squared differences, summed over 3 × 3 in a slice. The weights' array holds the sums along rows meanwhile. */
    private void measure(int start, int offset) {
        float[] values = box.values;
        int end = start + box.plane();
        float before = 0;
        float here = 0;
        for (int v = start; v < end - 1; v++) {
            float difference = values[v + 1] - values[v + 1 + offset];
            float next = difference * difference;
            weights[v] = before + here + next;
            before = here;
            here = next;
        }
        int row = box.nx;
        for (int v = start + row; v < end - row; v++) {
            distances[v] = weights[v - row] + weights[v] + weights[v + row];
        }
    }

    private void weigh(int start, int offset) {
        int plane = box.plane();
        for (int v = start; v < start + plane; v++) {
            float distance = distances[v - plane] + distances[v] + distances[v + plane];
            float expected = 27 * (variance[v] + variance[v + offset]) + Float.MIN_NORMAL;
            int step = (int) ((distance / expected - 1) * steepness + 0.5f);
            weights[v] = DECAY[Math.min(Math.max(step, 0), DECAY.length - 1)];
        }
    }

    private void gather(int start, int offset) {
        float[] values = box.values;
        for (int v = start; v < start + box.plane(); v++) {
            float ahead = weights[v];
            float behind = weights[v - offset];
            sums[v] += ahead * values[v + offset] + behind * values[v - offset];
            totals[v] += ahead + behind;
        }
    }
}
