package org.merit.workflow.nema;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.merit.core.image.Grid;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** Draws the phantom from its published dimensions, in any pose and fill, on a lopsided grid. */
record Scan(
        double turn,
        double tilt,
        Vec3 shift,
        double ringTurn,
        List<Double> diameters,
        DoubleUnaryOperator ratioOfDiameter,
        boolean lung) {
    static final List<Double> USUAL = List.of(10.0, 13.0, 17.0, 22.0, 28.0, 37.0);

    static Scan plain(List<Double> diameters, DoubleUnaryOperator ratioOfDiameter) {
        return new Scan(0, 0, Vec3.ZERO, 0, diameters, ratioOfDiameter, true);
    }

    /** The centre of the sphere with a diameter, in the image. */
    Vec3 centre(double diameterMm) {
        double angle = ringTurn + turn + diameters.indexOf(diameterMm) * Math.PI / 3;
        double x = 57.2 * Math.cos(angle);
        return new Vec3(x * Math.cos(tilt), 57.2 * Math.sin(angle), -x * Math.sin(tilt)).plus(shift);
    }

    /** With a blur of 6 mm, and white noise of this SD before it. */
    Volume draw(double noise, long seed) {
        Grid grid = Grid.centred(100, 88, 50, new Vec3(3.6, 4.1, 3.3), Vec3.ZERO);
        List<Vec3> centres = diameters.stream().map(this::centre).toList();
        Random random = new Random(seed);
        float[] values = new float[grid.voxels()];
        for (int at = 0; at < values.length; at++) {
            Vec3 point = grid.position(at % 100, at / 100 % 88, at / 8800);
            double value = water(point.minus(shift));
            for (int sphere = 0; sphere < centres.size(); sphere++) {
                double diameter = diameters.get(sphere);
                value += (ratioOfDiameter.applyAsDouble(diameter) - 1)
                        * inside(point.minus(centres.get(sphere)).length() - diameter / 2);
            }
            values[at] = (float) (value + noise * Math.sqrt(Math.abs(value)) * random.nextGaussian());
        }
        return Smoothing.gaussian(new Volume(grid, Unit.UNKNOWN, values), 6);
    }

    private double water(Vec3 point) {
        double level = point.x() * Math.cos(tilt) - point.z() * Math.sin(tilt);
        double z = point.x() * Math.sin(tilt) + point.z() * Math.cos(tilt);
        double x = level * Math.cos(turn) + point.y() * Math.sin(turn);
        double y = point.y() * Math.cos(turn) - level * Math.sin(turn);
        double wall = y < 35
                ? new Vec3(x, y - 35, 0).length() - 147
                : new Vec3(Math.max(0, Math.abs(x) - 70), y - 35, 0).length() - 77;
        return inside(wall) * inside(z - 70) * inside(-110 - z) * (lung ? inside(25 - new Vec3(x, y, 0).length()) : 1);
    }

    private static double inside(double outsideMm) {
        return Math.max(0, Math.min(1, 0.5 - outsideMm / 3.6));
    }
}
