package org.merit.core.image;

import java.util.function.IntFunction;

/** Moves volumes between aligned grids. */
public final class Resampling {
    private Resampling() {}

    /**
     * Each target voxel becomes the mean of the source over its box, with voxels taken as uniform boxes and zero
     * beyond the source. The integral is kept wherever the target covers the source.
     */
    public static Volume byOverlap(Volume source, Grid target) {
        Grid grid = source.grid();
        if (!grid.isAligned() || !target.isAligned()) {
            throw new IllegalArgumentException("Resampling needs aligned grids");
        }
        IntFunction<AxisFilter> filter = axis -> overlaps(grid, target, axis);
        return new Volume(
                target,
                source.unit(),
                AxisFilter.apply(source.values(), grid, filter.apply(0), filter.apply(1), filter.apply(2)));
    }

    private static AxisFilter overlaps(Grid source, Grid target, int axis) {
        double width = target.spacingMm(axis) / source.spacingMm(axis);
        double start =
                (target.origin().get(axis) - source.origin().get(axis)) / source.spacingMm(axis) + 0.5 - width / 2;
        int[] first = new int[target.size(axis)];
        float[][] weights = new float[first.length][];
        for (int n = 0; n < first.length; n++) {
            double from = start + n * width;
            double to = from + width;
            // The margin keeps rounding from leaking a sliver of the next voxel in.
            first[n] = (int) Math.max(0, Math.floor(from + 1e-6));
            int end = (int) Math.min(source.size(axis), Math.ceil(to - 1e-6));
            weights[n] = new float[Math.max(0, end - first[n])];
            for (int i = first[n]; i < end; i++) {
                weights[n][i - first[n]] = (float) ((Math.min(to, i + 1) - Math.max(from, i)) / width);
            }
        }
        return new AxisFilter(first, weights);
    }
}
