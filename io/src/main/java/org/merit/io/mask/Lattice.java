package org.merit.io.mask;

import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/** Tells whether one grid's voxels are another's, whatever their order and extent. */
final class Lattice {
    /** How far a centre may lie from its counterpart, in voxels. */
    private static final double TOLERANCE = 0.01;

    private Lattice() {}

    /** Whether every voxel of {@code mask} is a voxel of {@code image}, or would be if that were larger. */
    static boolean shared(Grid mask, Grid image) {
        Vec3 first = rounded(image.indexOf(mask.origin()));
        Vec3[] steps = new Vec3[3];
        for (int axis = 0; axis < 3; axis++) {
            Vec3 step = image.indexOf(image.origin().plus(mask.step(axis)));
            steps[axis] = rounded(step);
            if (steps[axis].length() != 1 || !close(step, steps[axis])) {
                return false;
            }
        }
        for (int corner = 0; corner < 8; corner++) {
            int i = (corner & 1) * (mask.nx() - 1);
            int j = (corner >> 1 & 1) * (mask.ny() - 1);
            int k = (corner >> 2) * (mask.nz() - 1);
            Vec3 expected =
                    first.plus(steps[0].times(i)).plus(steps[1].times(j)).plus(steps[2].times(k));
            if (!close(image.indexOf(mask.position(i, j, k)), expected)) {
                return false;
            }
        }
        return true;
    }

    static Vec3 rounded(Vec3 index) {
        return new Vec3(Math.rint(index.x()), Math.rint(index.y()), Math.rint(index.z()));
    }

    private static boolean close(Vec3 first, Vec3 second) {
        return first.minus(second).length() <= TOLERANCE;
    }
}
