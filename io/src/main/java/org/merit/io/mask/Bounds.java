package org.merit.io.mask;

import org.merit.core.image.Grid;

/** A box of voxel indices that grows to hold what it is given. */
final class Bounds {
    private final int[] low = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};
    private final int[] high = {Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE};

    void add(int i, int j, int k) {
        stretch(0, i);
        stretch(1, j);
        stretch(2, k);
    }

    boolean isEmpty() {
        return high[0] < low[0];
    }

    int low(int axis) {
        return low[axis];
    }

    Grid blockOf(Grid grid) {
        return grid.block(low[0], low[1], low[2], size(0), size(1), size(2));
    }

    private int size(int axis) {
        return (int) Math.min(Integer.MAX_VALUE, (long) high[axis] - low[axis] + 1);
    }

    private void stretch(int axis, int index) {
        low[axis] = Math.min(low[axis], index);
        high[axis] = Math.max(high[axis], index);
    }
}
