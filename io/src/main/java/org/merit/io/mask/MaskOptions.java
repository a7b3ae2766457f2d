package org.merit.io.mask;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.Require;

/**
 * What a user may say about a mask.
 *
 * @param labels the regions to keep, by number or name; empty keeps all
 * @param resample whether a mask on another grid may be resampled by nearest neighbour
 * @param threshold makes a region of the voxels at or above this value; needed for fractional masks
 */
public record MaskOptions(
        List<String> labels, boolean resample, @Nullable Double threshold) {
    public static final MaskOptions NONE = new MaskOptions(List.of(), false, null);

    public MaskOptions {
        labels = List.copyOf(labels);
        if (threshold != null) {
            Require.positive("--mask-threshold", threshold);
        }
    }
}
