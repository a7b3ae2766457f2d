package org.merit.io.image;

import java.util.List;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/** Makes grids from the axis vectors of headers with two to four dimensions. */
final class Axes {
    private Axes() {}

    /** Up to the first three of {@code length} numbers from {@code start} on, and zeros for the rest. */
    static Vec3 vector(double[] numbers, int start, int length) {
        return new Vec3(numbers[start], length > 1 ? numbers[start + 1] : 0, length > 2 ? numbers[start + 2] : 0);
    }

    /** A step of this length along a coordinate axis. */
    static Vec3 along(int axis, double length) {
        return new Vec3(axis == 0 ? length : 0, axis == 1 ? length : 0, axis == 2 ? length : 0);
    }

    /** With two steps, the grid is one slice of 1 mm. */
    static Grid grid(int[] sizes, List<Vec3> steps, Vec3 origin) {
        Vec3 normal = steps.get(0).cross(steps.get(1));
        boolean flat = steps.size() == 2;
        return new Grid(
                sizes[0],
                sizes[1],
                flat ? 1 : sizes[2],
                origin,
                steps.get(0),
                steps.get(1),
                flat ? normal.times(1 / normal.length()) : steps.get(2));
    }
}
