package org.merit.measure.radiomics.filter;

import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;

/** Maps an image to its response, on the same grid. */
public interface ImageFilter {
    /** The response. The image's values are left as they are. */
    Volume apply(Volume image, Workers workers);

    /**
     * How many voxels either way along an axis a response depends on. A block cut with this margin, or up to the image's
     * edge, must give the whole image's response. So it is {@link Integer#MAX_VALUE} for a filter that needs the whole
     * axis, as one that wraps round the edges does.
     *
     * @param grid gives the voxel's size; its extent may be that of any block
     */
    int reachVoxels(Grid grid, int axis);

    /** The filter and all its parameters, for the record of a run. */
    default String describe() {
        return toString();
    }
}
