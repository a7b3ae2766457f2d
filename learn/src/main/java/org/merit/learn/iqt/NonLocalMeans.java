package org.merit.learn.iqt;

import java.util.Arrays;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Volume;

/**
 * Non-local means in 3D. A voxel i becomes the mean of the voxels j near it, with weights
 * exp(−max(0, d² / (σᵢ² + σⱼ²) − 1) / strength²), where d² is the mean squared difference of their 3³ patches. Voxels
 * outside the {@link Body} are copied, and the image is mirrored at its edges.
 *
 * @param strength more smooths more
 * @param searchVoxels how far j may be from i along each axis
 * @param noiseSd σ in the image's unit, or 0 for one that follows the image: see {@link NoiseLevel}
 */
public record NonLocalMeans(double strength, int searchVoxels, double noiseSd) {
    public static final NonLocalMeans DEFAULT = new NonLocalMeans(1, 2, 0);

    public NonLocalMeans {
        Require.between("strength", strength, 0.01, 100);
        Require.between("search_voxels", searchVoxels, 1, 5);
        Require.between("noise_sd", noiseSd, 0, 1e12);
    }

    /** The result does not depend on the number of threads. */
    public Volume apply(Volume image, Workers workers) {
        Volume aligned = Orientation.aligned(image);
        int[] body = Body.voxels(aligned, null);
        if (body.length == 0) {
            return image;
        }
        Box box = new Box(aligned, body, 2 * searchVoxels + 2);
        float[] variance = new float[box.values.length];
        if (noiseSd > 0) {
            Arrays.fill(variance, (float) (noiseSd * noiseSd));
        } else {
            NoiseLevel.estimate(box, aligned.grid().spacingMm(0), variance);
        }
        Averaging averaging = new Averaging(box, variance, strength, searchVoxels);
        int[] offsets = Patches.offsets(2 * searchVoxels + 1, box.nx, box.ny);
        for (int n = offsets.length / 2 + 1; n < offsets.length; n++) {
            averaging.add(offsets[n], workers);
        }
        float[] filtered = aligned.values().clone();
        for (int n = 0; n < body.length; n++) {
            filtered[body[n]] = averaging.mean(box.body[n]);
        }
        Grid grid = aligned.grid();
        return Orientation.reorder(new Volume(grid, image.unit(), filtered), image.grid());
    }
}
