package org.merit.io.mask;

import java.util.Arrays;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** A closed contour in fractional voxel indices: i, j, k, i, j, k and so on. */
final class Polygon {
    /** A point this near a centre is on it, so that rounding in the file's geometry decides nothing. */
    private static final double SNAP = 1e-5;

    private final double[] indices;
    private final double[] low = new double[3];
    private final double[] high = new double[3];

    Polygon(double[] pointsMm, Grid grid) {
        indices = new double[pointsMm.length];
        Arrays.fill(low, Double.POSITIVE_INFINITY);
        Arrays.fill(high, Double.NEGATIVE_INFINITY);
        for (int at = 0; at < indices.length; at += 3) {
            Vec3 index = grid.indexOf(point(pointsMm, at));
            for (int axis = 0; axis < 3; axis++) {
                double exact = index.get(axis);
                double snapped = Math.abs(exact - Math.rint(exact)) < SNAP ? Math.rint(exact) : exact;
                indices[at + axis] = snapped;
                low[axis] = Math.min(low[axis], snapped);
                high[axis] = Math.max(high[axis], snapped);
            }
        }
    }

    static Vec3 point(double[] points, int at) {
        return new Vec3(points[at], points[at + 1], points[at + 2]);
    }

    /** At right angles to a contour, and as long as twice its area (Newell's method). */
    static Vec3 normal(double[] pointsMm) {
        Vec3 first = point(pointsMm, 0);
        Vec3 sum = Vec3.ZERO;
        for (int at = 3; at + 3 < pointsMm.length; at += 3) {
            sum = sum.plus(point(pointsMm, at)
                    .minus(first)
                    .cross(point(pointsMm, at + 3).minus(first)));
        }
        return sum;
    }

    double low(int axis) {
        return low[axis];
    }

    double high(int axis) {
        return high[axis];
    }

    double depth() {
        return (low[2] + high[2]) / 2;
    }

    /** A bound on the work of {@link #mark}, in a block of so many rows. */
    double crossings(int rows) {
        double sum = 0;
        for (int at = 0, before = indices.length - 3; at < indices.length; before = at, at += 3) {
            sum += 1 + Math.min(rows, Math.abs(indices[at + 1] - indices[before + 1]));
        }
        return sum;
    }

    /**
     * Flips, in each row of a slice, the first voxel at or past each edge. A voxel is then inside by the even-odd rule
     * if an odd number up to it are flipped.
     *
     * @param firstI where the block starts in the grid that the indices count in
     */
    void mark(Volume block, int firstI, int firstJ, int slice) {
        Grid grid = block.grid();
        float[] values = block.values();
        for (int at = 0, before = indices.length - 3; at < indices.length; before = at, at += 3) {
            // Always from the lower end, so that an edge that is walked twice cancels exactly.
            int from = indices[before + 1] < indices[at + 1] ? before : at;
            int to = before + at - from;
            double x = indices[from] - firstI;
            double y = indices[from + 1] - firstJ;
            double endY = indices[to + 1] - firstJ;
            double slope = (indices[to] - indices[from]) / (endY - y);
            for (int j = (int) Math.max(0, Math.ceil(y)); j < endY && j < grid.ny(); j++) {
                double i = Math.max(0, Math.ceil(x + (j - y) * slope - 1e-9));
                if (i < grid.nx()) {
                    int voxel = grid.index((int) i, j, slice);
                    values[voxel] = 1 - values[voxel];
                }
            }
        }
    }
}
