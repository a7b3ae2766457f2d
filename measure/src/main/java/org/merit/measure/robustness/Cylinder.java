package org.merit.measure.robustness;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.shape.Voxels;
import org.merit.stats.Numbers;

/**
 * Ten concentric spheres in the image of a uniform phantom, centred where the water is deepest.
 *
 * @param spheres the voxels whose centres lie in each of {@link #VOLUMES_ML}
 */
public record Cylinder(Vec3 centre, List<Mask> spheres) {
    /** In nearly equal ratios. */
    public static final List<Double> VOLUMES_ML = List.of(0.5, 1.0, 3.0, 7.0, 15.0, 35.0, 80.0, 180.0, 430.0, 1000.0);

    /** Keeps the largest sphere out of the blur of the wall, and off the image's last slices. */
    private static final double MARGIN_MM = 8;

    private static final double MOST_SLOPE = 0.1;
    private static final double MOST_NOISE = 0.2;
    private static final double MOST_SPOT = 0.2;
    private static final double MOST_SPOT_SDS = 7;
    private static final double SD_PER_MAD = 1.4826;

    /** @throws InputException if the largest sphere does not fit, or the image is not uniform within it */
    public static Cylinder in(Volume image) {
        Grid grid = image.grid();
        Water water = Water.in(image);
        double[] depth = water.depthMm();
        double deepest = Arrays.stream(depth).max().orElseThrow();
        double radius = radiusMm(Collections.max(VOLUMES_ML));
        // The deepest points of a long cylinder form a line, and those of a short one a disc.
        Vec3 centre = Water.middle(
                grid,
                IntStream.range(0, depth.length)
                        .filter(at -> depth[at] > deepest - 3)
                        .toArray());
        Vec3 index = grid.indexOf(centre);
        double room = depth[
                grid.index((int) Math.round(index.x()), (int) Math.round(index.y()), (int) Math.round(index.z()))];
        if (room < radius + MARGIN_MM) {
            throw new InputException("The 1,000 ml sphere does not fit: with its margin it needs "
                    + Math.round(2 * (radius + MARGIN_MM))
                    + " mm of warm water in every direction, and the middle of this image has " + Math.round(2 * room)
                    + " mm. Use a wider or longer scan of a uniform cylinder with no inserts.");
        }
        requireUniform(water.smooth(), centre, radius);
        return new Cylinder(
                centre, VOLUMES_ML.stream().map(ml -> sphere(grid, centre, ml)).toList());
    }

    public static double radiusMm(double volumeMl) {
        return Math.cbrt(750 * volumeMl / Math.PI);
    }

    private static Mask sphere(Grid grid, Vec3 centre, double volumeMl) {
        double radius = radiusMm(volumeMl);
        Vec3 index = grid.indexOf(centre);
        int[] reach = IntStream.range(0, 3)
                .map(axis -> (int) (radius / grid.spacingMm(axis)) + 2)
                .toArray();
        Grid block = grid.block(
                (int) index.x() - reach[0],
                (int) index.y() - reach[1],
                (int) index.z() - reach[2],
                2 * reach[0] + 1,
                2 * reach[1] + 1,
                2 * reach[2] + 1);
        Volume inside = Voxels.mask(
                block, at -> Voxels.position(block, at).minus(centre).length() <= radius);
        return new Mask(org.merit.core.Numbers.plain(volumeMl) + " ml", Cropping.to(inside, Cropping.support(inside)));
    }

    /** Looks for a spot that noise cannot explain, a slope along each axis, and a bowl or dome. */
    private static void requireUniform(Volume smooth, Vec3 centre, double radius) {
        Grid grid = smooth.grid();
        IntFunction<Vec3> offset = at -> Voxels.position(grid, at).minus(centre);
        int[] voxels = IntStream.range(0, grid.voxels())
                .filter(at -> offset.apply(at).length() <= radius)
                .toArray();
        double[] values =
                Arrays.stream(voxels).mapToDouble(at -> smooth.values()[at]).toArray();
        double median = Numbers.median(values);
        double[] gaps =
                Arrays.stream(values).map(value -> Math.abs(value / median - 1)).toArray();
        double noise = SD_PER_MAD * Numbers.median(gaps);
        double spot = Arrays.stream(gaps).max().orElseThrow();
        if (spot > Math.max(MOST_SPOT, MOST_SPOT_SDS * noise)) {
            throw uneven("a spot differs from the median by", spot);
        }
        if (noise > MOST_NOISE) {
            throw uneven("even after smoothing, its SD is", noise);
        }
        for (int side = 0; side < 4; side++) {
            int axis = side;
            Map<Boolean, Double> means = Arrays.stream(voxels)
                    .boxed()
                    .collect(Collectors.partitioningBy(
                            at -> axis < 3
                                    ? offset.apply(at).get(axis) > 0
                                    : offset.apply(at).length() > radius / 2,
                            Collectors.averagingDouble(at -> smooth.values()[at])));
            double gap = Math.abs(means.getOrDefault(true, median) - means.getOrDefault(false, median)) / median;
            if (gap > MOST_SLOPE) {
                throw uneven(axis < 3 ? "its two halves differ by" : "its core and its rim differ by", gap);
            }
        }
    }

    private static InputException uneven(String how, double share) {
        return new InputException(
                "The image is not uniform within the 1,000 ml sphere: " + how + " " + Math.round(100 * share)
                        + "%. Use a well-mixed cylinder with no inserts, corrected for attenuation and scatter.");
    }
}
