package org.merit.measure.robustness;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.shape.Distances;
import org.merit.measure.shape.Voxels;

/**
 * The warm water of a phantom, wherever it lies in its image.
 *
 * @param smooth the image after a Gaussian of {@link #FWHM_MM}, with zero for what is not a number
 * @param level the value below which half of the smoothed activity lies, which neither air nor a small insert moves
 * @param depthMm of each voxel below the surface at half that level, or the image's edge if that is nearer
 */
@SuppressWarnings("ArrayRecordComponent")
record Water(Volume smooth, double level, double[] depthMm) {
    static final double FWHM_MM = 10;

    static Water in(Volume image) {
        Grid grid = image.grid();
        float[] finite = image.values().clone();
        for (int at = 0; at < finite.length; at++) {
            finite[at] = Float.isFinite(finite[at]) ? finite[at] : 0;
        }
        Volume smooth = Smoothing.gaussian(new Volume(grid, image.unit(), finite), FWHM_MM);
        double level = level(smooth.values());
        double[] depth = Distances.squaredMm(Voxels.where(grid, at -> smooth.values()[at] < level / 2), grid);
        Vec3 spacing = grid.spacingMm();
        double halfVoxel = Math.min(spacing.x(), Math.min(spacing.y(), spacing.z())) / 2;
        for (int at = 0; at < depth.length; at++) {
            depth[at] = Math.max(0, Math.sqrt(depth[at]) - halfVoxel);
            for (int axis = 0; axis < 3 && depth[at] > 0; axis++) {
                int index = Voxels.coordinate(grid, at, axis);
                depth[at] =
                        Math.min(depth[at], Math.min(index + 0.5, grid.size(axis) - index - 0.5) * spacing.get(axis));
            }
        }
        return new Water(smooth, level, depth);
    }

    private static double level(float[] values) {
        double[] sorted = IntStream.range(0, values.length)
                .mapToDouble(at -> values[at])
                .filter(v -> v > 0)
                .sorted()
                .toArray();
        if (sorted.length == 0) {
            throw new InputException("The image holds no activity. Check that it is the phantom's PET image.");
        }
        double left = Arrays.stream(sorted).sum() / 2;
        int at = 0;
        while (left > sorted[at]) {
            left -= sorted[at++];
        }
        return sorted[at];
    }

    /** The mean position of some voxels. */
    static Vec3 middle(Grid grid, int[] voxels) {
        return Arrays.stream(voxels)
                .mapToObj(at -> Voxels.position(grid, at))
                .reduce(Vec3.ZERO, Vec3::plus)
                .times(1.0 / voxels.length);
    }
}
