package org.merit.pet.listmode;

import org.merit.core.image.Grid;
import org.merit.pet.projector.Lanes;

/** Some rows of an image, with z contiguous and a border of one voxel, so that no step needs to test for an edge. */
final class Block {
    final float[] values;

    // For each axis: the first voxel, the number of voxels, and the distance in values from one to the next.
    final int[] first;
    final int[] size;
    final int[] stride;

    private final Grid grid;

    /** Zeros, from one row along y up to, but not including, another. */
    Block(Grid grid, int fromRow, int toRow) {
        this.grid = grid;
        first = new int[] {0, fromRow, 0};
        size = new int[] {grid.nx(), toRow - fromRow, grid.nz()};
        values = Lanes.allocate((size[0] + 2L) * (size[1] + 2) * (size[2] + 2));
        stride = new int[] {size[2] + 2, (size[2] + 2) * (size[0] + 2), 1};
    }

    /** Takes one row of the grid from an image's values. */
    void read(float[] image, int j) {
        for (int k = 0; k < size[2]; k++) {
            int from = grid.index(0, j, k);
            int to = start(j, k);
            for (int i = 0; i < size[0]; i++) {
                values[to + i * stride[0]] = image[from + i];
            }
        }
    }

    /** Puts its rows into an image's values, without the border. */
    void write(float[] image) {
        for (int j = first[1]; j < first[1] + size[1]; j++) {
            for (int k = 0; k < size[2]; k++) {
                int from = start(j, k);
                int to = grid.index(0, j, k);
                for (int i = 0; i < size[0]; i++) {
                    image[to + i] = values[from + i * stride[0]];
                }
            }
        }
    }

    private int start(int j, int k) {
        return stride[0] + (j - first[1] + 1) * stride[1] + k + 1;
    }
}
