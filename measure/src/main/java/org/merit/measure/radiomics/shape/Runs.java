package org.merit.measure.radiomics.shape;

import java.util.Arrays;
import org.merit.core.image.Grid;

/** A set of voxels as its unbroken runs along i, in the order of {@link Grid#index}. */
final class Runs {
    private static final int FIELDS = 5;

    private final int[] least = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};
    private final int[] greatest = new int[3];
    private int[] table = new int[64 * FIELDS];
    private int count;
    private int voxels;

    private Runs() {}

    /** Of a mask whose rows end outside it. */
    static Runs of(Grid grid, boolean[] mask) {
        Runs runs = new Runs();
        int nx = grid.nx();
        boolean[] empty = new boolean[nx];
        for (int row = 0; row < mask.length; row += nx) {
            int at = row;
            int gap = Arrays.mismatch(mask, at, row + nx, empty, 0, nx);
            while (gap >= 0) {
                int start = at + gap;
                at = start;
                while (mask[at]) {
                    at++;
                }
                runs.add(grid, start, at - start);
                gap = Arrays.mismatch(mask, at, row + nx, empty, at - row, nx);
            }
        }
        return runs;
    }

    /** Of ascending places, none at the end of a row. */
    static Runs of(Grid grid, int[] places) {
        Runs runs = new Runs();
        int start = 0;
        for (int v = 1; v <= places.length; v++) {
            if (v == places.length || places[v] != places[v - 1] + 1) {
                runs.add(grid, places[start], v - start);
                start = v;
            }
        }
        return runs;
    }

    private void add(Grid grid, int place, int length) {
        if (FIELDS * count == table.length) {
            table = Arrays.copyOf(table, 2 * table.length);
        }
        int at = FIELDS * count++;
        int row = place / grid.nx();
        table[at] = place % grid.nx();
        table[at + 1] = row % grid.ny();
        table[at + 2] = row / grid.ny();
        table[at + 3] = length;
        table[at + 4] = voxels;
        voxels += length;
        for (int axis = 0; axis < 3; axis++) {
            least[axis] = Math.min(least[axis], table[at + axis]);
            greatest[axis] = Math.max(greatest[axis], table[at + axis] + (axis == 0 ? length - 1 : 0));
        }
    }

    int count() {
        return count;
    }

    int voxels() {
        return voxels;
    }

    /** Where a run starts. */
    int i(int run) {
        return table[FIELDS * run];
    }

    int j(int run) {
        return table[FIELDS * run + 1];
    }

    int k(int run) {
        return table[FIELDS * run + 2];
    }

    int length(int run) {
        return table[FIELDS * run + 3];
    }

    /** The number of voxels in earlier runs. */
    int before(int run) {
        return table[FIELDS * run + 4];
    }

    /** The first index of the tight box along an axis. */
    int least(int axis) {
        return least[axis];
    }

    /** The size of the tight box along an axis. */
    int size(int axis) {
        return greatest[axis] - least[axis] + 1;
    }
}
