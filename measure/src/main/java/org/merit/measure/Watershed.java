package org.merit.measure;

import java.util.Arrays;
import java.util.PriorityQueue;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.measure.shape.Voxels;

/** A watershed cut (Cousty et al., IEEE Trans Pattern Anal Mach Intell 2009; 31:1362) on the faces between voxels. */
final class Watershed {
    private final Grid grid;
    private final float[] values;
    private final boolean[] inside;
    private final boolean[] settled;
    private final float[] flattest;
    /** A slope's bits above a voxel's number, so that the order is by slope and ties are broken the same way each time. */
    private final PriorityQueue<Long> shore = new PriorityQueue<>();

    private Watershed(Volume patch, boolean[] inner, boolean[] outer) {
        grid = patch.grid();
        values = patch.values();
        inside = inner.clone();
        settled = Voxels.where(grid, voxel -> inner[voxel] || outer[voxel]);
        flattest = new float[values.length];
        Arrays.fill(flattest, Float.POSITIVE_INFINITY);
    }

    /** The voxels that a flood from the inner markers reaches before one from the outer markers. */
    static Volume basin(Volume patch, boolean[] inner, boolean[] outer) {
        return new Watershed(patch, inner, outer).flood();
    }

    private Volume flood() {
        for (int voxel = 0; voxel < values.length; voxel++) {
            for (int face = 0; !settled[voxel] && face < Voxels.FACES; face++) {
                int next = Voxels.neighbour(grid, voxel, face);
                if (next >= 0 && settled[next]) {
                    offer(next, voxel, face / 2);
                }
            }
        }
        while (!shore.isEmpty()) {
            int voxel = shore.remove().intValue();
            if (settled[voxel]) {
                continue;
            }
            settled[voxel] = true;
            for (int face = 0; face < Voxels.FACES; face++) {
                int next = Voxels.neighbour(grid, voxel, face);
                if (next >= 0 && !settled[next]) {
                    offer(voxel, next, face / 2);
                }
            }
        }
        return Voxels.mask(grid, voxel -> inside[voxel]);
    }

    private void offer(int from, int to, int across) {
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double rise = axis == across ? values[to] - values[from] : (rise(from, axis) + rise(to, axis)) / 2;
            squared += rise * rise / grid.step(axis).dot(grid.step(axis));
        }
        float slope = (float) Math.sqrt(squared);
        if (slope < flattest[to]) {
            flattest[to] = slope;
            inside[to] = inside[from];
            shore.add((long) Float.floatToIntBits(slope) << 32 | to);
        }
    }

    /** The central difference for one step, one-sided at the edge of the grid. */
    private double rise(int voxel, int axis) {
        int before = Voxels.neighbour(grid, voxel, 2 * axis);
        int after = Voxels.neighbour(grid, voxel, 2 * axis + 1);
        double rise = values[after < 0 ? voxel : after] - values[before < 0 ? voxel : before];
        return before < 0 || after < 0 ? rise : rise / 2;
    }
}
