package org.merit.measure;

import java.util.function.ToDoubleFunction;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.shape.Voxels;

/** Images with known answers. */
final class Scenes {
    static final Vec3 CENTRE = new Vec3(14.4, -22.7, 100.6);
    static final Grid STRAIGHT = Grid.centred(41, 47, 55, new Vec3(2.5, 2, 1.7), new Vec3(13, -21, 99));

    private Scenes() {}

    static Volume sampled(Grid grid, ToDoubleFunction<Vec3> field) {
        float[] values = new float[grid.voxels()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) field.applyAsDouble(Voxels.position(grid, i));
        }
        return new Volume(grid, Unit.SUV, values);
    }

    static double radius(Vec3 position) {
        return position.minus(CENTRE).length();
    }

    static Volume ball(Grid grid, double radiusMm) {
        return sampled(grid, p -> radius(p) < radiusMm ? 1 : 0);
    }

    /** Falls from 1 to 0, and is both steepest and half-way at the radius. */
    static double edge(Vec3 position, double radiusMm) {
        return 1 / (1 + Math.exp((radius(position) - radiusMm) / 1.5));
    }

    /** The same voxels as (k, -i, j). */
    static Grid shuffled(Grid grid) {
        return new Grid(
                grid.nz(),
                grid.nx(),
                grid.ny(),
                grid.position(grid.nx() - 1, 0, 0),
                grid.stepK(),
                grid.stepI().times(-1),
                grid.stepJ());
    }

    /** A left-handed grid, far from any of the patient's axes. */
    static Grid tilted() {
        Grid grid = new Grid(
                41,
                47,
                55,
                Vec3.ZERO,
                new Vec3(2, 3, 6).times(2.5 / 7),
                new Vec3(3, -6, 2).times(-2.0 / 7),
                new Vec3(6, 2, -3).times(1.7 / 7));
        return grid.moved(STRAIGHT.centre().minus(grid.centre()));
    }
}
