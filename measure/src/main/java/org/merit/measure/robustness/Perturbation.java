package org.merit.measure.robustness;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.merit.core.Seed;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Mask;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.registration.Rigid;
import org.merit.measure.shape.Blocks;
import org.merit.measure.shape.Distances;
import org.merit.measure.shape.Voxels;
import org.merit.stats.Numbers;

/**
 * Copies of a region that stand in for repeat scans. Each is turned about z, shifted by part of a voxel, given more
 * noise, and outlined a little larger or smaller, all at random. Values are interpolated linearly, which smooths them,
 * so copies are compared with each other and not with the original.
 */
public final class Perturbation {
    public static final double MOST_TURN_DEGREES = 10;
    public static final double MOST_VOLUME_CHANGE = 0.15;

    /** The median of |z| for a standard normal z. */
    private static final double MEDIAN_DEVIATE = 0.6744897501960817;

    private final Volume image;
    private final String label;
    private final Volume depthMm;
    private final Vec3 centre;
    private final int voxels;
    private final double noiseSd;

    /** One perturbed image, which is a block of the original's grid, and its region. */
    public record Copy(Volume image, Mask mask) {}

    /**
     * @param mask with at least one voxel
     * @param marginMm how far round the region the copies must reach, for filters
     */
    public Perturbation(Volume whole, Mask mask, double marginMm) {
        Grid block = block(whole.grid(), mask.inside().grid(), marginMm);
        image = Cropping.to(whole, block);
        label = mask.label();
        boolean[] inside = Voxels.inside(mask.on(block));
        int[] region = Voxels.marked(inside).toArray();
        voxels = region.length;
        centre = Water.middle(block, region);
        noiseSd = noiseSd(image, region);
        double[] toInside = Distances.squaredMm(inside, block);
        double[] toOutside = Distances.squaredMm(Voxels.where(block, at -> !inside[at]), block);
        depthMm = Volume.zeros(block, Unit.UNKNOWN);
        for (int at = 0; at < inside.length; at++) {
            // A region that fills its image has no outside.
            depthMm.values()[at] = (float) (Math.sqrt(Math.min(toOutside[at], 1e6)) - Math.sqrt(toInside[at]));
        }
    }

    /** The SD of the white noise that is added. */
    public double noiseSd() {
        return noiseSd;
    }

    public Copy copy(Seed seed) {
        UniformRandomProvider random = seed.random();
        Grid grid = image.grid();
        Vec3 shift = Vec3.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            shift = shift.plus(grid.step(axis).times(random.nextDouble(-0.5, 0.5)));
        }
        Grid moved = Rigid.of(new Vec3(0, 0, MOST_TURN_DEGREES * random.nextDouble(-1, 1)), centre, shift)
                .apply(grid);
        long wanted = Math.round(voxels * (1 + MOST_VOLUME_CHANGE * random.nextDouble(-1, 1)));
        ContinuousSampler normal = ZigguratSampler.NormalizedGaussian.of(random);
        Volume values = Volume.zeros(grid, image.unit());
        double[] depth = new double[grid.voxels()];
        for (int at = 0; at < depth.length; at++) {
            Vec3 from = grid.indexOf(Voxels.position(moved, at));
            values.values()[at] =
                    (float) (Interpolation.linearAt(image, from.x(), from.y(), from.z()) + noiseSd * normal.sample());
            // The jitter settles ties at random.
            depth[at] = Interpolation.linearAt(depthMm, from.x(), from.y(), from.z()) + 1e-4 * random.nextDouble();
        }
        double cut = Arrays.stream(depth)
                .sorted()
                .skip(Math.max(0, depth.length - wanted))
                .findFirst()
                .orElseThrow();
        Volume inside = Voxels.mask(grid, at -> depth[at] >= cut);
        return new Copy(values, new Mask(label, Cropping.to(inside, Cropping.support(inside))));
    }

    /** The region's box with room to turn and grow, as far as the image goes. */
    private static Grid block(Grid whole, Grid box, double marginMm) {
        double reachMm = marginMm
                + 0.15
                        * box.position(box.nx(), box.ny(), box.nz())
                                .minus(box.origin())
                                .length();
        return Blocks.inOrderOf(whole, Blocks.around(List.of(box), reachMm, whole));
    }

    /**
     * From the median size, in the region, of the product of second differences along the first two axes. That cancels
     * slopes and straight edges, and has 6 times the SD of white noise.
     */
    private static double noiseSd(Volume image, int[] region) {
        Grid grid = image.grid();
        float[] values = image.values();
        IntToDoubleFunction bend = at -> values[at - 1] - 2.0 * values[at] + values[at + 1];
        double[] sizes = Arrays.stream(region)
                .filter(at -> IntStream.range(0, 4).allMatch(face -> Voxels.neighbour(grid, at, face) >= 0))
                .mapToDouble(at -> Math.abs(bend.applyAsDouble(at - grid.nx())
                        - 2 * bend.applyAsDouble(at)
                        + bend.applyAsDouble(at + grid.nx())))
                .filter(Double::isFinite)
                .toArray();
        return sizes.length == 0 ? 0 : Numbers.median(sizes) / MEDIAN_DEVIATE / 6;
    }
}
