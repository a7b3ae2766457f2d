package org.merit.pet.phantom;

import java.util.function.IntUnaryOperator;
import org.merit.core.Require;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/** The size of a phantom's voxels. */
public final class Voxels {
    /** Finer than any built-in scanner's images across the axis, so that a simulation does not share their grid. */
    public static final double DEFAULT_MM = 2;

    private Voxels() {}

    /** Refuses a size at which a patient would fill the memory, or lose its organs. */
    public static double checked(double voxelMm) {
        return Require.between("voxel_mm", voxelMm, 1, 8);
    }

    /** Whole voxels only: one that hung over the edge of an image would have full uptake but part of the attenuation. */
    static Grid within(Vec3 sizeMm, Vec3 centre, double voxelMm) {
        return covering(sizeMm.minus(new Vec3(0.99, 0.99, 0.99).times(voxelMm)), centre, voxelMm);
    }

    /** The smallest grid of cubic voxels that covers a box. */
    static Grid covering(Vec3 sizeMm, Vec3 centre, double voxelMm) {
        IntUnaryOperator size = axis -> (int) Math.ceil(sizeMm.get(axis) / checked(voxelMm) - 1e-3);
        return Grid.centred(
                size.applyAsInt(0),
                size.applyAsInt(1),
                size.applyAsInt(2),
                new Vec3(voxelMm, voxelMm, voxelMm),
                centre);
    }
}
