package org.merit.pet.projector;

import static org.merit.pet.projector.Lanes.all;
import static org.merit.pet.projector.Lanes.load;

import jdk.incubator.vector.FloatVector;

/**
 * One segment's way through a slab. At each knot all its planes lie the same fraction between two lattice points, so
 * two shifted loads give a vector of planes. The loops here take two vectors of planes along the whole line. With TOF
 * they hold {@link TofWindow#GROUP} bins, spelt out to keep them in registers.
 *
 * <p>The loops share no helper that takes or gives vectors. If the JIT compiles one first it will not inline it, and
 * every vector is then boxed: that happened in one run of seven, and doubled the time.
 */
final class SegmentPath {
    static final int FIXED_BITS = 32;

    private static final int NEXT = Lanes.COUNT;

    /** Where the first plane's lower and upper points are in the slab. */
    final int[] lower;

    final int[] upper;

    /** The interpolation weights times the step's length. */
    final float[] lowerWeight;

    final float[] upperWeight;

    /** Where the knot's timing weights are in the table. */
    final int[] timing;

    /** The first bin of the knot's window. It never falls. */
    final int[] firstBin;

    // In fixed point: the lattice point of the first plane at knot 0, the first bin there, and their rises per knot.
    long point;
    long pointAdvance;
    long place;
    long placeAdvance;

    /** A step's length along the segment's lines, and that over its transaxial length. */
    float lengthMm;

    double secant;

    int knots;

    SegmentPath(int mostKnots) {
        lower = new int[mostKnots];
        upper = new int[mostKnots];
        lowerWeight = new float[mostKnots];
        upperWeight = new float[mostKnots];
        timing = new int[mostKnots];
        firstBin = new int[mostKnots];
    }

    /** The first knot whose place is at least this, or the number of knots. Both numbers are exact as doubles. */
    int knotAt(long least) {
        return Math.max(0, Math.min(knots, (int) Math.ceil((double) (least - place) / placeAdvance)));
    }

    /** The share of a step's length that goes to the upper lattice point. */
    static float upperWeight(long point, float lengthMm) {
        return ((int) point >>> 8) * (lengthMm * (1f / (1 << 24)));
    }

    void forward(float[] slab, int plane, float[] out, int at) {
        FloatVector a = load(out, at);
        FloatVector b = load(out, at + NEXT);
        for (int knot = 0; knot < knots; knot++) {
            int low = lower[knot] + plane;
            int up = upper[knot] + plane;
            FloatVector lowWeight = all(lowerWeight[knot]);
            FloatVector upWeight = all(upperWeight[knot]);
            a = a.add(load(slab, low).fma(lowWeight, load(slab, up).mul(upWeight)));
            b = b.add(
                    load(slab, low + NEXT).fma(lowWeight, load(slab, up + NEXT).mul(upWeight)));
        }
        a.intoArray(out, at);
        b.intoArray(out, at + NEXT);
    }

    void back(float[] lowerSums, float[] upperSums, int plane, float[] in, int at) {
        FloatVector a = load(in, at);
        FloatVector b = load(in, at + NEXT);
        for (int knot = 0; knot < knots; knot++) {
            int low = lower[knot] + plane;
            int up = upper[knot] + plane;
            FloatVector lowWeight = all(lowerWeight[knot]);
            FloatVector upWeight = all(upperWeight[knot]);
            a.fma(lowWeight, load(lowerSums, low)).intoArray(lowerSums, low);
            b.fma(lowWeight, load(lowerSums, low + NEXT)).intoArray(lowerSums, low + NEXT);
            a.fma(upWeight, load(upperSums, up)).intoArray(upperSums, up);
            b.fma(upWeight, load(upperSums, up + NEXT)).intoArray(upperSums, up + NEXT);
        }
    }

    /** Adds to the bins that lie {@code skip} and more into each knot's window. */
    void forwardTof(float[] slab, int plane, float[] table, int skip, LineBins bins, int slot) {
        float[] out = bins.data();
        FloatVector zero = all(0);
        FloatVector a0 = zero;
        FloatVector b0 = zero;
        FloatVector a1 = zero;
        FloatVector b1 = zero;
        FloatVector a2 = zero;
        FloatVector b2 = zero;
        FloatVector a3 = zero;
        FloatVector b3 = zero;
        FloatVector a4 = zero;
        FloatVector b4 = zero;
        FloatVector a5 = zero;
        FloatVector b5 = zero;

        int knot = 0;
        for (int bin = firstBin[0], end = firstBin[knots - 1] + TofWindow.GROUP; bin < end; bin++) {
            for (; knot < knots && firstBin[knot] == bin; knot++) {
                int low = lower[knot] + plane;
                int up = upper[knot] + plane;
                FloatVector lowWeight = all(lowerWeight[knot]);
                FloatVector upWeight = all(upperWeight[knot]);
                FloatVector a = load(slab, low).fma(lowWeight, load(slab, up).mul(upWeight));
                FloatVector b = load(slab, low + NEXT)
                        .fma(lowWeight, load(slab, up + NEXT).mul(upWeight));
                int row = timing[knot];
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
            int at = bins.rowOrWaste(bin + skip) + slot;
            a0.add(load(out, at)).intoArray(out, at);
            b0.add(load(out, at + NEXT)).intoArray(out, at + NEXT);
            a0 = a1;
            b0 = b1;
            a1 = a2;
            b1 = b2;
            a2 = a3;
            b2 = b3;
            a3 = a4;
            b3 = b4;
            a4 = a5;
            b4 = b5;
            a5 = zero;
            b5 = zero;
        }
    }

    void backTof(float[] lowerSums, float[] upperSums, int plane, float[] table, int skip, LineBins bins, int slot) {
        float[] in = bins.data();
        for (int knot = 0; knot < knots; ) {
            int bin = firstBin[knot];
            int at = bins.rowOrZeros(bin + skip) + slot;
            FloatVector a0 = load(in, at);
            FloatVector b0 = load(in, at + NEXT);
            at = bins.rowOrZeros(bin + skip + 1) + slot;
            FloatVector a1 = load(in, at);
            FloatVector b1 = load(in, at + NEXT);
            at = bins.rowOrZeros(bin + skip + 2) + slot;
            FloatVector a2 = load(in, at);
            FloatVector b2 = load(in, at + NEXT);
            at = bins.rowOrZeros(bin + skip + 3) + slot;
            FloatVector a3 = load(in, at);
            FloatVector b3 = load(in, at + NEXT);
            at = bins.rowOrZeros(bin + skip + 4) + slot;
            FloatVector a4 = load(in, at);
            FloatVector b4 = load(in, at + NEXT);
            at = bins.rowOrZeros(bin + skip + 5) + slot;
            FloatVector a5 = load(in, at);
            FloatVector b5 = load(in, at + NEXT);
            for (; knot < knots && firstBin[knot] == bin; knot++) {
                int row = timing[knot];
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
                int low = lower[knot] + plane;
                int up = upper[knot] + plane;
                FloatVector lowWeight = all(lowerWeight[knot]);
                FloatVector upWeight = all(upperWeight[knot]);
                a.fma(lowWeight, load(lowerSums, low)).intoArray(lowerSums, low);
                b.fma(lowWeight, load(lowerSums, low + NEXT)).intoArray(lowerSums, low + NEXT);
                a.fma(upWeight, load(upperSums, up)).intoArray(upperSums, up);
                b.fma(upWeight, load(upperSums, up + NEXT)).intoArray(upperSums, up + NEXT);
            }
        }
    }
}
