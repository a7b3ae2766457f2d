package org.merit.measure;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * The small block of an image's grid in which one lesion is measured. The lesion's mask meets the image through
 * patient coordinates, so the two may have different voxels.
 */
public final class Site {
    /** How far beyond the mask a segmenter may go: more than a scanner's blur, and less than the gap between organs. */
    public static final double SEARCH_MARGIN_MM = 8;

    private final Volume mask;
    private final double coveredShare;
    private final boolean[] core;
    private final boolean[] searched;
    private final PeakSphere sphere;

    /**
     * Finds a lesion on an aligned image grid.
     *
     * @param fraction the share of each voxel that the lesion fills, on any aligned grid
     */
    public Site(Volume fraction, Grid image) {
        mask = Resampling.byOverlap(fraction, block(fraction.grid(), image));
        coveredShare = mask.sum()
                * grid().voxelMl()
                / (fraction.sum() * fraction.grid().voxelMl());
        core = core(mask.values());
        searched = dilated(core, grid());
        sphere = new PeakSphere(image.spacingMm());
    }

    public Grid grid() {
        return mask.grid();
    }

    /** The share of the lesion's volume that lies within the image. */
    public double coveredShare() {
        return coveredShare;
    }

    /** The lesion's share of each voxel of the block. */
    public Volume mask() {
        return mask;
    }

    /** Whether a voxel of the block lies within {@link #SEARCH_MARGIN_MM} of the lesion, centre to centre. */
    public boolean isSearched(int voxel) {
        return searched[voxel];
    }

    /** The hottest voxel that the lesion mainly fills, or -1 if the lesion is outside the image. */
    public int hottest(Volume patch) {
        return hottest(patch.values(), core);
    }

    /** Outlines the lesion in an image on the grid that this site was made for, and measures it. */
    public Uptake measure(Volume image, Segmenter segmenter) {
        Volume patch = Cropping.to(image, grid());
        Outline outline = segmenter.outline(patch, this);
        float[] shares = outline.mask().values();
        float[] values = patch.values();
        boolean[] inside = core(shares);
        int hottest = hottest(values, inside);
        if (hottest < 0) {
            return Uptake.EMPTY;
        }
        double voxels = outline.mask().sum();
        double total = IntStream.range(0, values.length)
                .mapToDouble(i -> (double) shares[i] * values[i])
                .sum();
        return new Uptake(
                total / voxels,
                values[hottest],
                sphere.highestMean(patch, inside),
                voxels * grid().voxelMl(),
                outline.reachedLimit());
    }

    /** The voxels that are at least half as full as the fullest, so that a lesion smaller than a voxel has some. */
    private static boolean[] core(float[] shares) {
        float fullest = 0;
        for (float share : shares) {
            fullest = Math.max(fullest, share);
        }
        boolean[] core = new boolean[shares.length];
        for (int i = 0; i < core.length; i++) {
            core[i] = shares[i] > 0 && shares[i] >= fullest / 2;
        }
        return core;
    }

    private static int hottest(float[] values, boolean[] among) {
        int best = -1;
        for (int i = 0; i < values.length; i++) {
            if (among[i] && (best < 0 || values[i] > values[best])) {
                best = i;
            }
        }
        return best;
    }

    /** Room for the search region and a peak's sphere at its edge, cut to the image. */
    private static Grid block(Grid lesion, Grid image) {
        Vec3 low = image.indexOf(lesion.position(-0.5, -0.5, -0.5));
        Vec3 high = image.indexOf(lesion.position(lesion.nx() - 0.5, lesion.ny() - 0.5, lesion.nz() - 0.5));
        int[] first = new int[3];
        int[] size = new int[3];
        for (int axis = 0; axis < 3; axis++) {
            double room = 1 + (SEARCH_MARGIN_MM + PeakSphere.RADIUS_MM) / image.spacingMm(axis);
            int end = image.size(axis) - 1;
            first[axis] = (int) Math.max(0, Math.min(end, Math.floor(low.get(axis) - room)));
            size[axis] = (int) Math.max(0, Math.min(end, Math.ceil(high.get(axis) + room))) - first[axis] + 1;
        }
        return image.block(first[0], first[1], first[2], size[0], size[1], size[2]);
    }

    /** A squared distance is a sum over the axes, so the least one can be found an axis at a time. */
    private static boolean[] dilated(boolean[] core, Grid grid) {
        double[] squared = new double[core.length];
        Arrays.setAll(squared, i -> core[i] ? 0 : Double.POSITIVE_INFINITY);
        for (int axis = 0; axis < 3; axis++) {
            double[] before = squared.clone();
            double spacing = grid.spacingMm(axis);
            int reach = (int) (SEARCH_MARGIN_MM / spacing);
            int stride = Voxels.stride(grid, axis);
            for (int i = 0; i < core.length; i++) {
                int at = Voxels.coordinate(grid, i, axis);
                for (int step = Math.max(-reach, -at); step <= Math.min(reach, grid.size(axis) - 1 - at); step++) {
                    squared[i] = Math.min(squared[i], before[i + step * stride] + step * step * spacing * spacing);
                }
            }
        }
        boolean[] near = new boolean[core.length];
        for (int i = 0; i < near.length; i++) {
            near[i] = squared[i] <= SEARCH_MARGIN_MM * SEARCH_MARGIN_MM;
        }
        return near;
    }
}
