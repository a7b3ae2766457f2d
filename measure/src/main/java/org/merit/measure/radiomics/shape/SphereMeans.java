package org.merit.measure.radiomics.shape;

import java.util.Arrays;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * Means of an image in 1 ml spheres. A sphere is a bundle of chords along i, and a chord's sum is the difference of two
 * running sums. Only the block that the spheres reach is read, and only one slice of it is held.
 */
final class SphereMeans {
    private static final double RADIUS_MM = Math.cbrt(3000 / (4 * Math.PI));
    private static final double MOST_CHORDS = 1e10;

    private final Volume image;
    private final Grid grid;
    private final Grid box;
    /** The image's index of the box's first voxel. */
    private final int[] corner = new int[3];

    private final int[] reach = new int[3];

    SphereMeans(Volume image, Grid box) {
        this.image = image;
        this.box = box;
        grid = image.grid();
        Vec3 first = grid.indexOf(box.origin());
        for (int axis = 0; axis < 3; axis++) {
            corner[axis] = (int) Math.round(first.get(axis));
            double layersPerMm = Lattice.faceMm2(grid, axis) / Lattice.voxelMm3(grid);
            reach[axis] = (int) Math.min(grid.size(axis) - 1, RADIUS_MM * layersPerMm);
        }
    }

    /** Whether that many spheres take no more than some ten seconds. */
    boolean affords(int spheres) {
        double rows = Math.min(grid.ny(), 2.0 * reach[1] + 1) * Math.min(grid.nz(), 2.0 * reach[2] + 1);
        return spheres * rows <= MOST_CHORDS;
    }

    /** The mean round each of these ascending places of the box. */
    double[] at(int[] places) {
        Runs runs = Runs.of(box, places);
        Slice slice = new Slice(runs);
        double[] sums = new double[places.length];
        double[] counts = new double[places.length];
        int[][] chords = new int[2 * reach[2] + 1][];
        Arrays.setAll(chords, k -> chords(k - reach[2]));
        int first = 0;
        for (int k = 0; k < grid.nz(); k++) {
            while (first < runs.count() && corner[2] + runs.k(first) < k - reach[2]) {
                first++;
            }
            for (int run = first; run < runs.count() && corner[2] + runs.k(run) <= k + reach[2]; run++) {
                if (run == first) {
                    slice.read(k);
                }
                slice.add(run, chords[k - corner[2] - runs.k(run) + reach[2]], sums, counts);
            }
        }
        for (int run = 0; run < runs.count(); run++) {
            for (int v = runs.before(run); v < runs.before(run) + runs.length(run); v++) {
                sums[v] /= counts[v] + slice.sharedCounts[run];
            }
        }
        return sums;
    }

    /** For each row of a sphere's slice, the first offset along i that is inside and the first beyond. */
    private int[] chords(int k) {
        int[] chords = new int[2 * (2 * reach[1] + 1)];
        double step2 = grid.stepI().dot(grid.stepI());
        for (int j = -reach[1]; j <= reach[1]; j++) {
            Vec3 start = Lattice.stepMm(grid, 0, j, k);
            double middle = -start.dot(grid.stepI()) / step2;
            double half2 = middle * middle + (RADIUS_MM * RADIUS_MM - start.dot(start)) / step2;
            if (half2 >= 0) {
                chords[2 * (j + reach[1])] = (int) Math.max(-reach[0], Math.ceil(middle - Math.sqrt(half2)));
                chords[2 * (j + reach[1]) + 1] = (int) Math.min(reach[0], Math.floor(middle + Math.sqrt(half2))) + 1;
            }
        }
        return chords;
    }

    /** Running sums along the rows of one slice of the block, and running counts of the voxels that have values. */
    private final class Slice {
        private final Runs runs;
        private final int firstI;
        private final int firstJ;
        private final double[][] runningSums;
        private final double[][] runningCounts;
        private final boolean[] hasGaps;
        /** For each run, the voxels of the chords that have no gaps, which are as many for all its spheres. */
        private final double[] sharedCounts;

        Slice(Runs runs) {
            this.runs = runs;
            firstI = corner[0] + runs.least(0) - reach[0];
            firstJ = Math.max(0, corner[1] + runs.least(1) - reach[1]);
            int rows = Math.min(grid.ny(), corner[1] + runs.least(1) + runs.size(1) + reach[1]) - firstJ;
            runningSums = new double[rows][runs.size(0) + 2 * reach[0] + 1];
            runningCounts = new double[rows][runningSums[0].length];
            hasGaps = new boolean[rows];
            sharedCounts = new double[runs.count()];
        }

        void read(int k) {
            float[] values = image.values();
            int nx = grid.nx();
            for (int row = 0; row < hasGaps.length; row++) {
                double[] sums = runningSums[row];
                double[] counts = runningCounts[row];
                int start = grid.index(0, firstJ + row, k);
                double sum = 0;
                int count = 0;
                for (int n = 1; n < sums.length; n++) {
                    int i = firstI + n - 1;
                    if (i >= 0 && i < nx && Float.isFinite(values[start + i])) {
                        sum += values[start + i];
                        count++;
                    }
                    sums[n] = sum;
                    counts[n] = count;
                }
                hasGaps[row] = count < sums.length - 1;
            }
        }

        void add(int run, int[] chords, double[] sums, double[] counts) {
            int i = corner[0] + runs.i(run) - firstI;
            int centre = corner[1] + runs.j(run) - firstJ;
            int last = Math.min(hasGaps.length - 1, centre + reach[1]);
            for (int row = Math.max(0, centre - reach[1]); row <= last; row++) {
                int from = chords[2 * (row - centre + reach[1])];
                int to = chords[2 * (row - centre + reach[1]) + 1];
                if (from < to) {
                    addDifferences(runningSums[row], i + from, i + to, run, sums);
                    if (hasGaps[row]) {
                        addDifferences(runningCounts[row], i + from, i + to, run, counts);
                    } else {
                        sharedCounts[run] += to - from;
                    }
                }
            }
        }

        private void addDifferences(double[] running, int from, int to, int run, double[] totals) {
            int first = runs.before(run);
            int length = runs.length(run);
            for (int n = 0; n < length; n++) {
                totals[first + n] += running[to + n] - running[from + n];
            }
        }
    }
}
