package org.merit.learn.iqt;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.stats.Numbers;

/** The voxels that are learned from and restored. */
public final class Body {
    private static final double CELL_MM = 16;
    private static final double SHARE_OF_TYPICAL = 0.1;

    private Body() {}

    /**
     * The body's voxels, as rising indices into the image.
     *
     * @param mask on the image's grid, with at least 0.5 inside; null to find the body in the image
     * @throws InputException if the image has a value that is not finite
     */
    public static int[] voxels(Volume image, @Nullable Volume mask) {
        requireFinite(image);
        if (mask == null) {
            return find(image);
        }
        if (!mask.grid().matches(image.grid())) {
            throw new IllegalArgumentException("The mask is not on the image's grid");
        }
        float[] inside = mask.values();
        int[] voxels = new int[inside.length];
        int count = 0;
        for (int v = 0; v < inside.length; v++) {
            if (inside[v] >= 0.5) {
                voxels[count++] = v;
            }
        }
        return Arrays.copyOf(voxels, count);
    }

    /** Whether a voxel is in the outer tenth of the slices, or the outer 10 if those are fewer. */
    static boolean isAtEnd(int voxel, Grid grid) {
        int end = Math.min(10, grid.nz() / 10) * grid.nx() * grid.ny();
        return voxel < end || voxel >= grid.voxels() - end;
    }

    static double median(Volume image, int[] voxels) {
        return Numbers.median(
                Arrays.stream(voxels).mapToDouble(v -> image.values()[v]).toArray());
    }

    /** The smallest block of the grid that holds these voxels, which rise and are not none. */
    static Grid bounds(Grid grid, int[] voxels) {
        int plane = grid.nx() * grid.ny();
        var columns = Arrays.stream(voxels).map(v -> v % grid.nx()).summaryStatistics();
        var rows = Arrays.stream(voxels).map(v -> v % plane / grid.nx()).summaryStatistics();
        int first = voxels[0] / plane;
        return grid.block(
                columns.getMin(),
                rows.getMin(),
                first,
                columns.getMax() - columns.getMin() + 1,
                rows.getMax() - rows.getMin() + 1,
                voxels[voxels.length - 1] / plane - first + 1);
    }

    static void requireFinite(Volume image) {
        for (float value : image.values()) {
            if (!Float.isFinite(value)) {
                throw new InputException("the image has voxels that are NaN or infinite. Set them to 0 first.");
            }
        }
    }

    /**
     * Averages the image in cells of about 16 mm, which holds at very low counts. The body is the cells above a tenth
     * of the typical one, and all that they enclose along both a row and a column, which takes in the lungs.
     */
    private static int[] find(Volume image) {
        Grid grid = image.grid();
        int[] side = new int[3];
        int[] cells = new int[3];
        for (int axis = 0; axis < 3; axis++) {
            side[axis] = (int) Math.max(1, Math.round(CELL_MM / grid.spacingMm(axis)));
            cells[axis] = (grid.size(axis) + side[axis] - 1) / side[axis];
        }
        double[] means = cellMeans(image, side, cells);
        double half = Arrays.stream(means).average().orElseThrow() / 2;
        double[] active =
                Arrays.stream(means).filter(m -> m > half && m > 0).sorted().toArray();
        if (active.length == 0) {
            return new int[0];
        }
        double threshold = SHARE_OF_TYPICAL * active[active.length / 2];
        byte[] enclosed = new byte[means.length];
        for (int slice = 0; slice < means.length; slice += cells[0] * cells[1]) {
            for (int j = 0; j < cells[1]; j++) {
                markSpan(means, threshold, slice + j * cells[0], 1, cells[0], enclosed);
            }
            for (int i = 0; i < cells[0]; i++) {
                markSpan(means, threshold, slice + i, cells[0], cells[1], enclosed);
            }
        }
        int inside = 0;
        for (byte marks : enclosed) {
            inside += marks / 2;
        }
        int[] voxels = new int[(int) Math.min(grid.voxels(), (long) inside * side[0] * side[1] * side[2])];
        int count = 0;
        for (int row = 0; row < grid.ny() * grid.nz(); row++) {
            int cell = firstCell(row, grid, side, cells);
            for (int from = 0; from < grid.nx(); from += side[0], cell++) {
                for (int i = from; enclosed[cell] == 2 && i < Math.min(grid.nx(), from + side[0]); i++) {
                    voxels[count++] = row * grid.nx() + i;
                }
            }
        }
        return Arrays.copyOf(voxels, count);
    }

    private static int firstCell(int row, Grid grid, int[] side, int[] cells) {
        return (row / grid.ny() / side[2] * cells[1] + row % grid.ny() / side[1]) * cells[0];
    }

    private static double[] cellMeans(Volume image, int[] side, int[] cells) {
        Grid grid = image.grid();
        float[] values = image.values();
        double[] sums = new double[cells[0] * cells[1] * cells[2]];
        int[] counts = new int[sums.length];
        for (int row = 0; row < grid.ny() * grid.nz(); row++) {
            int cell = firstCell(row, grid, side, cells);
            int end = (row + 1) * grid.nx();
            for (int from = row * grid.nx(); from < end; from += side[0], cell++) {
                int to = Math.min(end, from + side[0]);
                double sum = 0;
                for (int v = from; v < to; v++) {
                    sum += values[v];
                }
                sums[cell] += sum;
                counts[cell] += to - from;
            }
        }
        Arrays.setAll(sums, cell -> sums[cell] / counts[cell]);
        return sums;
    }

    /** Adds a mark to each cell of a line from the first to the last that is above the threshold. */
    private static void markSpan(double[] means, double threshold, int start, int step, int length, byte[] marks) {
        int first = length;
        int last = -1;
        for (int n = 0; n < length; n++) {
            if (means[start + n * step] > threshold) {
                first = Math.min(first, n);
                last = n;
            }
        }
        for (int n = first; n <= last; n++) {
            marks[start + n * step]++;
        }
    }
}
