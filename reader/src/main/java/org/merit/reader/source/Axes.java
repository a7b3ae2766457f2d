package org.merit.reader.source;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.result.Plane;

/** The patient's three axes: 0 for x, 1 for y and 2 for z. */
final class Axes {
    private Axes() {}

    static Vec3 each(IntToDoubleFunction coordinate) {
        return new Vec3(coordinate.applyAsDouble(0), coordinate.applyAsDouble(1), coordinate.applyAsDouble(2));
    }

    /** The axis at right angles to a plane. */
    static int across(Plane plane) {
        return switch (plane) {
            case SAGITTAL -> 0;
            case CORONAL -> 1;
            case AXIAL -> 2;
        };
    }

    /** The plane of an aligned grid that is one voxel thick. */
    static Optional<Plane> flat(Grid grid) {
        return Arrays.stream(Plane.values())
                .filter(plane -> grid.size(across(plane)) == 1)
                .findFirst();
    }

    /** A grid with about this voxel size that spans these lengths exactly. */
    static Grid spanning(Vec3 lengthMm, Vec3 spacingMm, Vec3 centre) {
        Vec3 size = each(axis -> Math.max(1, Math.rint(lengthMm.get(axis) / spacingMm.get(axis))));
        return Grid.centred(
                (int) size.x(),
                (int) size.y(),
                (int) size.z(),
                each(axis -> lengthMm.get(axis) / size.get(axis)),
                centre);
    }

    /** The sides of the box along the patient's axes that holds a grid. */
    static Vec3 lengthMm(Grid grid) {
        return each(axis -> IntStream.range(0, 3)
                .mapToDouble(own -> Math.abs(grid.step(own).get(axis)) * grid.size(own))
                .sum());
    }

    static String text(Vec3 mm) {
        return "(" + Numbers.rounded(mm.x(), 4) + ", " + Numbers.rounded(mm.y(), 4) + ", " + Numbers.rounded(mm.z(), 4)
                + ")";
    }
}
