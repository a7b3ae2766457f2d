package org.merit.measure.radiomics.feature;

import org.merit.core.image.Grid;

/**
 * A region ready for its features: the tight box round its morphological mask, with one more voxel on every side that is
 * in neither mask, so that any voxel's 26 neighbours can be read without a check. Slices are along k.
 *
 * @param box that block of the image's grid, which may reach beyond the image
 * @param shape the morphological mask, in the order of {@link Grid#index}; not empty
 * @param voxels the ascending places in the box of the intensity mask, which lies within the shape; not empty
 * @param values the finite intensity at each of those places
 */
@SuppressWarnings("ArrayRecordComponent")
public record Roi(Grid box, boolean[] shape, int[] voxels, double[] values) {
    public Roi {
        if (shape.length != box.voxels() || voxels.length == 0 || voxels.length != values.length) {
            throw new IllegalArgumentException("a region needs a mask of its box's size, and a value for each voxel");
        }
    }

    /** The same masks with other intensities, such as a filter's response. */
    public Roi withValues(double[] others) {
        return new Roi(box, shape, voxels, others);
    }
}
