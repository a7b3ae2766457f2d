package org.merit.core.image;

import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;

/** Samples a volume at the voxel centres of any other grid, tilted or not. The source ends at its outer faces. */
public final class Interpolation {
    /** Sends a centre that lies on a face to the same side whatever the rounding. */
    private static final double HALF = 0.5 + 1e-7;

    private Interpolation() {}

    /** The value of the voxel that holds each centre, and zero beyond the source. */
    public static Volume nearest(Volume source, Grid target, Workers workers) {
        return sample(source, target, 0, workers, (x, y, z) -> source.get(voxel(x), voxel(y), voxel(z)));
    }

    /** Trilinear interpolation, with {@code outside} beyond the source. */
    public static Volume linear(Volume source, Grid target, float outside, Workers workers) {
        return sample(source, target, outside, workers, (x, y, z) -> linearAt(source, x, y, z));
    }

    /** The trilinear value at a fractional voxel index. Beyond the outer centres the edge is repeated. */
    public static float linearAt(Volume source, double x, double y, double z) {
        Grid grid = source.grid();
        int i = below(x, grid.nx());
        int j = below(y, grid.ny());
        int k = below(z, grid.nz());
        float u = share(x, i, grid.nx());
        float v = share(y, j, grid.ny());
        float w = share(z, k, grid.nz());
        float[] values = source.values();
        int at = grid.index(i, j, k);
        float near = inSlice(values, at, grid.nx(), u, v);
        return w == 0 ? near : near + w * (inSlice(values, at + grid.nx() * grid.ny(), grid.nx(), u, v) - near);
    }

    /** The block of {@code target} whose centres may lie in {@code source}, or null if there are none. */
    public static @Nullable Grid overlap(Grid source, Grid target) {
        int[] low = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};
        int[] high = {-1, -1, -1};
        for (int corner = 0; corner < 8; corner++) {
            Vec3 index = target.indexOf(source.position(
                    (corner & 1) * source.nx() - 0.5,
                    (corner >> 1 & 1) * source.ny() - 0.5,
                    (corner >> 2) * source.nz() - 0.5));
            for (int axis = 0; axis < 3; axis++) {
                low[axis] = Math.min(low[axis], (int) Math.max(0, Math.ceil(index.get(axis) - 1e-3)));
                high[axis] =
                        Math.max(high[axis], (int) Math.min(target.size(axis) - 1, Math.floor(index.get(axis) + 1e-3)));
            }
        }
        if (high[0] < low[0] || high[1] < low[1] || high[2] < low[2]) {
            return null;
        }
        return target.block(low[0], low[1], low[2], high[0] - low[0] + 1, high[1] - low[1] + 1, high[2] - low[2] + 1);
    }

    /** Whether a fractional voxel index lies within a grid's outer faces. */
    public static boolean holds(Grid grid, double x, double y, double z) {
        return x >= -HALF
                && y >= -HALF
                && z >= -HALF
                && x + HALF < grid.nx()
                && y + HALF < grid.ny()
                && z + HALF < grid.nz();
    }

    private interface Sampler {
        float at(double x, double y, double z);
    }

    private static Volume sample(Volume source, Grid target, float outside, Workers workers, Sampler sampler) {
        Grid grid = source.grid();
        Vec3 step = grid.indexOf(grid.origin().plus(target.stepI()));
        float[] values = new float[target.voxels()];
        workers.forEach(target.nz(), k -> {
            for (int j = 0; j < target.ny(); j++) {
                Vec3 start = grid.indexOf(target.position(0, j, k));
                int row = target.index(0, j, k);
                for (int i = 0; i < target.nx(); i++) {
                    double x = start.x() + i * step.x();
                    double y = start.y() + i * step.y();
                    double z = start.z() + i * step.z();
                    values[row + i] = holds(grid, x, y, z) ? sampler.at(x, y, z) : outside;
                }
            }
        });
        return new Volume(target, source.unit(), values);
    }

    private static int voxel(double index) {
        return (int) (index + HALF);
    }

    private static int below(double index, int size) {
        return Math.max(0, Math.min(size - 1, (int) index));
    }

    private static float share(double index, int below, int size) {
        return index > 0 && below < size - 1 ? (float) (index - below) : 0;
    }

    private static float inSlice(float[] values, int at, int nx, float u, float v) {
        float near = inRow(values, at, u);
        return v == 0 ? near : near + v * (inRow(values, at + nx, u) - near);
    }

    private static float inRow(float[] values, int at, float u) {
        return u == 0 ? values[at] : values[at] + u * (values[at + 1] - values[at]);
    }
}
