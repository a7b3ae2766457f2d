package org.merit.core.image;

/** Cuts and pads volumes without changing a value. */
public final class Cropping {
    private Cropping() {}

    /** The volume on a {@linkplain Grid#block block} of its own grid, with zeros where the block reaches beyond it. */
    public static Volume to(Volume volume, Grid block) {
        Grid grid = volume.grid();
        Vec3 first = grid.indexOf(block.origin());
        int x = (int) Math.round(first.x());
        int y = (int) Math.round(first.y());
        int z = (int) Math.round(first.z());
        if (!grid.block(x, y, z, block.nx(), block.ny(), block.nz()).matches(block)) {
            throw new IllegalArgumentException(block + " is not a block of " + grid);
        }
        float[] values = new float[block.voxels()];
        int from = Math.max(0, -x);
        int length = Math.min(block.nx(), grid.nx() - x) - from;
        for (int k = Math.max(0, -z); length > 0 && k < Math.min(block.nz(), grid.nz() - z); k++) {
            for (int j = Math.max(0, -y); j < Math.min(block.ny(), grid.ny() - y); j++) {
                System.arraycopy(
                        volume.values(), grid.index(x + from, y + j, z + k), values, block.index(from, j, k), length);
            }
        }
        return new Volume(block, volume.unit(), values);
    }

    /** The smallest block that holds every voxel that is not zero, or the first voxel if all are. */
    public static Grid support(Volume volume) {
        Grid grid = volume.grid();
        float[] values = volume.values();
        int[] low = {grid.nx(), grid.ny(), grid.nz()};
        int[] high = {-1, -1, -1};
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                int row = grid.index(0, j, k);
                int first = 0;
                while (first < grid.nx() && values[row + first] == 0) {
                    first++;
                }
                if (first < grid.nx()) {
                    int last = grid.nx() - 1;
                    while (values[row + last] == 0) {
                        last--;
                    }
                    low[0] = Math.min(low[0], first);
                    low[1] = Math.min(low[1], j);
                    low[2] = Math.min(low[2], k);
                    high[0] = Math.max(high[0], last);
                    high[1] = Math.max(high[1], j);
                    high[2] = k;
                }
            }
        }
        return high[0] < 0
                ? grid.block(0, 0, 0, 1, 1, 1)
                : grid.block(low[0], low[1], low[2], high[0] - low[0] + 1, high[1] - low[1] + 1, high[2] - low[2] + 1);
    }
}
