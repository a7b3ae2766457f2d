package org.merit.learn.iqt;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** Small images on one lopsided grid. */
final class Scenes {
    static final Grid GRID = Grid.centred(30, 26, 22, new Vec3(4, 3.5, 3), Vec3.ZERO);
    static final Volume EVERYWHERE = image(v -> 1);

    private Scenes() {}

    static Volume image(IntToDoubleFunction value) {
        float[] values = new float[GRID.voxels()];
        for (int v = 0; v < values.length; v++) {
            values[v] = (float) value.applyAsDouble(v);
        }
        return new Volume(GRID, Unit.SUV, values);
    }

    static Vec3 position(int v) {
        int row = v / 30;
        int slice = row / 26;
        return GRID.position(v % 30, row % 26, slice);
    }

    /** The value some voxels away, in an image that is reflected at its edges. */
    static double near(Volume image, int v, int i, int j, int k) {
        return image.get(reflect(v % 30 + i, 29), reflect(v / 30 % 26 + j, 25), reflect(v / (30 * 26) + k, 21));
    }

    static double mean(Volume image, int[] voxels) {
        return Arrays.stream(voxels)
                .mapToDouble(v -> image.values()[v])
                .average()
                .orElseThrow();
    }

    private static int reflect(int index, int last) {
        return last - Math.abs(last - Math.abs(index));
    }
}
