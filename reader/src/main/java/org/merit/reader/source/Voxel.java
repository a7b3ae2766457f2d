package org.merit.reader.source;

import java.util.function.IntUnaryOperator;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Vec3;

/** A voxel's index. A focus is sent as one, since the digits of an exact position could tell a lesion's from a decoy's. */
record Voxel(int i, int j, int k) {
    static Voxel middle(Grid grid) {
        return new Voxel(grid.nx() / 2, grid.ny() / 2, grid.nz() / 2);
    }

    /**
     * The voxel of an aligned grid that holds a position.
     *
     * @param what names the position in a refusal
     */
    static Voxel at(Grid grid, Vec3 patientMm, String what) {
        if (!holds(grid, patientMm)) {
            Vec3 half = Axes.lengthMm(grid).times(0.5);
            boolean ras = holds(grid, new Vec3(-patientMm.x(), -patientMm.y(), patientMm.z()));
            throw new InputException(
                    what + " at " + Axes.text(patientMm) + " mm lies outside the image, which runs from "
                            + Axes.text(grid.centre().minus(half)) + " to "
                            + Axes.text(grid.centre().plus(half)) + " mm. "
                            + (ras
                                    ? "It would lie inside if it were RAS, as NIfTI viewers and 3D Slicer show. Merit takes LPS: change the signs of x_mm and y_mm."
                                    : "Give it in the patient's LPS millimetres, not in RAS or in voxels."));
        }
        Vec3 index = grid.indexOf(patientMm);
        IntUnaryOperator nearest =
                axis -> (int) Math.max(0, Math.min(grid.size(axis) - 1, Math.round(index.get(axis) + 1e-4)));
        return new Voxel(nearest.applyAsInt(0), nearest.applyAsInt(1), nearest.applyAsInt(2));
    }

    /** A position whose z was left out, as is natural for a 2D image, in that image's plane. */
    static Vec3 completed(Vec3 mm, Grid grid) {
        if (!Double.isNaN(mm.z())) {
            return mm;
        }
        if (grid.nz() > 1) {
            throw new InputException(
                    "The image has " + grid.nz() + " slices, so positions need z_mm. Add that column.");
        }
        return new Vec3(mm.x(), mm.y(), grid.origin().z());
    }

    Vec3 in(Grid grid) {
        return grid.position(i, j, k);
    }

    private static boolean holds(Grid grid, Vec3 mm) {
        Vec3 index = grid.indexOf(mm);
        return Interpolation.holds(grid, index.x(), index.y(), index.z());
    }
}
