package org.merit.measure.shape;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** Steps between neighbours in a volume's values, and sets of voxels as flags. */
public final class Voxels {
    /** Face {@code 2 axis} of a voxel looks down that axis, and face {@code 2 axis + 1} up it. */
    public static final int FACES = 6;

    private Voxels() {}

    public static int stride(Grid grid, int axis) {
        return axis == 0 ? 1 : axis == 1 ? grid.nx() : grid.nx() * grid.ny();
    }

    public static int coordinate(Grid grid, int voxel, int axis) {
        return voxel / stride(grid, axis) % grid.size(axis);
    }

    public static Vec3 position(Grid grid, int voxel) {
        return grid.position(coordinate(grid, voxel, 0), coordinate(grid, voxel, 1), coordinate(grid, voxel, 2));
    }

    /** The voxel across a face, or -1 at the edge of the grid. */
    public static int neighbour(Grid grid, int voxel, int face) {
        int axis = face / 2;
        int step = face % 2 * 2 - 1;
        int along = coordinate(grid, voxel, axis) + step;
        return along < 0 || along >= grid.size(axis) ? -1 : voxel + step * stride(grid, axis);
    }

    /** The voxels above zero. */
    public static boolean[] inside(Volume mask) {
        float[] values = mask.values();
        return where(mask.grid(), voxel -> values[voxel] > 0);
    }

    public static boolean[] where(Grid grid, IntPredicate test) {
        boolean[] flags = new boolean[grid.voxels()];
        for (int i = 0; i < flags.length; i++) {
            flags[i] = test.test(i);
        }
        return flags;
    }

    public static IntStream marked(boolean[] flags) {
        return IntStream.range(0, flags.length).filter(voxel -> flags[voxel]);
    }

    /** 1 in the voxels that pass the test, and 0 elsewhere. */
    public static Volume mask(Grid grid, IntPredicate test) {
        float[] values = new float[grid.voxels()];
        for (int i = 0; i < values.length; i++) {
            values[i] = test.test(i) ? 1 : 0;
        }
        return new Volume(grid, Unit.FRACTION, values);
    }

    /** The first of the marked voxels with the highest value, or -1 if none holds a number. */
    public static int hottest(float[] values, boolean[] among) {
        int best = -1;
        for (int i = 0; i < values.length; i++) {
            if (among[i] && (best < 0 ? !Float.isNaN(values[i]) : values[i] > values[best])) {
                best = i;
            }
        }
        return best;
    }
}
