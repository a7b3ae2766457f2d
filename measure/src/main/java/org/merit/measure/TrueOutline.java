package org.merit.measure;

import org.merit.core.image.Volume;

/** The site's own mask, with its partial voxels. It ignores the image, so its volume is exact and says nothing. */
public record TrueOutline() implements Segmenter {
    static final String NAME = "true-outline";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String label() {
        return "true outline";
    }

    @Override
    public String description() {
        return "the true outline";
    }

    @Override
    public Outline outline(Volume patch, Site site) {
        return new Outline(site.mask(), false);
    }
}
