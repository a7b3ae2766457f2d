package org.merit.measure.radiomics.shape;

import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/** Turns what is measured in voxels into millimetres, on any grid: oblique, skewed or mirrored. */
final class Lattice {
    private Lattice() {}

    static Vec3 stepMm(Grid grid, double i, double j, double k) {
        return grid.stepI()
                .times(i)
                .plus(grid.stepJ().times(j))
                .plus(grid.stepK().times(k));
    }

    /** The image of a normal whose length is an area. */
    static Vec3 normalMm2(Grid grid, Vec3 normal) {
        return grid.stepJ()
                .cross(grid.stepK())
                .times(normal.x())
                .plus(grid.stepK().cross(grid.stepI()).times(normal.y()))
                .plus(grid.stepI().cross(grid.stepJ()).times(normal.z()));
    }

    /** The area of a voxel's face across an axis. */
    static double faceMm2(Grid grid, int axis) {
        return grid.step((axis + 1) % 3).cross(grid.step((axis + 2) % 3)).length();
    }

    static double voxelMm3(Grid grid) {
        return 1000 * grid.voxelMl();
    }
}
