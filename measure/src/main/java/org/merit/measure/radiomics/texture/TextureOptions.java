package org.merit.measure.radiomics.texture;

import org.merit.core.Require;

/**
 * The parameters of the texture matrices. Runs and zones always join adjacent voxels.
 *
 * @param distance in voxels: the number of steps along a direction between a co-occurring pair, and the Chebyshev radius
 *     of the neighbourhoods of the grey tone difference and dependence matrices
 * @param coarseness the largest difference of levels at which a neighbour is dependent
 */
public record TextureOptions(int distance, int coarseness) {
    /** A neighbourhood's cost grows with the cube of the distance. */
    public static final int MAX_DISTANCE = 10;

    /** Those of the IBSI reference values. */
    public static final TextureOptions DEFAULT = new TextureOptions(1, 0);

    public TextureOptions {
        Require.between("The texture distance", distance, 1, MAX_DISTANCE);
        Require.between("The texture coarseness", coarseness, 0, Integer.MAX_VALUE);
    }
}
