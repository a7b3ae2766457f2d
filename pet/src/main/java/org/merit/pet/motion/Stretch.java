package org.merit.pet.motion;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * The motion along y or z. Each voxel is a box whose two faces move, and whose contents are shared among the voxels
 * that it then overlaps, so nothing is lost or made.
 */
final class Stretch {
    private static final int LEAST_STEPS = 4;

    private final Grid grid;
    private final int axis;
    private final double travelVoxels;

    /** From exhale to inhale a face moves by its entry here times its line's, in voxels. */
    private final double[] ofFace;

    private final double[] ofLine;

    /** An inhale moves a point down the axis by the travel, times a share by its coordinate and a share by its line. */
    Stretch(Grid grid, int axis, double travelMm, DoubleUnaryOperator along, ToDoubleFunction<Vec3> across) {
        this.grid = grid;
        this.axis = axis;
        travelVoxels = travelMm / grid.spacingMm(axis);
        ofFace = IntStream.rangeClosed(0, grid.size(axis))
                .mapToDouble(n ->
                        -travelVoxels * along.applyAsDouble(grid.origin().get(axis) + (n - 0.5) * grid.spacingMm(axis)))
                .toArray();
        ofLine = IntStream.range(0, grid.nx() * grid.size(3 - axis))
                .mapToDouble(line -> {
                    int sheet = line / grid.nx();
                    return across.applyAsDouble(
                            grid.position(line % grid.nx(), axis == 2 ? sheet : 0, axis == 2 ? 0 : sheet));
                })
                .toArray();
    }

    /**
     * The mean of a volume over the time spent at some depths of breath. Values below {@code dilutedBelow} are amounts,
     * which thin out where tissue stretches; others keep their level.
     */
    Volume mean(Volume still, Depths depths, float dilutedBelow, Workers workers) {
        if (travelVoxels == 0) {
            return still;
        }
        double width = depths.to() - depths.from();
        List<Depths> steps = depths.split((int) Math.max(1, Math.ceil(width * Math.max(LEAST_STEPS, travelVoxels))));
        Volume moved = Volume.zeros(grid, still.unit());
        workers.forEach(grid.size(3 - axis), sheet -> {
            int nx = grid.nx();
            float[] from = new float[nx * grid.size(axis)];
            float[] to = new float[from.length];
            for (int n = 0; n < grid.size(axis); n++) {
                System.arraycopy(still.values(), row(sheet, n), from, n * nx, nx);
            }
            for (Depths step : steps) {
                double weight = width == 0 ? 1 : step.share() / depths.share();
                add(from, to, sheet, step.mean() - Depths.ALL.mean(), weight, dilutedBelow);
            }
            for (int n = 0; n < grid.size(axis); n++) {
                System.arraycopy(to, n * nx, moved.values(), row(sheet, n), nx);
            }
        });
        return moved;
    }

    private int row(int sheet, int n) {
        return axis == 2 ? grid.index(0, sheet, n) : grid.index(0, n, sheet);
    }

    private void add(float[] from, float[] to, int sheet, double depth, double weight, float dilutedBelow) {
        int nx = grid.nx();
        int size = grid.size(axis);
        for (int n = 0; n < size; n++) {
            for (int i = 0; i < nx; i++) {
                float value = from[n * nx + i];
                if (value != 0) {
                    double share = depth * ofLine[sheet * nx + i];
                    double low = n + share * ofFace[n];
                    double high = n + 1 + share * ofFace[n + 1];
                    double level = weight * (value < dilutedBelow ? value / (high - low) : value);
                    for (int cell = (int) low; cell < high; cell++) {
                        double end = high < cell + 1 ? high : cell + 1;
                        to[cell * nx + i] += (float) (level * (end - (low > cell ? low : cell)));
                    }
                }
            }
        }
    }
}
