package org.merit.pet.phantom;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** The volume and the centre of each label in a map, in whatever voxel order it has. */
final class LabelCensus {
    static final int MAX_LABEL = 65535;

    private final Map<Integer, Part> parts = new TreeMap<>();

    record Part(double volumeMl, Vec3 centre) {}

    LabelCensus(Volume labels) {
        Grid grid = labels.grid();
        long[] sums = new long[4 * (MAX_LABEL + 1)];
        float[] values = labels.values();
        for (int row = 0; row < grid.ny() * grid.nz(); row++) {
            int j = row % grid.ny();
            int k = row / grid.ny();
            for (int i = 0; i < grid.nx(); i++) {
                float value = values[row * grid.nx() + i];
                if (value != 0) {
                    int at = 4 * label(value);
                    sums[at]++;
                    sums[at + 1] += i;
                    sums[at + 2] += j;
                    sums[at + 3] += k;
                }
            }
        }
        for (int label = 1; label <= MAX_LABEL; label++) {
            double count = (double) sums[4 * label];
            if (count > 0) {
                parts.put(
                        label,
                        new Part(
                                count * grid.voxelMl(),
                                grid.position(
                                        sums[4 * label + 1] / count,
                                        sums[4 * label + 2] / count,
                                        sums[4 * label + 3] / count)));
            }
        }
        if (parts.isEmpty()) {
            throw new InputException("The label map is empty: every voxel is 0. Check that it is the right file.");
        }
    }

    /** The labels that occur, except 0, from the lowest up. */
    Set<Integer> labels() {
        return parts.keySet();
    }

    /** Some labels together. With none of them present, the volume is 0. */
    Part of(IntPredicate chosen) {
        double volume = 0;
        Vec3 moment = Vec3.ZERO;
        for (Map.Entry<Integer, Part> entry : parts.entrySet()) {
            if (chosen.test(entry.getKey())) {
                volume += entry.getValue().volumeMl();
                moment = moment.plus(
                        entry.getValue().centre().times(entry.getValue().volumeMl()));
            }
        }
        return new Part(volume, volume == 0 ? moment : moment.times(1 / volume));
    }

    Part of(int label) {
        return parts.getOrDefault(label, new Part(0, Vec3.ZERO));
    }

    /** Labels that were saved with a scale factor come back a little off their whole numbers. */
    private static int label(float value) {
        int label = Math.round(value);
        if (!(Math.abs(value - label) < 0.01 && label >= 0 && label <= MAX_LABEL)) {
            throw new InputException("A label map holds whole numbers from 0 to " + MAX_LABEL + ", but this one has "
                    + Numbers.plain(value)
                    + ". Check that it is the right file, and that it was not resampled with interpolation.");
        }
        return label;
    }
}
