package org.merit.measure.radiomics.filter;

import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** Test images on lopsided voxels. */
final class Fields {
    static final Vec3 VOXEL = new Vec3(1, 1.25, 2);

    private Fields() {}

    static Grid grid(int nx, int ny, int nz) {
        return Grid.aligned(nx, ny, nz, VOXEL, Vec3.ZERO);
    }

    /** A function of the position in millimetres. */
    static Volume of(Grid grid, ToDoubleFunction<Vec3> field) {
        float[] values = new float[grid.voxels()];
        for (int v = 0; v < values.length; v++) {
            values[v] = (float) field.applyAsDouble(
                    grid.position(v % grid.nx(), v / grid.nx() % grid.ny(), v / (grid.nx() * grid.ny())));
        }
        return new Volume(grid, Unit.SUV, values);
    }

    static Volume noise(Grid grid, Random random) {
        return of(grid, p -> random.nextDouble() - 0.3);
    }

    /** The value at any place, by walking back into the image a step at a time. */
    static double padded(Volume image, Padding padding, int... place) {
        for (int axis = 0; axis < 3; axis++) {
            int n = image.grid().size(axis);
            while (place[axis] < 0 || place[axis] >= n) {
                boolean low = place[axis] < 0;
                if (padding == Padding.ZERO) {
                    return 0;
                }
                place[axis] = switch (padding) {
                    case PERIODIC -> place[axis] + (low ? n : -n);
                    case MIRROR -> (low ? -1 : 2 * n - 1) - place[axis];
                    default -> low ? 0 : n - 1;
                };
            }
        }
        return image.get(place[0], place[1], place[2]);
    }
}
