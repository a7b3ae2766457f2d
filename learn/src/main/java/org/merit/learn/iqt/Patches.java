package org.merit.learn.iqt;

import org.merit.core.image.Grid;
import org.merit.core.image.Volume;

/** Cuts cubic patches out of an image, which is mirrored at its edges. In a patch, x runs fastest and z slowest. */
final class Patches {
    private final Grid grid;
    private final float[] values;
    private final int side;
    private final int[] offsets;

    Patches(Volume image, int side) {
        this.grid = image.grid();
        this.values = image.values();
        this.side = side;
        this.offsets = offsets(side, grid.nx(), grid.ny());
    }

    /** How far each voxel of a patch is from its centre, in an array whose rows and slices have these sizes. */
    static int[] offsets(int side, int nx, int ny) {
        int[] offsets = new int[side * side * side];
        for (int n = 0; n < offsets.length; n++) {
            offsets[n] = (along(n, 2, side) * ny + along(n, 1, side)) * nx + along(n, 0, side);
        }
        return offsets;
    }

    /** How many voxels a patch's voxel is from the centre along an axis, with its sign. */
    static int along(int voxel, int axis, int side) {
        return (axis == 0 ? voxel : axis == 1 ? voxel / side : voxel / side / side) % side - side / 2;
    }

    /** The index that stands for this one, in a line that is reflected about its first and last voxel. */
    static int mirror(int index, int size) {
        if (index >= 0 && index < size) {
            return index;
        }
        int period = Math.max(1, 2 * size - 2);
        int folded = Math.floorMod(index, period);
        return folded < size ? folded : period - folded;
    }

    void cut(int voxel, float[] patch) {
        int row = voxel / grid.nx();
        int i = voxel - row * grid.nx();
        int k = row / grid.ny();
        int j = row - k * grid.ny();
        int reach = side / 2;
        if (Math.min(i, Math.min(j, k)) >= reach
                && i + reach < grid.nx()
                && j + reach < grid.ny()
                && k + reach < grid.nz()) {
            for (int n = 0; n < offsets.length; n++) {
                patch[n] = values[voxel + offsets[n]];
            }
            return;
        }
        int n = 0;
        for (int z = k - reach; z <= k + reach; z++) {
            for (int y = j - reach; y <= j + reach; y++) {
                int start = grid.index(0, mirror(y, grid.ny()), mirror(z, grid.nz()));
                for (int x = i - reach; x <= i + reach; x++) {
                    patch[n++] = values[start + mirror(x, grid.nx())];
                }
            }
        }
    }
}
