package org.merit.measure;

import org.merit.core.image.Volume;

/**
 * What a segmenter takes to be the lesion.
 *
 * @param mask the share of each voxel of the site
 * @param reachedLimit whether it would have grown further but for the edge of the search region
 */
public record Outline(Volume mask, boolean reachedLimit) {}
