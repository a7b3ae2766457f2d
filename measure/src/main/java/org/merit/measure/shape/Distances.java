package org.merit.measure.shape;

import java.util.Arrays;
import org.merit.core.image.Grid;

/**
 * The exact Euclidean distance transform, in linear time: along each axis in turn, the lower envelope of one parabola
 * for each voxel (Felzenszwalb and Huttenlocher, Theory of Computing 2012; 8:415).
 */
public final class Distances {
    private Distances() {}

    /** From each voxel's centre to the nearest marked one, in mm², or infinity if none is marked. */
    public static double[] squaredMm(boolean[] marked, Grid grid) {
        double[] squared = new double[marked.length];
        Arrays.setAll(squared, i -> marked[i] ? 0 : Double.POSITIVE_INFINITY);
        for (int axis = 0; axis < 3; axis++) {
            int size = grid.size(axis);
            int stride = Voxels.stride(grid, axis);
            Envelope envelope = new Envelope(size, grid.spacingMm(axis));
            for (int slab = 0; slab < squared.length; slab += stride * size) {
                for (int line = slab; line < slab + stride; line++) {
                    envelope.apply(squared, line, stride);
                }
            }
        }
        return squared;
    }

    /** The voxels within a distance of a marked one, centre to centre. */
    public static boolean[] within(boolean[] marked, Grid grid, double distanceMm) {
        double[] squared = squaredMm(marked, grid);
        return Voxels.where(grid, voxel -> squared[voxel] <= distanceMm * distanceMm);
    }

    private static final class Envelope {
        private final double spacing;
        private final int[] apex;
        private final double[] height;
        private final double[] from;

        Envelope(int size, double spacing) {
            this.spacing = spacing;
            apex = new int[size];
            height = new double[size];
            from = new double[size];
        }

        void apply(double[] squared, int first, int stride) {
            int count = 0;
            for (int at = 0; at < apex.length; at++) {
                double value = squared[first + at * stride];
                if (value < Double.POSITIVE_INFINITY) {
                    count = add(count, at, value);
                }
            }
            int lowest = 0;
            for (int at = 0; count > 0 && at < apex.length; at++) {
                while (lowest + 1 < count && from[lowest + 1] < at) {
                    lowest++;
                }
                double step = at - apex[lowest];
                squared[first + at * stride] = height[lowest] + step * step * spacing * spacing;
            }
        }

        /** Drops the parabolas that a new one hides, and gives the number then kept. */
        private int add(int count, int at, double value) {
            int kept = count;
            double crossing = Double.NEGATIVE_INFINITY;
            for (; kept > 0; kept--) {
                int other = apex[kept - 1];
                crossing = ((value - height[kept - 1]) / (spacing * spacing * (at - other)) + at + other) / 2;
                if (crossing > from[kept - 1]) {
                    break;
                }
            }
            apex[kept] = at;
            height[kept] = value;
            from[kept] = crossing;
            return kept + 1;
        }
    }
}
