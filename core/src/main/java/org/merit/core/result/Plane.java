package org.merit.core.result;

import org.merit.core.image.Vec3;

/** The usual views: the patient's left is on the right of the page, and the head or the front is at the top. */
public enum Plane {
    AXIAL(0, 1),
    CORONAL(0, 2),
    SAGITTAL(1, 2);

    private final int across;
    private final int down;

    Plane(int across, int down) {
        this.across = across;
        this.down = down;
    }

    /** The patient axis that runs across the page. */
    int across() {
        return across;
    }

    /** The patient axis that runs down the page, or up it if it is z. */
    int down() {
        return down;
    }

    int depth() {
        return 3 - across - down;
    }

    /** How far to the right a position lies on the page. */
    double rightMm(Vec3 position) {
        return component(position, across);
    }

    /** How far down the page a position lies. */
    double downMm(Vec3 position) {
        return this == AXIAL ? position.y() : -position.z();
    }

    static double component(Vec3 vector, int axis) {
        return axis == 0 ? vector.x() : axis == 1 ? vector.y() : vector.z();
    }
}
