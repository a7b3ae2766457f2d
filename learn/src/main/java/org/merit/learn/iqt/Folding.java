package org.merit.learn.iqt;

import java.util.Arrays;

/**
 * Sums the voxels of a patch that are mirror images along x, y or z: 27 sums for a patch of 5. A fit to these equals
 * a fit to whole patches in all eight reflections, at a twentieth of the cost of one.
 */
final class Folding {
    private final int[] sumOf;
    private final int size;

    Folding(int side) {
        int half = side / 2 + 1;
        size = half * half * half;
        sumOf = new int[side * side * side];
        for (int n = 0; n < sumOf.length; n++) {
            for (int axis = 2; axis >= 0; axis--) {
                sumOf[n] = sumOf[n] * half + Math.abs(Patches.along(n, axis, side));
            }
        }
    }

    int size() {
        return size;
    }

    float[] fold(float[] patch) {
        float[] sums = new float[size];
        for (int n = 0; n < sumOf.length; n++) {
            sums[sumOf[n]] += patch[n];
        }
        return sums;
    }

    /** A constant and coefficients of the sums, as a constant and coefficients of the voxels. */
    double[] unfold(double[] coefficients) {
        double[] whole = new double[sumOf.length + 1];
        Arrays.setAll(whole, n -> coefficients[n == 0 ? 0 : 1 + sumOf[n - 1]]);
        return whole;
    }
}
