package org.merit.measure;

import org.merit.core.Numbers;
import org.merit.core.Require;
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
    public boolean needsSuv() {
        return !relative;
    }

    @Override
    public Outline outline(Volume patch, Site site) {
        double least = relative ? site.highest(patch) * level / 100 : level;
        return least > 0
                ? Outline.grown(patch, site.hottest(patch), least, site::isSearched)
                : Outline.empty(patch.grid(), least);
    }
}
