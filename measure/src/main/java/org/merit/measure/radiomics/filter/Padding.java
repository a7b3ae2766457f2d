package org.merit.measure.radiomics.filter;

import java.util.Locale;
import org.merit.core.image.FourierSize;

/** What a filter sees beyond the image's edge, however far its kernel reaches. */
public enum Padding {
    /** 0 0 0 | a b c. */
    ZERO,
    /** a a a | a b c. */
    NEAREST,
    /** The opposite side of the image. */
    PERIODIC,
    /** c b a | a b c. */
    MIRROR;

    /** The spelling in settings. */
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The voxel that stands at place {@code i} of an axis with {@code n} voxels, or -1 for a zero. */
    int source(int i, int n) {
        if (i >= 0 && i < n) {
            return i;
        }
        return switch (this) {
            case ZERO -> -1;
            case NEAREST -> i < 0 ? 0 : n - 1;
            case PERIODIC -> Math.floorMod(i, n);
            case MIRROR -> Math.min(Math.floorMod(i, 2 * n), Math.floorMod(-1 - i, 2 * n));
        };
    }

    /** The {@linkplain ImageFilter#reachVoxels reach} of a kernel of this radius. */
    int reach(int radius) {
        return this == PERIODIC && radius > 0 ? Integer.MAX_VALUE : radius;
    }

    /**
     * The length of an axis padded for the FFT with at least this margin on each side: 4, 5 or 6 times a power of two.
     * Responses of filters with endless kernels depend slightly on it.
     */
    static int length(int n, int margin) {
        return FourierSize.from(n + 2 * margin, 5);
    }
}
