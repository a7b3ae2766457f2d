package org.merit.pet.phantom;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import org.merit.core.image.Grid;

/** Operations on masks, which are one boolean for each voxel of an aligned grid. */
final class Morphology {
    private Morphology() {}

    /** Keeps the voxels whose square of this half width, within their slice and the grid, lies wholly in the mask. */
    static boolean[] eroded(boolean[] mask, Grid grid, double reachMm) {
        return not(dilated(not(mask), grid, reachMm));
    }

    /** Adds the voxels whose square of this half width, within their slice, touches the mask. */
    static boolean[] dilated(boolean[] mask, Grid grid, double reachMm) {
        int reach = (int) Math.round(reachMm / grid.spacingMm(0));
        boolean[] across = new boolean[mask.length];
        boolean[] both = new boolean[mask.length];
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                spread(mask, across, grid.index(0, j, k), 1, grid.nx(), reach);
            }
            for (int i = 0; i < grid.nx(); i++) {
                spread(across, both, grid.index(i, 0, k), grid.nx(), grid.ny(), reach);
            }
        }
        return both;
    }

    /** The mask with whatever it encloses within each slice. */
    static boolean[] filled(boolean[] mask, Grid grid) {
        boolean[] edge = new boolean[mask.length];
        for (int row = 0; row < grid.ny() * grid.nz(); row++) {
            int start = row * grid.nx();
            boolean outermost = row % grid.ny() == 0 || row % grid.ny() == grid.ny() - 1;
            Arrays.fill(edge, start, start + (outermost ? grid.nx() : 1), true);
            edge[start + grid.nx() - 1] = true;
        }
        return not(connected(not(mask), edge, grid, false));
    }

    /** The part of the mask that is joined to a seed through faces, within each slice or also between slices. */
    static boolean[] connected(boolean[] mask, boolean[] seeds, Grid grid, boolean betweenSlices) {
        Flood flood = new Flood(mask, grid, betweenSlices);
        for (int at = 0; at < mask.length; at++) {
            if (seeds[at] && flood.isOpen(at)) {
                flood.from(at);
            }
        }
        return flood.reached;
    }

    private static boolean[] not(boolean[] mask) {
        boolean[] inverse = new boolean[mask.length];
        for (int at = 0; at < mask.length; at++) {
            inverse[at] = !mask[at];
        }
        return inverse;
    }

    private static void spread(boolean[] from, boolean[] to, int start, int stride, int size, int reach) {
        int until = -1;
        for (int n = -reach; n < size; n++) {
            if (n + reach < size && from[start + (n + reach) * stride]) {
                until = n + 2 * reach;
            }
            if (n >= 0) {
                to[start + n * stride] = n <= until;
            }
        }
    }

    /** Fills a run of a row at a time, which keeps the list of places still to visit short. */
    private static final class Flood {
        private final boolean[] mask;
        private final Grid grid;
        private final boolean betweenSlices;
        private final boolean[] reached;
        private final Queue<Integer> waiting = new ArrayDeque<>();

        Flood(boolean[] mask, Grid grid, boolean betweenSlices) {
            this.mask = mask;
            this.grid = grid;
            this.betweenSlices = betweenSlices;
            this.reached = new boolean[mask.length];
        }

        boolean isOpen(int at) {
            return mask[at] && !reached[at];
        }

        void from(int seed) {
            for (Integer at = seed; at != null; at = waiting.poll()) {
                if (isOpen(at)) {
                    fillRun(at);
                }
            }
        }

        private void fillRun(int at) {
            int row = at / grid.nx();
            int from = at;
            int to = at;
            while (from > row * grid.nx() && mask[from - 1]) {
                from--;
            }
            while (to < (row + 1) * grid.nx() && mask[to]) {
                to++;
            }
            Arrays.fill(reached, from, to, true);
            for (int side = -1; side <= 1; side += 2) {
                int j = row % grid.ny() + side;
                int k = row / grid.ny() + side;
                if (j >= 0 && j < grid.ny()) {
                    queueRuns(from + side * grid.nx(), to - from);
                }
                if (betweenSlices && k >= 0 && k < grid.nz()) {
                    queueRuns(from + side * grid.nx() * grid.ny(), to - from);
                }
            }
        }

        private void queueRuns(int start, int length) {
            for (int at = start; at < start + length; at++) {
                if (isOpen(at) && (at == start || !isOpen(at - 1))) {
                    waiting.add(at);
                }
            }
        }
    }
}
