package org.merit.measure.nema;

import org.merit.core.image.Vec3;

/** The phantom's axes in the image: a point on its long axis, and unit steps along its own x, y and z. */
record Pose(Vec3 origin, Vec3 across, Vec3 down, Vec3 axis) {
    /** With the phantom turned about its long axis by an angle in radians. */
    static Pose of(Vec3 origin, Vec3 direction, double turn) {
        Vec3 axis = direction.times(1 / direction.length());
        Vec3 y = axis.cross(new Vec3(1, 0, 0));
        Vec3 down = y.times(1 / y.length());
        Vec3 across = down.cross(axis).times(Math.cos(turn)).plus(down.times(Math.sin(turn)));
        return new Pose(origin, across, axis.cross(across), axis);
    }

    Vec3 polar(double radiusMm, double angle, double alongMm) {
        return origin.plus(across.times(radiusMm * Math.cos(angle)))
                .plus(down.times(radiusMm * Math.sin(angle)))
                .plus(axis.times(alongMm));
    }

    Pose at(Vec3 other) {
        return new Pose(other, across, down, axis);
    }

    /** A point slid along the long axis to a height in the image. */
    Vec3 slid(Vec3 point, double z) {
        return point.plus(axis.times((z - point.z()) / axis.z()));
    }

    /** How far a point lies outside the inner wall. */
    double outsideMm(Vec3 point) {
        return Design.outsideMm(
                point.minus(origin).dot(across), point.minus(origin).dot(down));
    }
}
