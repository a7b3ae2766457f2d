package org.merit.core.image;

import org.merit.core.InputException;

/** Undoes swapped and flipped axes exactly, with no interpolation. */
public final class Orientation {
    private Orientation() {}

    /**
     * The aligned grid with the same voxels.
     *
     * @throws InputException if the grid is tilted against the patient's axes
     */
    public static Grid aligned(Grid grid) {
        int[] size = {1, 1, 1};
        double[] spacing = {1, 1, 1};
        double[] origin = new double[3];
        Vec3 last = grid.position(grid.nx() - 1, grid.ny() - 1, grid.nz() - 1);
        for (int axis = 0; axis < 3; axis++) {
            int along = direction(grid.step(axis), grid.size(axis));
            size[along] = grid.size(axis);
            spacing[along] = grid.spacingMm(axis);
            origin[axis] = Math.min(grid.origin().get(axis), last.get(axis));
        }
        return Grid.aligned(
                size[0],
                size[1],
                size[2],
                new Vec3(spacing[0], spacing[1], spacing[2]),
                new Vec3(origin[0], origin[1], origin[2]));
    }

    public static Volume aligned(Volume volume) {
        return reorder(volume, aligned(volume.grid()));
    }

    /** The volume in the voxel order of {@code target}, a grid with the same voxels as its own. */
    public static Volume reorder(Volume volume, Grid target) {
        Grid source = volume.grid();
        if (source.matches(target)) {
            return new Volume(target, volume.unit(), volume.values());
        }
        int first = nearest(source, target.origin());
        int strideI = nearest(source, target.position(1, 0, 0)) - first;
        int strideJ = nearest(source, target.position(0, 1, 0)) - first;
        int strideK = nearest(source, target.position(0, 0, 1)) - first;
        float[] from = volume.values();
        float[] to = new float[target.voxels()];
        int at = 0;
        for (int k = 0; k < target.nz(); k++) {
            for (int j = 0; j < target.ny(); j++) {
                int row = first + j * strideJ + k * strideK;
                for (int i = 0; i < target.nx(); i++) {
                    to[at++] = from[row + i * strideI];
                }
            }
        }
        return new Volume(target, volume.unit(), to);
    }

    private static int nearest(Grid grid, Vec3 position) {
        Vec3 index = grid.indexOf(position);
        return grid.index((int) Math.round(index.x()), (int) Math.round(index.y()), (int) Math.round(index.z()));
    }

    /** The patient axis that a step follows, drifting from it by under a tenth of a step over the whole image. */
    private static int direction(Vec3 step, int count) {
        for (int axis = 0; axis < 3; axis++) {
            if (Math.hypot(step.get((axis + 1) % 3), step.get((axis + 2) % 3)) * count < 0.1 * step.length()) {
                return axis;
            }
        }
        throw new InputException(
                "The image is tilted against the patient's axes. Resample it to an axis-aligned grid first.");
    }
}
