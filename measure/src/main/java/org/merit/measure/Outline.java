package org.merit.measure;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.measure.shape.Voxels;

/**
 * What a segmenter takes to be the lesion.
 *
 * @param mask the share of each voxel of the site
 * @param reachedLimit whether it would have grown further but for the edge of the search region
 * @param level the value at which the image was cut, or NaN if the method has none
 */
public record Outline(Volume mask, boolean reachedLimit, double level) {
    public Outline(Volume mask, boolean reachedLimit) {
        this(mask, reachedLimit, Double.NaN);
    }

    static Outline empty(Grid grid, double level) {
        return new Outline(Volume.zeros(grid, Unit.FRACTION), false, level);
    }

    /**
     * The whole voxels at or above a level that join one voxel face to face, within a search region. It is empty if that
     * voxel is -1 or below the level.
     */
    public static Outline grown(Volume patch, int start, double level, IntPredicate searched) {
        Grid grid = patch.grid();
        float[] values = patch.values();
        if (start < 0 || !(values[start] >= level)) {
            return empty(grid, level);
        }
        float[] mask = new float[grid.voxels()];
        mask[start] = 1;
        int[] edge = {start};
        int waiting = 1;
        boolean reachedLimit = false;
        while (waiting > 0) {
            int voxel = edge[--waiting];
            if (waiting + Voxels.FACES > edge.length) {
                edge = Arrays.copyOf(edge, 2 * edge.length + Voxels.FACES);
            }
            for (int face = 0; face < Voxels.FACES; face++) {
                int next = Voxels.neighbour(grid, voxel, face);
                if (next < 0 || mask[next] > 0 || !(values[next] >= level)) {
                    continue;
                }
                if (searched.test(next)) {
                    mask[next] = 1;
                    edge[waiting++] = next;
                } else {
                    reachedLimit = true;
                }
            }
        }
        return new Outline(new Volume(grid, Unit.FRACTION, mask), reachedLimit, level);
    }
}
