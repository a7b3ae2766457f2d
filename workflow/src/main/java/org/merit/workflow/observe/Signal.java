package org.merit.workflow.observe;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Orientation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** What a known signal adds to an image. */
interface Signal {
    /** The points along each axis of a voxel at which a sphere is sampled. */
    int STEPS = 5;

    /** The signal about a place, on a block that lies within an aligned image's grid. */
    Volume at(Volume image, Vec3 placeMm);

    static Signal sphere(double diameterMm, double contrast) {
        ObserveSettings.refuseIf(
                contrast == 0, "--signal-contrast is 0. Give the signal's height over its background.");
        return (image, placeMm) -> {
            Grid block = Scene.around(
                    image.grid(), placeMm, axis -> diameterMm / 2 + image.grid().spacingMm(axis));
            return filled(
                    block,
                    image,
                    centre -> contrast * shareInside(image.grid(), centre.minus(placeMm), diameterMm / 2));
        };
    }

    /** An image of the signal, with its centre moved to the place. Between voxels it is interpolated linearly. */
    static Signal pictured(Volume given, String name) {
        Volume signal = Orientation.aligned(given);
        float[] values = signal.values();
        if (!Double.isFinite(signal.sum()) || IntStream.range(0, values.length).allMatch(v -> values[v] == 0)) {
            throw new InputException("a signal must hold only numbers, and not all 0.").in(name);
        }
        Grid own = signal.grid();
        Volume padded = Cropping.to(signal, own.block(-1, -1, -1, own.nx() + 2, own.ny() + 2, own.nz() + 2));
        return (image, placeMm) -> {
            Grid grid = image.grid();
            for (int axis = 0; axis < 3; axis++) {
                if (grid.size(axis) > 1
                        && own.size(axis) > 1
                        && Math.abs(own.spacingMm(axis) / grid.spacingMm(axis) - 1) > 0.01) {
                    throw new InputException("the signal " + name + " has " + own.describe() + ", and the image "
                            + grid.describe() + ". Give the signal the image's voxel size.");
                }
            }
            Grid block = Scene.around(grid, placeMm, axis -> (own.size(axis) + 1) / 2.0 * grid.spacingMm(axis));
            return filled(block, image, centre -> {
                Vec3 offset = centre.minus(placeMm);
                double[] index = new double[3];
                Arrays.setAll(
                        index,
                        axis -> (own.size(axis) + 1) / 2.0
                                + (grid.size(axis) == 1 ? 0 : offset.get(axis) / grid.spacingMm(axis)));
                return Interpolation.linearAt(padded, index[0], index[1], index[2]);
            });
        };
    }

    private static Volume filled(Grid block, Volume like, ToDoubleFunction<Vec3> value) {
        Volume signal = Volume.zeros(block, like.unit());
        float[] values = signal.values();
        for (int v = 0; v < values.length; v++) {
            values[v] = (float) value.applyAsDouble(Scene.position(block, v));
        }
        return signal;
    }

    private static double shareInside(Grid grid, Vec3 offsetMm, double radiusMm) {
        double[][] squares = new double[3][STEPS];
        for (int axis = 0; axis < 3; axis++) {
            for (int step = 0; step < STEPS && grid.size(axis) > 1; step++) {
                squares[axis][step] =
                        Math.pow(offsetMm.get(axis) + ((step + 0.5) / STEPS - 0.5) * grid.spacingMm(axis), 2);
            }
        }
        int inside = 0;
        for (double x : squares[0]) {
            for (double y : squares[1]) {
                for (double z : squares[2]) {
                    inside += x + y + z <= radiusMm * radiusMm ? 1 : 0;
                }
            }
        }
        return inside / Math.pow(STEPS, 3);
    }
}
