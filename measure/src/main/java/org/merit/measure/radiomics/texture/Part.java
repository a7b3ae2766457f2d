package org.merit.measure.radiomics.texture;

import java.util.ArrayList;
import java.util.List;
import org.merit.measure.radiomics.feature.Aggregation.Extent;

/**
 * What one matrix counts: a range of the region's voxels, along a range of {@link LevelBox#steps}. Counting several slices
 * or directions at once is the same as merging their matrices.
 */
record Part(int from, int to, int firstDirection, int directions) {
    /** The parts whose features are averaged. Slices outside the intensity mask have none. */
    static List<Part> all(LevelBox box, Extent extent, boolean mergesDirections) {
        int directions = directions(extent != Extent.VOLUME);
        int together = mergesDirections ? directions : 1;
        int[] places = box.places();
        List<Part> parts = new ArrayList<>();
        int from = 0;
        while (from < places.length) {
            int to = extent == Extent.SLICES ? endOfSlice(box, from) : places.length;
            for (int d = 0; d < directions; d += together) {
                parts.add(new Part(from, to, d, together));
            }
            from = to;
        }
        return parts;
    }

    static int directions(boolean inSlice) {
        return inSlice ? 4 : 13;
    }

    private static int endOfSlice(LevelBox box, int from) {
        int area = box.nx() * box.ny();
        int end = (box.places()[from] / area + 1) * area;
        int to = from;
        while (to < box.places().length && box.places()[to] < end) {
            to++;
        }
        return to;
    }

    int voxels() {
        return to - from;
    }

    /** Each voxel counts once for each direction. */
    long visits() {
        return (long) voxels() * directions;
    }
}
