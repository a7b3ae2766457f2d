package org.merit.measure.nema;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * A scan's own voxels on an aligned grid, with one of its axes as z. Nothing is interpolated: an oblique grid is only
 * relabelled, which turns the phantom in it.
 */
public final class Upright {
    private final Grid original;
    private final Grid relabelled;
    private final Volume volume;

    Upright(Volume scan, int axial) {
        original = scan.grid();
        int first = (axial + 1) % 3;
        int second = (axial + 2) % 3;
        int across = share(original, first, 0) >= share(original, second, 0) ? first : second;
        Vec3[] steps = new Vec3[3];
        for (int axis = 0; axis < 3; axis++) {
            int along = axis == axial ? 2 : axis == across ? 0 : 1;
            double mm =
                    Math.copySign(original.spacingMm(axis), original.step(axis).get(along));
            steps[axis] = new Vec3(along == 0 ? mm : 0, along == 1 ? mm : 0, along == 2 ? mm : 0);
        }
        relabelled =
                new Grid(original.nx(), original.ny(), original.nz(), original.origin(), steps[0], steps[1], steps[2]);
        float[] values = scan.values().clone();
        for (int i = 0; i < values.length; i++) {
            values[i] = Float.isFinite(values[i]) ? values[i] : 0;
        }
        volume = Orientation.aligned(new Volume(relabelled, scan.unit(), values));
    }

    /** The grid's axes, the one nearest to the patient's z first. */
    static List<Integer> axes(Grid grid) {
        return Stream.of(0, 1, 2)
                .sorted(Comparator.comparingDouble(axis -> -share(grid, axis, 2)))
                .toList();
    }

    public Volume volume() {
        return volume;
    }

    /** Where a position in {@link #volume()} lies in the scan's own coordinates. */
    public Vec3 inScan(Vec3 position) {
        Vec3 index = relabelled.indexOf(position);
        return original.position(index.x(), index.y(), index.z());
    }

    private static double share(Grid grid, int axis, int along) {
        return Math.abs(grid.step(axis).get(along)) / grid.spacingMm(axis);
    }
}
