package org.merit.core.image;

import java.util.Random;
import java.util.function.ToDoubleFunction;

/** Volumes whose values are a function of position. */
final class Fields {
    private Fields() {}

    static Volume sampled(Grid grid, ToDoubleFunction<Vec3> field) {
        Volume volume = Volume.zeros(grid, Unit.SUV);
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                for (int i = 0; i < grid.nx(); i++) {
                    volume.values()[grid.index(i, j, k)] = (float) field.applyAsDouble(grid.position(i, j, k));
                }
            }
        }
        return volume;
    }

    static Volume ramp(Grid grid) {
        return sampled(grid, at -> at.dot(new Vec3(1, 20, 400)));
    }

    static Volume noise(Grid grid, long seed) {
        Random random = new Random(seed);
        return sampled(grid, at -> random.nextDouble());
    }
}
