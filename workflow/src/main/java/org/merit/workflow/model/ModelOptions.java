package org.merit.workflow.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;

/**
 * How images are given to a network.
 *
 * @param axes a letter for each axis of its input, such as {@code nczyx}; null to tell from its declared shape
 * @param tileVoxels the most that it is given at once along x, y and z, where its own size is open; or one number for
 *     all three, or none for the whole image
 * @param marginVoxels what is thrown away where a tile meets another; null for a quarter of the tile
 * @param padMultiple sizes that it leaves open are padded to a multiple of this
 */
public record ModelOptions(
        @Nullable String axes,
        List<Integer> tileVoxels,
        @Nullable Integer marginVoxels,
        int padMultiple) {
    public static final int MAX_VOXELS = 4096;
    public static final ModelOptions DEFAULT = new ModelOptions(null, List.of(), null, 1);

    public ModelOptions {
        axes = axes == null ? null : TensorAxes.parse(axes).letters();
        tileVoxels = List.copyOf(tileVoxels);
        if (tileVoxels.size() == 2 || tileVoxels.size() > 3) {
            throw new InputException("a tile's size must be one number, or three: along x, y and z.");
        }
        Require.between("the multiple to pad to", padMultiple, 1, MAX_VOXELS);
        for (int size : tileVoxels) {
            Require.between("a tile's size", size, 1, MAX_VOXELS);
        }
        if (marginVoxels != null) {
            Require.between("a tile's margin", marginVoxels, 0, MAX_VOXELS);
        }
    }

    /** The size asked for along an axis of the image, or null if none is. */
    @Nullable
    Integer tile(int axis) {
        return tileVoxels.isEmpty() ? null : tileVoxels.get(axis % tileVoxels.size());
    }
}
