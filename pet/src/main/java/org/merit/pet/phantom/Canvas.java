package org.merit.pet.phantom;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleFunction;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/**
 * Paints solids into tissue labels, one span of a row at a time. Solids are given in the median body's millimetres;
 * the canvas stretches them to the patient's size and bends them a little sideways.
 */
final class Canvas {
    private final Grid grid;
    private final Vec3 stretch;
    private final Vec3 origin;
    private final Vec3 step;
    private final double[] bend;
    private final byte[] labels;

    /** Paints {@code tissue} on the tissues whose label's bit is set in {@code over}, and leaves the others. */
    record Brush(Tissue tissue, int over) {
        static Brush of(Tissue tissue, Tissue... over) {
            return new Brush(
                    tissue,
                    over.length == 0
                            ? -1
                            : Arrays.stream(over)
                                    .mapToInt(old -> 1 << old.label())
                                    .sum());
        }
    }

    /** A cross-section: {@code |x / halfX|^power + |y / halfY|^power <= 1} about a centre. */
    record Section(double x, double y, double halfX, double halfY, double power) {
        Section grown(double mm) {
            return new Section(x, y, halfX + mm, halfY + mm, power);
        }

        /** The point of the outline at an angle that runs from the back, through the patient's left, to the front. */
        Vec3 outline(double angle, double z) {
            double sin = StrictMath.sin(angle);
            double cos = StrictMath.cos(angle);
            double radius = StrictMath.pow(
                    StrictMath.pow(Math.abs(sin), power) + StrictMath.pow(Math.abs(cos), power), -1 / power);
            return new Vec3(x + halfX * radius * sin, y + halfY * radius * cos, z);
        }
    }

    /** {@code bendMm} gives the sideways shift at (y, z). */
    Canvas(Grid grid, Vec3 stretch, DoubleBinaryOperator bendMm) {
        this.grid = grid;
        this.stretch = stretch;
        this.origin = shrunk(grid.origin());
        this.step = shrunk(grid.spacingMm());
        this.labels = new byte[grid.voxels()];
        this.bend = new double[grid.ny() * grid.nz()];
        Arrays.setAll(bend, row -> bendMm.applyAsDouble(at(1, row % grid.ny()), at(2, row / grid.ny())));
    }

    byte[] labels() {
        return labels;
    }

    /** A solid with a cross-section at each height. */
    void loft(double fromZ, double toZ, DoubleFunction<Section> sections, Brush brush) {
        for (int k = first(2, fromZ); k <= last(2, toZ); k++) {
            Section s = sections.apply(at(2, k));
            for (int j = first(1, s.y() - s.halfY()); j <= last(1, s.y() + s.halfY()); j++) {
                double left = 1 - StrictMath.pow(Math.abs(at(1, j) - s.y()) / s.halfY(), s.power());
                if (left > 0) {
                    span(j, k, s.x(), s.halfX() * StrictMath.pow(left, 1 / s.power()), brush);
                }
            }
        }
    }

    void ellipsoid(Vec3 centre, Vec3 radii, Brush brush) {
        ellipsoid(centre, radii, new Vec3(0, 0, 1), brush);
    }

    /** An ellipsoid with its third radius along {@code axis}, which must not be x, and its first as near x as can be. */
    void ellipsoid(Vec3 centre, Vec3 radii, Vec3 axis, Brush brush) {
        Vec3 w = unit(axis);
        Vec3 v = unit(w.cross(new Vec3(1, 0, 0)));
        Vec3 u = v.cross(w);
        // Moving one millimetre along x, y or z moves this far in the space where the ellipsoid is the unit ball.
        Vec3[] move = new Vec3[3];
        double[] reach = new double[3];
        for (int n = 0; n < 3; n++) {
            move[n] = new Vec3(u.get(n) / radii.x(), v.get(n) / radii.y(), w.get(n) / radii.z());
            reach[n] = new Vec3(u.get(n) * radii.x(), v.get(n) * radii.y(), w.get(n) * radii.z()).length();
        }
        double a = move[0].dot(move[0]);
        for (int k = first(2, centre.z() - reach[2]); k <= last(2, centre.z() + reach[2]); k++) {
            for (int j = first(1, centre.y() - reach[1]); j <= last(1, centre.y() + reach[1]); j++) {
                Vec3 start = move[1].times(at(1, j) - centre.y()).plus(move[2].times(at(2, k) - centre.z()));
                double b = start.dot(move[0]);
                double discriminant = b * b - a * (start.dot(start) - 1);
                if (discriminant > 0) {
                    span(j, k, centre.x() - b / a, Math.sqrt(discriminant) / a, brush);
                }
            }
        }
    }

    /** A tube through points, whose radius changes evenly from one end to the other. */
    void tube(double fromRadius, double toRadius, Brush brush, Vec3... points) {
        for (int n = 1; n < points.length; n++) {
            Vec3 leg = points[n].minus(points[n - 1]);
            int balls = 1 + (int) (2 * leg.length() / Math.min(fromRadius, toRadius));
            for (int ball = n == 1 ? 0 : 1; ball <= balls; ball++) {
                double along = (double) ball / balls;
                double radius = fromRadius + (toRadius - fromRadius) * (n - 1 + along) / (points.length - 1);
                ellipsoid(points[n - 1].plus(leg.times(along)), new Vec3(radius, radius, radius), brush);
            }
        }
    }

    /** Paints everywhere. */
    void flood(Brush brush) {
        paint(0, labels.length, brush);
    }

    private void span(int j, int k, double middle, double half, Brush brush) {
        double x = middle + bend[j + grid.ny() * k];
        int row = grid.index(0, j, k);
        paint(row + first(0, x - half), row + last(0, x + half) + 1, brush);
    }

    private void paint(int from, int to, Brush brush) {
        byte label = (byte) brush.tissue().label();
        int over = brush.over();
        for (int at = from; at < to; at++) {
            if ((over >> labels[at] & 1) != 0) {
                labels[at] = label;
            }
        }
    }

    private double at(int axis, int index) {
        return origin.get(axis) + index * step.get(axis);
    }

    private int first(int axis, double position) {
        return Math.max(0, (int) Math.ceil((position - origin.get(axis)) / step.get(axis)));
    }

    private int last(int axis, double position) {
        return Math.min(grid.size(axis) - 1, (int) Math.floor((position - origin.get(axis)) / step.get(axis)));
    }

    private Vec3 shrunk(Vec3 point) {
        return new Vec3(point.x() / stretch.x(), point.y() / stretch.y(), point.z() / stretch.z());
    }

    private static Vec3 unit(Vec3 vector) {
        return vector.times(1 / vector.length());
    }
}
