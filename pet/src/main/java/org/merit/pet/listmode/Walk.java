package org.merit.pet.listmode;

import org.jspecify.annotations.Nullable;
import org.merit.core.image.Grid;

/**
 * Joseph's steps along one line through a block. Positions advance in fixed point from the line's first step in the
 * whole grid, so a step has the same weights whichever block it is taken in.
 */
final class Walk {
    private static final int BITS = 32;
    private static final double ONE = 1L << BITS;
    private static final float FRACTION = 1f / (1 << 24);
    private static final float[] NO_TIMING = {1};

    private final Grid grid;
    private final Block block;
    private final @Nullable TimingKernel kernel;
    private final float[] weights;
    private final double[] originMm = new double[3];
    private final double[] voxelsPerMm = new double[3];

    // The line in voxels: its first point, and the way from there to its second.
    private final double[] start = new double[3];
    private final double[] span = new double[3];

    // The steps to take, both included. At step 0 the line is at u and v across the axis, and at t in the kernel.
    private long from;
    private long to;
    private long u;
    private long v;
    private long t;
    private long uAdvance;
    private long vAdvance;
    private long tAdvance;
    private int layer;
    private int layerStride;
    private int uStride;
    private int vStride;
    private float stepMm;

    Walk(Grid grid, Block block, @Nullable TimingKernel kernel) {
        this.grid = grid;
        this.block = block;
        this.kernel = kernel;
        weights = kernel == null ? NO_TIMING : kernel.weights;
        for (int axis = 0; axis < 3; axis++) {
            originMm[axis] = grid.origin().get(axis);
            voxelsPerMm[axis] = 1 / grid.spacingMm(axis);
        }
    }

    /** Chooses a line, and says whether any of its steps touches the block. */
    boolean follow(Lines lines, int line) {
        int main = 0;
        double longest = 0;
        double squares = 0;
        for (int axis = 0; axis < 3; axis++) {
            double firstMm = lines.endsMm[6 * line + axis];
            double spanMm = lines.endsMm[6 * line + 3 + axis] - firstMm;
            start[axis] = (firstMm - originMm[axis]) * voxelsPerMm[axis];
            span[axis] = spanMm * voxelsPerMm[axis];
            squares += spanMm * spanMm;
            if (Math.abs(spanMm) > longest) {
                longest = Math.abs(spanMm);
                main = axis;
            }
        }
        return longest > 0 && plan(main, Math.sqrt(squares), lines.tofBins[line]);
    }

    private boolean plan(int main, double lengthMm, int tofBin) {
        double perLayer = 1 / span[main];
        double layerMm = lengthMm * perLayer;
        double low = Math.max(0, start[main] + Math.min(0, span[main]));
        double high = Math.min(grid.size(main) - 1, start[main] + Math.max(0, span[main]));
        double centre = 0;
        if (kernel != null) {
            centre = start[main] + span[main] * (0.5 + tofBin * kernel.binMm / lengthMm);
            double reach = kernel.reachMm / Math.abs(layerMm);
            low = Math.max(low, centre - reach);
            high = Math.min(high, centre + reach);
        }
        double first = Math.ceil(low);
        if (first > high) {
            return false;
        }
        if (kernel != null) {
            t = (long) (((first - centre) * layerMm + kernel.reachMm) * kernel.placesPerMm * ONE) + (1 << 16);
            tAdvance = (long) (layerMm * kernel.placesPerMm * ONE);
        }
        stepMm = (float) Math.abs(layerMm);
        int inBlock = (int) first - block.first[main];
        from = Math.max(0, -inBlock);
        to = Math.min((int) (high - first), block.size[main] - 1 - inBlock);
        layerStride = block.stride[main];
        layer = (inBlock + 1) * layerStride;

        int uAxis = main == 0 ? 1 : 0;
        int vAxis = main == 2 ? 1 : 2;
        double along = (first - start[main]) * perLayer;
        u = position(uAxis, along);
        v = position(vAxis, along);
        uAdvance = (long) (span[uAxis] * perLayer * ONE);
        vAdvance = (long) (span[vAxis] * perLayer * ONE);
        uStride = block.stride[uAxis];
        vStride = block.stride[vAxis];
        clip(u, uAdvance, block.size[uAxis]);
        clip(v, vAdvance, block.size[vAxis]);
        return from <= to;
    }

    /** In voxels from the block's border. */
    private long position(int axis, double along) {
        return (long) ((start[axis] + along * span[axis]) * ONE) + ((1L - block.first[axis]) << BITS);
    }

    /** Keeps the steps that lie between the two borders. */
    private void clip(long position, long advance, int size) {
        long most = ((size + 1L) << BITS) - 1;
        long first = position + from * advance;
        long last = position + to * advance;
        if (Math.max(first, last) < 0 || Math.min(first, last) > most) {
            to = from - 1;
        } else if (Math.min(first, last) < 0 || Math.max(first, last) > most) {
            long behind = advance > 0 ? position : most - position;
            from = Math.max(from, -Math.floorDiv(behind, Math.abs(advance)));
            to = Math.min(to, Math.floorDiv(most - behind, Math.abs(advance)));
        }
    }

    float forward() {
        float[] image = block.values;
        long atU = u + from * uAdvance;
        long atV = v + from * vAdvance;
        long atT = t + from * tAdvance;
        int atLayer = layer + (int) from * layerStride;
        float sum = 0;
        for (int left = (int) (to - from); left >= 0; left--) {
            int at = atLayer + (int) (atU >> BITS) * uStride + (int) (atV >> BITS) * vStride;
            float alongU = ((int) atU >>> 8) * FRACTION;
            float alongV = ((int) atV >>> 8) * FRACTION;
            float near = image[at] + alongV * (image[at + vStride] - image[at]);
            float far = image[at + uStride] + alongV * (image[at + uStride + vStride] - image[at + uStride]);
            sum += weights[(int) (atT >> BITS)] * (near + alongU * (far - near));
            atU += uAdvance;
            atV += vAdvance;
            atT += tAdvance;
            atLayer += layerStride;
        }
        return sum * stepMm;
    }

    void back(float value) {
        float[] image = block.values;
        long atU = u + from * uAdvance;
        long atV = v + from * vAdvance;
        long atT = t + from * tAdvance;
        int atLayer = layer + (int) from * layerStride;
        float scaled = value * stepMm;
        for (int left = (int) (to - from); left >= 0; left--) {
            int at = atLayer + (int) (atU >> BITS) * uStride + (int) (atV >> BITS) * vStride;
            float alongV = ((int) atV >>> 8) * FRACTION;
            float share = scaled * weights[(int) (atT >> BITS)];
            float far = share * (((int) atU >>> 8) * FRACTION);
            float near = share - far;
            image[at] += near - near * alongV;
            image[at + vStride] += near * alongV;
            image[at + uStride] += far - far * alongV;
            image[at + uStride + vStride] += far * alongV;
            atU += uAdvance;
            atV += vAdvance;
            atT += tAdvance;
            atLayer += layerStride;
        }
    }
}
