package org.merit.trial.method;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/** Holds what a user's code made to the laws of {@link Method.FromImage}. */
final class OwnOutput {
    private OwnOutput() {}

    /** The output in the input's voxel order, if it has the same voxels and finite values. */
    static Volume onGrid(Volume output, Grid grid) {
        Volume aligned = Orientation.aligned(output);
        if (!aligned.grid().matches(grid)) {
            throw new InputException("its output has " + describe(aligned.grid()) + ", but its input had "
                    + describe(grid) + ". Save the output with the input's size and affine.");
        }
        for (float value : aligned.values()) {
            if (!Float.isFinite(value)) {
                throw new InputException(
                        "its output holds " + value + ". Write finite values; the input is 0 outside the body.");
            }
        }
        return new Volume(grid, Unit.SUV, aligned.values());
    }

    private static String describe(Grid grid) {
        return grid.describe() + " about ("
                + IntStream.range(0, 3)
                        .mapToObj(axis -> Numbers.plain(Math.rint(grid.centre().get(axis) * 100) / 100))
                        .collect(Collectors.joining(", "))
                + ") mm";
    }
}
