package org.merit.measure;

import org.merit.core.image.Grid;

/** Steps between neighbours in a volume's values. */
final class Voxels {
    private Voxels() {}

    static int stride(Grid grid, int axis) {
        return axis == 0 ? 1 : axis == 1 ? grid.nx() : grid.nx() * grid.ny();
    }

    static int coordinate(Grid grid, int voxel, int axis) {
        return voxel / stride(grid, axis) % grid.size(axis);
    }
}
