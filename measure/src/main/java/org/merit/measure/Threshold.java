package org.merit.measure;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/**
 * The whole voxels at or above a level that join the lesion's hottest voxel face to face, within the site's search
 * region. The outline is empty if that voxel is below the level, or the level is not above zero.
 *
 * @param level a percent of the lesion's hottest voxel if {@code relative}, and otherwise an SUV
 */
public record Threshold(double level, boolean relative) implements Segmenter {
    public Threshold {
        if (relative) {
            Require.between("A threshold in percent", level, 1, 99);
        } else {
            Require.positive("A threshold in SUV", level);
        }
    }

    @Override
    public String name() {
        return (relative ? "threshold-" : "suv-") + Numbers.plain(level);
    }

    @Override
    public String label() {
        return (relative ? Numbers.plain(level) + "%" : "SUV " + Numbers.plain(level)) + " threshold";
    }

    @Override
    public String description() {
        return "the connected voxels from "
                + (relative ? Numbers.plain(level) + "% of its maximum" : "SUV " + Numbers.plain(level)) + " up";
    }

    @Override
    public Outline outline(Volume patch, Site site) {
        int start = site.hottest(patch);
        double highest = start < 0 ? 0 : patch.values()[start];
        double least = relative ? highest * level / 100 : level;
        if (highest <= 0 || highest < least) {
            return new Outline(Volume.zeros(patch.grid(), Unit.FRACTION), false);
        }
        return grow(patch, site, start, least);
    }

    private static Outline grow(Volume patch, Site site, int start, double least) {
        Grid grid = patch.grid();
        float[] mask = new float[grid.voxels()];
        mask[start] = 1;
        Queue<Integer> edge = new ArrayDeque<>(List.of(start));
        boolean reachedLimit = false;
        while (!edge.isEmpty()) {
            int voxel = edge.remove();
            for (int face = 0; face < 6; face++) {
                int axis = face / 2;
                int step = face % 2 * 2 - 1;
                int along = Voxels.coordinate(grid, voxel, axis) + step;
                int next = voxel + step * Voxels.stride(grid, axis);
                if (along < 0 || along >= grid.size(axis) || mask[next] > 0 || patch.values()[next] < least) {
                    continue;
                }
                if (site.isSearched(next)) {
                    mask[next] = 1;
                    edge.add(next);
                } else {
                    reachedLimit = true;
                }
            }
        }
        return new Outline(new Volume(grid, Unit.FRACTION, mask), reachedLimit);
    }
}
