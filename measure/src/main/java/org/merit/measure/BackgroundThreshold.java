package org.merit.measure;

import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.image.Volume;

/**
 * A threshold part of the way from the {@linkplain Site#background background} to the lesion's hottest voxel; half-way
 * is EARL's A50. The outline is empty if the lesion is no hotter than its background.
 */
public record BackgroundThreshold(double percent) implements Segmenter {
    public BackgroundThreshold {
        Require.between("A threshold in percent", percent, 1, 99);
    }

    @Override
    public String name() {
        return "background-" + Numbers.plain(percent);
    }

    @Override
    public String label() {
        return "background-corrected " + Numbers.plain(percent) + "% threshold";
    }

    @Override
    public String description() {
        return "the connected voxels from " + Numbers.plain(percent) + "% of the way between background and maximum up";
    }

    @Override
    public Outline outline(Volume patch, Site site) {
        double background = site.background(patch);
        double contrast = site.highest(patch) - background;
        return contrast > 0
                ? Outline.grown(patch, site.hottest(patch), background + contrast * percent / 100, site::isSearched)
                : Outline.empty(patch.grid(), Double.NaN);
    }
}
