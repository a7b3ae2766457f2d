package org.merit.workflow.kinetics;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.merit.io.mask.MaskOptions;

/**
 * The choices that only an image has.
 *
 * @param mask the regions whose curves are fitted
 * @param within a mask of the voxels that are fitted; null for all
 * @param maps the folder for the maps; null to write none
 */
public record VoxelOptions(
        @Nullable Path mask,
        MaskOptions maskOptions,
        @Nullable Path within,
        @Nullable Path maps) {
    /** Regions alone are quick, so a mask turns the maps off unless they are asked for. */
    boolean wantsMaps() {
        return mask == null || maps != null || within != null;
    }
}
