package org.merit.pet.phantom;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.image.Grid;

/**
 * A smooth random field with mean 0 and standard deviation 1, made a row at a time: cubic B-splines through uniform
 * noise on a lattice. It is bounded, by 5.3.
 */
final class Texture {
    /** Uniform noise has variance 1/3 of its bound squared, and the spline keeps 151/315 of that along each axis. */
    private static final float BOUND = (float) Math.sqrt(3 / StrictMath.pow(151.0 / 315, 3));

    private final Taps[] taps = new Taps[3];
    private final float[][] lattice;
    private final float[] plane;
    private final float[][] rows;

    Texture(Grid grid, double latticeMm, UniformRandomProvider random) {
        Arrays.setAll(taps, axis -> new Taps(grid.size(axis), grid.spacingMm(axis) / latticeMm));
        plane = new float[taps[0].knots * taps[1].knots];
        rows = new float[taps[1].knots][grid.nx()];
        lattice = new float[taps[2].knots][plane.length];
        for (float[] layer : lattice) {
            for (int n = 0; n < layer.length; n++) {
                layer[n] = BOUND * (2 * random.nextFloat() - 1);
            }
        }
    }

    /** Moves to a slice. */
    void slice(int k) {
        taps[2].blend(k, lattice, plane);
        for (int knot = 0; knot < rows.length; knot++) {
            for (int i = 0; i < rows[knot].length; i++) {
                int at = knot * taps[0].knots + taps[0].first[i];
                float[] w = taps[0].weights[i];
                rows[knot][i] = w[0] * plane[at] + w[1] * plane[at + 1] + w[2] * plane[at + 2] + w[3] * plane[at + 3];
            }
        }
    }

    /** Gives a row of the present slice. */
    void row(int j, float[] values) {
        taps[1].blend(j, rows, values);
    }

    /** The four knots that each voxel along one axis draws on. */
    private static final class Taps {
        private final int knots;
        private final int[] first;
        private final float[][] weights;

        Taps(int size, double knotsPerVoxel) {
            first = new int[size];
            weights = new float[size][];
            for (int n = 0; n < size; n++) {
                first[n] = (int) (n * knotsPerVoxel);
                float t = (float) (n * knotsPerVoxel - first[n]);
                float s = 1 - t;
                weights[n] = new float[] {
                    s * s * s / 6, 2f / 3 - t * t * (1 - t / 2), 2f / 3 - s * s * (1 - s / 2), t * t * t / 6
                };
            }
            knots = first[size - 1] + 4;
        }

        void blend(int n, float[][] inputs, float[] output) {
            Arrays.fill(output, 0);
            for (int tap = 0; tap < 4; tap++) {
                float[] input = inputs[first[n] + tap];
                float weight = weights[n][tap];
                for (int i = 0; i < output.length; i++) {
                    output[i] += weight * input[i];
                }
            }
        }
    }
}
