package org.merit.io.image;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.raw.Memory;
import org.merit.io.raw.RawNumbers;

/** The time frames of one file, on one rectangular grid, as its format's reader gives them. */
record StoredImage(List<Volume> frames, Geometry geometry) {
    static final int MAX_FRAMES = 10_000;

    /** The most bytes that are unpacked only to be skipped. */
    private static final long MAX_SKIP = 1 << 28;

    /** The largest cosine between two axes that still counts as a right angle. */
    private static final double MAX_SHEAR = 0.001;

    /** How much of the grid comes from the file. */
    enum Geometry {
        POSITION,
        SPACING,
        NONE
    }

    StoredImage {
        Grid grid = frames.get(0).grid();
        for (int axis = 0; axis < 3; axis++) {
            Require.between("The voxel size in mm", grid.spacingMm(axis), 1e-6, 1e6);
        }
        for (int axis = 0; axis < 3; axis++) {
            int next = (axis + 1) % 3;
            if (Math.abs(grid.step(axis).dot(grid.step(next)))
                    > MAX_SHEAR * grid.spacingMm(axis) * grid.spacingMm(next)) {
                throw new InputException(
                        "Its axes are not at right angles, as after a gantry tilt. Resample it to a rectangular grid first.");
            }
        }
    }

    /** Refuses more frames than are allowed or fit in memory. */
    static void requireRoom(Grid grid, int frames) {
        Require.between("The number of time frames", frames, 1, MAX_FRAMES);
        Memory.requireFloats((double) grid.voxels() * frames);
    }

    /** Reads frames that follow one another, after {@code skip} bytes. */
    static List<Volume> readFrames(InputStream in, long skip, RawNumbers numbers, Grid grid, int count, Unit unit)
            throws IOException {
        requireRoom(grid, count);
        Require.between("The offset of the voxels in bytes", (double) skip, 0, MAX_SKIP);
        in.skipNBytes(skip);
        List<Volume> frames = new ArrayList<>();
        for (int frame = 0; frame < count; frame++) {
            frames.add(new Volume(grid, unit, numbers.read(in, grid.voxels())));
        }
        // A compressed stream checks its checksum only on reaching the end.
        in.readNBytes(1 << 16);
        return frames;
    }

    /** A picture's grid: pixels of 1 mm, from the top left, a page after another. */
    static Grid pixels(int width, int height, int pages, Consumer<String> warnings) {
        Grid grid = Grid.aligned(width, height, pages, new Vec3(1, 1, 1), Vec3.ZERO);
        requireRoom(grid, 1);
        warnings.accept(
                "This format has no dependable pixel size or position. Lengths and volumes count a pixel as 1 mm.");
        return grid;
    }
}
