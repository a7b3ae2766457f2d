package org.merit.measure.nema;

import java.util.List;
import java.util.stream.DoubleStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** Reads an aligned volume between its voxels. */
final class Samples {
    private Samples() {}

    /** Trilinear, and zero beyond the volume. */
    static double at(Volume volume, Vec3 position) {
        Grid grid = volume.grid();
        Vec3 index = grid.indexOf(position);
        double sum = 0;
        for (int corner = 0; corner < 8; corner++) {
            int i = (int) Math.floor(index.x()) + (corner & 1);
            int j = (int) Math.floor(index.y()) + (corner >> 1 & 1);
            int k = (int) Math.floor(index.z()) + (corner >> 2);
            if (holds(grid, i, j, k)) {
                sum += volume.get(i, j, k)
                        * (1 - Math.abs(index.x() - i))
                        * (1 - Math.abs(index.y() - j))
                        * (1 - Math.abs(index.z() - k));
            }
        }
        return sum;
    }

    /** The slice nearest to a position, which may lie beyond the grid. */
    static int slice(Grid grid, Vec3 position) {
        return (int) Math.round(grid.indexOf(position).z());
    }

    /** The mean in a circle on the nearest slice. Each pixel counts by the area that it shares with the circle. */
    static double circleMean(Volume volume, Vec3 centre, double diameterMm) {
        Grid grid = volume.grid();
        Vec3 middle = grid.indexOf(centre);
        double wide = diameterMm / 2 / grid.spacingMm(0);
        double high = diameterMm / 2 / grid.spacingMm(1);
        int k = slice(grid, centre);
        int strips = 32;
        double sum = 0;
        double area = 0;
        for (int i = (int) Math.round(middle.x() - wide); i <= Math.round(middle.x() + wide); i++) {
            double from = Math.max(i - 0.5, middle.x() - wide);
            double width = (Math.min(i + 0.5, middle.x() + wide) - from) / strips;
            for (int strip = 0; strip < strips; strip++) {
                double x = (from + (strip + 0.5) * width - middle.x()) / wide;
                double half = high * Math.sqrt(Math.max(0, 1 - x * x));
                for (int j = (int) Math.round(middle.y() - half); j <= Math.round(middle.y() + half); j++) {
                    double share =
                            width * (Math.min(j + 0.5, middle.y() + half) - Math.max(j - 0.5, middle.y() - half));
                    if (holds(grid, i, j, k)) {
                        sum += share * volume.get(i, j, k);
                        area += share;
                    }
                }
            }
        }
        return sum / area;
    }

    /** The block of a grid that holds a ball, cut to the grid. */
    static Grid around(Grid grid, Vec3 centre, double radiusMm) {
        Vec3 middle = grid.indexOf(centre);
        int[] first = new int[3];
        int[] size = new int[3];
        for (int axis = 0; axis < 3; axis++) {
            double reach = radiusMm / grid.spacingMm(axis);
            int end = grid.size(axis) - 1;
            first[axis] = (int) Math.max(0, Math.min(end, Math.floor(middle.get(axis) - reach)));
            size[axis] = (int) Math.max(0, Math.min(end, Math.ceil(middle.get(axis) + reach))) - first[axis] + 1;
        }
        return grid.block(first[0], first[1], first[2], size[0], size[1], size[2]);
    }

    /** The centre of the voxel at a place in a volume's values. */
    static Vec3 position(Grid grid, int voxel) {
        return grid.position(
                voxel % grid.nx(),
                Math.floorDiv(voxel, grid.nx()) % grid.ny(),
                Math.floorDiv(voxel, grid.nx() * grid.ny()));
    }

    /** The upper median, or NaN of no values. */
    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? Double.NaN : sorted[sorted.length / 2];
    }

    static Vec3 mean(List<Vec3> points) {
        return points.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / points.size());
    }

    private static boolean holds(Grid grid, int i, int j, int k) {
        return i >= 0 && j >= 0 && k >= 0 && i < grid.nx() && j < grid.ny() && k < grid.nz();
    }
}
