package org.merit.measure.radiomics.texture;

import java.util.Arrays;
import org.merit.core.image.Grid;
import org.merit.measure.radiomics.feature.Roi;

/**
 * A region's grey levels laid out in a box, with 0 outside the intensity mask and a margin that spares bounds checks.
 *
 * @param cells the level at each place of the box
 * @param places the ascending places of the region's voxels
 * @param levels the level of each voxel, from 1 to {@code levelCount}
 */
@SuppressWarnings("ArrayRecordComponent")
record LevelBox(int nx, int ny, int nz, int[] cells, int[] places, int[] levels, int levelCount) {
    /** In the region's own box, whose margin is one voxel. */
    static LevelBox of(Roi roi, int[] levels, int levelCount) {
        if (levels.length != roi.voxels().length) {
            throw new IllegalArgumentException("each voxel needs one level");
        }
        Grid box = roi.box();
        return filled(box.nx(), box.ny(), box.nz(), roi.voxels(), levels, levelCount);
    }

    private static LevelBox filled(int nx, int ny, int nz, int[] places, int[] levels, int levelCount) {
        int[] cells = new int[Math.multiplyExact(nx * ny, nz)];
        for (int v = 0; v < places.length; v++) {
            if (levels[v] < 1 || levels[v] > levelCount) {
                throw new IllegalArgumentException("level " + levels[v] + " is not from 1 to " + levelCount);
            }
            cells[places[v]] = levels[v];
        }
        return new LevelBox(nx, ny, nz, cells, places, levels, levelCount);
    }

    /** With that many more voxels on every side. */
    LevelBox widened(int by) {
        if (by == 0) {
            return this;
        }
        int wideX = nx + 2 * by;
        int wideY = ny + 2 * by;
        int[] moved = new int[places.length];
        for (int v = 0; v < places.length; v++) {
            int row = places[v] / nx;
            moved[v] = places[v] % nx + by + wideX * (row % ny + by + wideY * (row / ny + by));
        }
        return filled(wideX, wideY, nz + 2 * by, moved, levels, levelCount);
    }

    /** The offsets to every voxel within a Chebyshev radius, in ascending order; the middle one is 0. */
    int[] block(int radius, boolean inSlice) {
        int side = 2 * radius + 1;
        int reachK = inSlice ? 0 : radius;
        int[] offsets = new int[side * side * (2 * reachK + 1)];
        int n = 0;
        for (int k = -reachK; k <= reachK; k++) {
            for (int j = -radius; j <= radius; j++) {
                for (int i = -radius; i <= radius; i++) {
                    offsets[n++] = i + nx * (j + ny * k);
                }
            }
        }
        return offsets;
    }

    /** The offset of one step forwards along each of the 13 directions, of which the first 4 lie in a slice. */
    int[] steps() {
        return Arrays.copyOfRange(block(1, false), 14, 27);
    }
}
