package org.merit.reader.source;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Orientation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.raw.Memory;

/** Brings any image to finite values on an aligned grid. */
final class Upright {
    private Upright() {}

    /** Flipped and swapped axes are undone exactly. A tilted image is interpolated into the box that holds it. */
    static Volume of(Volume image) {
        float[] values = image.values().clone();
        for (int i = 0; i < values.length; i++) {
            values[i] = Float.isFinite(values[i]) && values[i] != 0 ? values[i] : 0;
        }
        Volume finite = new Volume(image.grid(), image.unit(), values);
        return isTilted(image.grid())
                ? Interpolation.linear(finite, box(image.grid()), 0, Workers.ONE)
                : Orientation.aligned(finite);
    }

    static boolean isTilted(Grid grid) {
        try {
            Orientation.aligned(grid);
            return false;
        } catch (InputException e) {
            return true;
        }
    }

    private static Grid box(Grid grid) {
        if (Axes.flat(grid).isPresent()) {
            throw new InputException(
                    "The image is one slice that is tilted against the patient's axes. Give the whole volume, or save the slice as a TIFF.");
        }
        Vec3 spacing = Axes.each(axis -> grid.spacingMm(nearestAxis(grid, axis)));
        Vec3 length = Axes.lengthMm(grid);
        Vec3 size = Axes.each(axis -> Math.ceil(length.get(axis) / spacing.get(axis) - 1e-3));
        Memory.requireFloats(size.x() * size.y() * size.z());
        return Grid.centred((int) size.x(), (int) size.y(), (int) size.z(), spacing, grid.centre());
    }

    private static int nearestAxis(Grid grid, int patientAxis) {
        return Collections.max(
                List.of(0, 1, 2),
                Comparator.comparingDouble(own -> Math.abs(grid.step(own).get(patientAxis)) / grid.spacingMm(own)));
    }
}
