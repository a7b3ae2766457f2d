package org.merit.measure.radiomics.prepare;

import java.util.Locale;

/** How values between voxel centres are found, one axis at a time. */
public enum Interpolator {
    /** A position half way between two centres takes the higher index. */
    NEAREST(1),
    LINEAR(1),
    /**
     * The interpolating cubic B-spline, with its prefilter folded into the kernel. That kernel falls by a factor of 3.7 a
     * voxel and is cut below 1e-9, so that a value does not depend on which block is computed.
     */
    CUBIC(16);

    private static final double POLE = Math.sqrt(3) - 2;

    private final int radius;

    Interpolator(int radius) {
        this.radius = radius;
    }

    /** The spelling in settings. */
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The distance in voxels from which the weight is zero. */
    int radius() {
        return radius;
    }

    /** The weight of the voxel that lies {@code offset} voxels above the position. */
    double weight(double offset) {
        return switch (this) {
            case NEAREST -> offset > -0.5 && offset <= 0.5 ? 1 : 0;
            case LINEAR -> Math.max(0, 1 - Math.abs(offset));
            case CUBIC -> cardinalSpline(offset);
        };
    }

    /** The sum over n of sqrt(3) pole^|n| B(x - n), with B the cubic B-spline. */
    private static double cardinalSpline(double x) {
        double sum = 0;
        int below = (int) Math.floor(x);
        for (int n = below - 1; n <= below + 2; n++) {
            double d = Math.abs(x - n);
            double spline = d < 1 ? 2.0 / 3 - d * d * (1 - d / 2) : (2 - d) * (2 - d) * (2 - d) / 6;
            sum += Math.sqrt(3) * StrictMath.pow(POLE, Math.abs(n)) * spline;
        }
        return sum;
    }
}
