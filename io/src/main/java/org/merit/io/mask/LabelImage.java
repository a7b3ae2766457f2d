package org.merit.io.mask;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/** The regions of an image whose voxels hold whole numbers, with 0 for none. */
final class LabelImage {
    /** Labels that were stored with a slope come back a little off. */
    private static final double ROUNDING = 1e-4;

    private LabelImage() {}

    /** With a threshold, there is one region, named 1. */
    static List<Region> regions(Volume labels, @Nullable Double threshold, Room room) {
        Grid grid = labels.grid();
        float[] values = labels.values();
        Map<Integer, Bounds> boxes = new TreeMap<>();
        int last = 0;
        Bounds box = new Bounds();
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                int row = grid.index(0, j, k);
                for (int i = 0, end; i < grid.nx(); i = end) {
                    end = endOfRun(values, row + i, row + grid.nx()) - row;
                    int label = label(values[row + i], threshold);
                    if (label == 0) {
                        continue;
                    }
                    if (label != last) {
                        box = boxes.computeIfAbsent(label, key -> new Bounds());
                        last = label;
                        Region.requireCount(boxes.size());
                    }
                    box.add(i, j, k);
                    box.add(end - 1, j, k);
                }
            }
        }
        List<Region> regions = new ArrayList<>();
        boxes.forEach((label, bounds) -> regions.add(new Region(
                label, label.toString(), () -> draw(labels, room.check(bounds.blockOf(grid)), label, threshold))));
        return regions;
    }

    private static Volume draw(Volume labels, Grid block, int label, @Nullable Double threshold) {
        float[] values = Cropping.to(labels, block).values();
        for (int at = 0, end; at < values.length; at = end) {
            end = endOfRun(values, at, values.length);
            Arrays.fill(values, at, end, label(values[at], threshold) == label ? 1 : 0);
        }
        return new Volume(block, Unit.LABEL, values);
    }

    /** The first place after {@code from} with another value, or else {@code to}. */
    private static int endOfRun(float[] values, int from, int to) {
        int same = Arrays.mismatch(values, from, to - 1, values, from + 1, to);
        return same < 0 ? to : from + same + 1;
    }

    private static int label(float value, @Nullable Double threshold) {
        if (threshold != null) {
            return value >= threshold.floatValue() ? 1 : 0;
        }
        if (value == 0 || Float.isNaN(value)) {
            return 0;
        }
        int label = Math.round(value);
        if (label < 0 || !(Math.abs(value - label) <= ROUNDING)) {
            throw new InputException("A mask holds whole numbers from 0, but this one holds " + Numbers.plain(value)
                    + ". For a probability map give --mask-threshold, such as 0.5; otherwise check that it is the"
                    + " mask and not the image.");
        }
        return label;
    }
}
