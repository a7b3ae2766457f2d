package org.merit.measure.registration;

import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * A rotation and a shift in patient LPS millimetres: p goes to {@code p.x x + p.y y + p.z z + offsetMm}.
 *
 * @param x where the x axis goes, and so the first column of the rotation matrix
 */
public record Rigid(Vec3 x, Vec3 y, Vec3 z, Vec3 offsetMm) {
    public static final Rigid IDENTITY = shift(Vec3.ZERO);

    public static Rigid shift(Vec3 shiftMm) {
        return new Rigid(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1), shiftMm);
    }

    /** Right-handed turns about x, then y, then z, all through {@code centre}, and then a shift. */
    public static Rigid of(Vec3 degrees, Vec3 centre, Vec3 shiftMm) {
        Rigid turn = about(0, degrees.x()).then(about(1, degrees.y())).then(about(2, degrees.z()));
        return shift(centre.times(-1)).then(turn).then(shift(centre.plus(shiftMm)));
    }

    public Vec3 apply(Vec3 position) {
        return turn(position).plus(offsetMm);
    }

    public Grid apply(Grid grid) {
        return new Grid(
                grid.nx(),
                grid.ny(),
                grid.nz(),
                apply(grid.origin()),
                turn(grid.stepI()),
                turn(grid.stepJ()),
                turn(grid.stepK()));
    }

    /** The same values at their moved positions. */
    public Volume apply(Volume volume) {
        return new Volume(apply(volume.grid()), volume.unit(), volume.values());
    }

    /** This motion, followed by another. */
    public Rigid then(Rigid next) {
        return new Rigid(next.turn(x), next.turn(y), next.turn(z), next.apply(offsetMm));
    }

    public Rigid inverse() {
        Rigid back = new Rigid(
                new Vec3(x.x(), y.x(), z.x()), new Vec3(x.y(), y.y(), z.y()), new Vec3(x.z(), y.z(), z.z()), Vec3.ZERO);
        return shift(offsetMm.times(-1)).then(back);
    }

    /** The angles that {@link #of} takes. */
    public Vec3 degrees() {
        Vec3 radians = new Vec3(
                StrictMath.atan2(y.z(), z.z()),
                StrictMath.atan2(-x.z(), StrictMath.hypot(x.x(), x.y())),
                StrictMath.atan2(x.y(), x.x()));
        return radians.times(180 / Math.PI);
    }

    /** The whole rotation, about its own axis. */
    public double angleDegrees() {
        return Math.toDegrees(StrictMath.acos(Math.max(-1, Math.min(1, (x.x() + y.y() + z.z() - 1) / 2))));
    }

    private Vec3 turn(Vec3 step) {
        return x.times(step.x()).plus(y.times(step.y())).plus(z.times(step.z()));
    }

    private static Rigid about(int axis, double degrees) {
        double cos = StrictMath.cos(Math.toRadians(degrees));
        double sin = StrictMath.sin(Math.toRadians(degrees));
        return switch (axis) {
            case 0 -> new Rigid(new Vec3(1, 0, 0), new Vec3(0, cos, sin), new Vec3(0, -sin, cos), Vec3.ZERO);
            case 1 -> new Rigid(new Vec3(cos, 0, -sin), new Vec3(0, 1, 0), new Vec3(sin, 0, cos), Vec3.ZERO);
            default -> new Rigid(new Vec3(cos, sin, 0), new Vec3(-sin, cos, 0), new Vec3(0, 0, 1), Vec3.ZERO);
        };
    }
}
