package org.merit.measure.radiomics.prepare;

import org.merit.measure.radiomics.prepare.Block.Span;

/**
 * One axis of a resampled grid, which shares its centre with the old one.
 *
 * @param step the new spacing in old voxels
 */
record Axis(int oldSize, int size, double step) {
    /** Files store spacings in single precision, so a smaller relative difference means nothing. */
    private static final double SAME = 1e-6;

    static Axis kept(int size) {
        return new Axis(size, size, 1);
    }

    /** The new size is ceil(old size x old spacing / new spacing). */
    static Axis of(int oldSize, double oldMm, double newMm) {
        double step = newMm / oldMm;
        return Math.abs(step - 1) < SAME
                ? kept(oldSize)
                : new Axis(oldSize, (int) Math.ceil(oldSize / step * (1 - SAME)), step);
    }

    /** A new voxel's centre as a fractional old index. */
    double position(int index) {
        return (oldSize - 1) / 2.0 + (index - (size - 1) / 2.0) * step;
    }

    /** The new voxels whose centres may be less than one old voxel from those old ones. */
    Span near(Span old) {
        return new Span(0, size).cut((long) Math.floor((old.from() - 1 - position(0)) / step), (long)
                Math.ceil((old.to() - position(0)) / step + 1));
    }
}
