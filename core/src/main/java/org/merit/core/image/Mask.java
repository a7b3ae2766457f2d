package org.merit.core.image;

/**
 * One named region. Regions of one image may overlap.
 *
 * @param label its number in a label image, or its name in a structure set
 * @param inside 1 in the region and 0 elsewhere, on a {@linkplain Grid#block block} of its image's grid
 */
public record Mask(String label, Volume inside) {
    /** The region on the whole of its image's grid. */
    public Volume on(Grid image) {
        return Cropping.to(inside, image);
    }
}
