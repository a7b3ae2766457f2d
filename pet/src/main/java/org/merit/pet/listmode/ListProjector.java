package org.merit.pet.listmode;

import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/**
 * Integrals along explicit lines, in millimetres times the image's unit, by Joseph's method (IEEE Trans Med Imaging
 * 1:192, 1982). A line takes a step at each layer of voxels between its ends, along the axis that it runs furthest on
 * in millimetres, and interpolates bilinearly there, with zero beyond the image. A line of no length gives 0. Back
 * projection is the exact transpose, and neither depends on the number of threads.
 */
public final class ListProjector {
    private static final int LINES_PER_TASK = 1 << 14;

    private final Grid grid;
    private final @Nullable TimingKernel kernel;

    /** The grid is aligned, and in the frame of the lines. Without a kernel the lines' TOF bins are ignored. */
    public ListProjector(Grid grid, @Nullable TimingKernel kernel) {
        if (!grid.isAligned()) {
            throw new IllegalArgumentException("The projector needs an aligned grid");
        }
        this.grid = grid;
        this.kernel = kernel;
    }

    /** A value for each line. */
    public float[] forward(Volume image, Lines lines, Workers workers) {
        if (!image.grid().matches(grid)) {
            throw new IllegalArgumentException("The image is not on the projector's grid");
        }
        Block block = new Block(grid, 0, grid.ny());
        workers.forEach(grid.ny(), j -> block.read(image.values(), j));
        float[] values = new float[lines.size()];
        workers.forEach((lines.size() + LINES_PER_TASK - 1) / LINES_PER_TASK, task -> {
            Walk walk = new Walk(grid, block, kernel);
            for (int n = task * LINES_PER_TASK, end = Math.min(values.length, n + LINES_PER_TASK); n < end; n++) {
                values[n] = walk.follow(lines, n) ? walk.forward() : 0;
            }
        });
        return values;
    }

    /** Each thread takes all the lines through its own rows, so every voxel is added to in the order of the list. */
    public Volume back(float[] values, Lines lines, Workers workers) {
        if (values.length != lines.size()) {
            throw new IllegalArgumentException(values.length + " values for " + lines.size() + " lines");
        }
        Volume image = Volume.zeros(grid, Unit.UNKNOWN);
        int parts = Math.min(workers.threads(), grid.ny());
        workers.forEach(parts, part -> {
            Block block = new Block(grid, part * grid.ny() / parts, (part + 1) * grid.ny() / parts);
            Walk walk = new Walk(grid, block, kernel);
            for (int n = 0; n < values.length; n++) {
                if (walk.follow(lines, n)) {
                    walk.back(values[n]);
                }
            }
            block.write(image.values());
        });
        return image;
    }
}
