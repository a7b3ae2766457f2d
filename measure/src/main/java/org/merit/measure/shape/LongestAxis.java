package org.merit.measure.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** The greatest distance between the centres of two voxels of a mask, in any direction: the Feret diameter. */
public final class LongestAxis {
    private LongestAxis() {}

    /** Zero for one voxel, and NaN for none. */
    public static double mm(Volume mask) {
        return mm(corners(mask), mask.grid().centre());
    }

    /** The greatest distance between two points. Any centre gives the same result, and one near their middle soonest. */
    public static double mm(List<Vec3> positions, Vec3 centre) {
        Vec3[] points = positions.stream()
                .map(point -> point.minus(centre))
                .sorted(Comparator.comparingDouble(Vec3::length).reversed())
                .toArray(Vec3[]::new);
        double[] radii = Arrays.stream(points).mapToDouble(Vec3::length).toArray();
        double longest = 0;
        // Two points are no further apart than the sum of their radii, and the radii fall.
        for (int a = 0; a < points.length; a++) {
            double squared = 0;
            for (int b = a + 1; b < points.length && radii[a] + radii[b] > longest; b++) {
                Vec3 chord = points[a].minus(points[b]);
                squared = Math.max(squared, chord.dot(chord));
            }
            longest = Math.max(longest, Math.sqrt(squared));
        }
        return points.length == 0 ? Double.NaN : longest;
    }

    /** Holds every corner of the convex hull, since a corner ends its row and never lies between two other voxels. */
    private static List<Vec3> corners(Volume mask) {
        Grid grid = mask.grid();
        List<Vec3> corners = new ArrayList<>();
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                int first = 0;
                int last = grid.nx() - 1;
                while (first <= last && !holds(mask, first, j, k)) {
                    first++;
                }
                while (last > first && !holds(mask, last, j, k)) {
                    last--;
                }
                for (int i = first; i <= last; i += Math.max(1, last - first)) {
                    if (!liesBetweenNeighbours(mask, i, j, k)) {
                        corners.add(grid.position(i, j, k));
                    }
                }
            }
        }
        return corners;
    }

    private static boolean liesBetweenNeighbours(Volume mask, int i, int j, int k) {
        for (int direction = 0; direction < 13; direction++) {
            int x = direction % 3 - 1;
            int y = direction / 3 % 3 - 1;
            int z = direction / 9 - 1;
            if (holds(mask, i + x, j + y, k + z) && holds(mask, i - x, j - y, k - z)) {
                return true;
            }
        }
        return false;
    }

    private static boolean holds(Volume mask, int i, int j, int k) {
        Grid grid = mask.grid();
        return i >= 0 && j >= 0 && k >= 0 && i < grid.nx() && j < grid.ny() && k < grid.nz() && mask.get(i, j, k) > 0;
    }
}
