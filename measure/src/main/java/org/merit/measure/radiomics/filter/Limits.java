package org.merit.measure.radiomics.filter;

import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.image.Volume;

/** The checks that filters share. */
final class Limits {
    /** The largest radius of a kernel, in voxels. */
    static final int RADIUS = 256;

    /** Allows for voxel sizes that a file rounded, so that they decide neither a kernel's size nor a refusal. */
    static final double SLACK = 1e-4;

    /** Sampled with a smaller sigma, in voxels, a Gaussian's Laplacian passes over 3% as much of a constant as of its band. */
    private static final double LEAST_SIGMA = 0.6;

    private Limits() {}

    static void dimensions(int dimensions) {
        Require.between("A filter's dimensions", dimensions, 2, 3);
    }

    /** The radius, rounded down, unless it is too large for the reason given. */
    static int radius(double voxels, String cause) {
        if (!(voxels < RADIUS + 1)) {
            throw new InputException(cause + " makes a kernel that reaches " + Numbers.rounded(Math.floor(voxels), 4)
                    + " voxels, and the limit is " + RADIUS + ". Lower it, or resample to larger voxels.");
        }
        return (int) (voxels + SLACK);
    }

    /** Refuses a Gaussian that the voxels are too coarse to sample. */
    static void sigma(String name, double sigmaMm, double spacingMm) {
        sampled(name, sigmaMm, LEAST_SIGMA, spacingMm);
    }

    static void sampled(String name, double lengthMm, double leastVoxels, double spacingMm) {
        if (lengthMm / spacingMm < leastVoxels - SLACK) {
            throw new InputException(name + " is " + Numbers.rounded(lengthMm, 4) + " mm, but voxels of "
                    + Numbers.rounded(spacingMm, 4) + " mm need at least " + Numbers.rounded(leastVoxels * spacingMm, 4)
                    + " mm. Raise it, resample to smaller voxels or, if only the slices are too thick, filter within"
                    + " slices.");
        }
    }

    /** A Fourier transform would spread one such voxel over the whole response. */
    static void finite(Volume image, String filter) {
        for (float value : image.values()) {
            if (!Float.isFinite(value)) {
                throw new InputException("The image holds NaN or an infinity where the " + filter
                        + " filter reads it. Replace those voxels with numbers.");
            }
        }
    }
}
