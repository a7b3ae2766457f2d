package org.merit.pet.projector;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * One segment's way through a slab. At each step all its planes lie the same fraction between two lattice points, so
 * two shifted loads give a vector of planes. The loops here take two vectors of planes over a run of steps.
 */
final class SegmentPath {
    private static final VectorSpecies<Float> SPECIES = Lanes.SPECIES;
    private static final int NEXT = Lanes.COUNT;

    /** Where the first plane's lower and upper points are in the slab. */
    final int[] lower;

    final int[] upper;

    /** The interpolation weights times the step's length. */
    final float[] lowerWeight;

    final float[] upperWeight;

    /** Where the step's timing weights are in the table. */
    final int[] timing;

    SegmentPath(int mostSteps) {
        lower = new int[mostSteps];
        upper = new int[mostSteps];
        lowerWeight = new float[mostSteps];
        upperWeight = new float[mostSteps];
        timing = new int[mostSteps];
    }

    void forward(float[] slab, int plane, int from, int to, float[] out, int at) {
        FloatVector a = load(out, at);
        FloatVector b = load(out, at + NEXT);
        for (int step = from; step < to; step++) {
            int low = lower[step] + plane;
            int up = upper[step] + plane;
            FloatVector lowWeight = all(lowerWeight[step]);
            FloatVector upWeight = all(upperWeight[step]);
            a = a.add(load(slab, low).fma(lowWeight, load(slab, up).mul(upWeight)));
            b = b.add(load(slab, low + NEXT).fma(lowWeight, load(slab, up + NEXT).mul(upWeight)));
        }
        a.intoArray(out, at);
        b.intoArray(out, at + NEXT);
    }

    void back(float[] lowerSums, float[] upperSums, int plane, int from, int to, float[] in, int at) {
        FloatVector a = load(in, at);
        FloatVector b = load(in, at + NEXT);
        for (int step = from; step < to; step++) {
            add(a, b, all(lowerWeight[step]), lowerSums, lower[step] + plane);
            add(a, b, all(upperWeight[step]), upperSums, upper[step] + plane);
        }
    }

    /** Adds to {@link TofWindow#GROUP} bins, {@code stride} apart. They are spelt out to keep them in registers. */
    void forwardTof(float[] slab, int plane, int from, int to, float[] table, float[] out, int at, int stride) {
        FloatVector a0 = load(out, at);
        FloatVector b0 = load(out, at + NEXT);
        FloatVector a1 = load(out, at + stride);
        FloatVector b1 = load(out, at + stride + NEXT);
        FloatVector a2 = load(out, at + 2 * stride);
        FloatVector b2 = load(out, at + 2 * stride + NEXT);
        FloatVector a3 = load(out, at + 3 * stride);
        FloatVector b3 = load(out, at + 3 * stride + NEXT);
        FloatVector a4 = load(out, at + 4 * stride);
        FloatVector b4 = load(out, at + 4 * stride + NEXT);
        FloatVector a5 = load(out, at + 5 * stride);
        FloatVector b5 = load(out, at + 5 * stride + NEXT);
        for (int step = from; step < to; step++) {
            int low = lower[step] + plane;
            int up = upper[step] + plane;
            FloatVector lowWeight = all(lowerWeight[step]);
            FloatVector upWeight = all(upperWeight[step]);
            FloatVector a = load(slab, low).fma(lowWeight, load(slab, up).mul(upWeight));
            FloatVector b = load(slab, low + NEXT).fma(lowWeight, load(slab, up + NEXT).mul(upWeight));
            int row = timing[step];
            FloatVector weight = all(table[row]);
            a0 = a.fma(weight, a0);
            b0 = b.fma(weight, b0);
            weight = all(table[row + 1]);
            a1 = a.fma(weight, a1);
            b1 = b.fma(weight, b1);
            weight = all(table[row + 2]);
            a2 = a.fma(weight, a2);
            b2 = b.fma(weight, b2);
            weight = all(table[row + 3]);
            a3 = a.fma(weight, a3);
            b3 = b.fma(weight, b3);
            weight = all(table[row + 4]);
            a4 = a.fma(weight, a4);
            b4 = b.fma(weight, b4);
            weight = all(table[row + 5]);
            a5 = a.fma(weight, a5);
            b5 = b.fma(weight, b5);
        }
        a0.intoArray(out, at);
        b0.intoArray(out, at + NEXT);
        a1.intoArray(out, at + stride);
        b1.intoArray(out, at + stride + NEXT);
        a2.intoArray(out, at + 2 * stride);
        b2.intoArray(out, at + 2 * stride + NEXT);
        a3.intoArray(out, at + 3 * stride);
        b3.intoArray(out, at + 3 * stride + NEXT);
        a4.intoArray(out, at + 4 * stride);
        b4.intoArray(out, at + 4 * stride + NEXT);
        a5.intoArray(out, at + 5 * stride);
        b5.intoArray(out, at + 5 * stride + NEXT);
    }

    void backTof(float[] lowerSums, float[] upperSums, int plane, int from, int to, float[] table, float[] in, int at, int stride) {
        FloatVector a0 = load(in, at);
        FloatVector b0 = load(in, at + NEXT);
        FloatVector a1 = load(in, at + stride);
        FloatVector b1 = load(in, at + stride + NEXT);
        FloatVector a2 = load(in, at + 2 * stride);
        FloatVector b2 = load(in, at + 2 * stride + NEXT);
        FloatVector a3 = load(in, at + 3 * stride);
        FloatVector b3 = load(in, at + 3 * stride + NEXT);
        FloatVector a4 = load(in, at + 4 * stride);
        FloatVector b4 = load(in, at + 4 * stride + NEXT);
        FloatVector a5 = load(in, at + 5 * stride);
        FloatVector b5 = load(in, at + 5 * stride + NEXT);
        for (int step = from; step < to; step++) {
            int row = timing[step];
            FloatVector weight = all(table[row]);
            FloatVector a = a0.mul(weight);
            FloatVector b = b0.mul(weight);
            weight = all(table[row + 1]);
            a = a1.fma(weight, a);
            b = b1.fma(weight, b);
            weight = all(table[row + 2]);
            a = a2.fma(weight, a);
            b = b2.fma(weight, b);
            weight = all(table[row + 3]);
            a = a3.fma(weight, a);
            b = b3.fma(weight, b);
            weight = all(table[row + 4]);
            a = a4.fma(weight, a);
            b = b4.fma(weight, b);
            weight = all(table[row + 5]);
            a = a5.fma(weight, a);
            b = b5.fma(weight, b);
            add(a, b, all(lowerWeight[step]), lowerSums, lower[step] + plane);
            add(a, b, all(upperWeight[step]), upperSums, upper[step] + plane);
        }
    }

    private static void add(FloatVector a, FloatVector b, FloatVector weight, float[] sums, int at) {
        a.fma(weight, load(sums, at)).intoArray(sums, at);
        b.fma(weight, load(sums, at + NEXT)).intoArray(sums, at + NEXT);
    }

    private static FloatVector load(float[] array, int at) {
        return FloatVector.fromArray(SPECIES, array, at);
    }

    private static FloatVector all(float value) {
        return FloatVector.broadcast(SPECIES, value);
    }
}
