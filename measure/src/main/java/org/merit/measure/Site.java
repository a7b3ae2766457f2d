package org.merit.measure;

import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.shape.Blocks;
import org.merit.measure.shape.Distances;
import org.merit.measure.shape.Quantiles;
import org.merit.measure.shape.Voxels;

/**
 * The small block of an image's grid in which one lesion is measured. The lesion's mask meets the image through
 * patient coordinates, so the two may have different voxels. {@link Sites} makes one from a seed point, a box or a
 * mask on the image's own grid.
 */
public final class Site {
    /** How far beyond the mask a segmenter may go: more than a scanner's blur, and less than the gap between organs. */
    public static final double SEARCH_MARGIN_MM = 8;

    private final Volume mask;
    private final double coveredShare;
    private final boolean[] core;
    private final boolean[] searched;
    private final boolean[] near;
    private final double gapMm;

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
        core = core(mask);
        searched = Distances.within(core, grid(), SEARCH_MARGIN_MM);
        near = searched;
        gapMm = Background.GAP_MM;
    }

    /** @param gapMm between the mask and the shell that gives the background */
    Site(Volume mask, boolean[] searched, boolean[] near, double gapMm) {
        this.mask = mask;
        this.searched = searched;
        this.near = near;
        this.gapMm = gapMm;
        coveredShare = 1;
        core = core(mask);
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

    /** Whether an outline may take a voxel of the block: as a rule, within {@link #SEARCH_MARGIN_MM} of the lesion. */
    public boolean isSearched(int voxel) {
        return searched[voxel];
    }

    /** Whether a voxel is searched and in or close to the lesion. Only around a seed point are others searched too. */
    public boolean isNear(int voxel) {
        return near[voxel];
    }

    /** The hottest voxel that the lesion mainly fills, or -1 if the lesion is outside the image. */
    public int hottest(Volume patch) {
        return Voxels.hottest(patch.values(), core);
    }

    /** The value of the {@linkplain #hottest hottest} voxel, or NaN if there is none. */
    public double highest(Volume patch) {
        int hottest = hottest(patch);
        return hottest < 0 ? Double.NaN : patch.values()[hottest];
    }

    /** The median of a shell around the lesion or, if the image has no room for one, the lower quartile of the block. */
    public double background(Volume patch) {
        double[] shell = Background.shell(patch, Voxels.mask(grid(), voxel -> core[voxel]), gapMm);
        float[] values = patch.values();
        return shell.length > 0
                ? Quantiles.median(shell)
                : Quantiles.of(
                        IntStream.range(0, values.length)
                                .mapToDouble(i -> values[i])
                                .toArray(),
                        0.25);
    }

    /** The block of an image on the grid that this site was made for. */
    public Volume patch(Volume image) {
        return Blocks.cut(image, grid());
    }

    /** Outlines the lesion in an image on the grid that this site was made for, and measures it. */
    public Uptake measure(Volume image, Segmenter segmenter) {
        Volume patch = patch(image);
        return Uptake.of(patch, segmenter.outline(patch, this), PeakSphere.of(grid()));
    }

    /** The lesion's outline in such an image as a mask of whole voxels: those that the outline mainly fills. */
    public Outline wholeVoxels(Volume image, Segmenter segmenter) {
        Outline outline = segmenter.outline(patch(image), this);
        boolean[] inside = core(outline.mask());
        return new Outline(Voxels.mask(grid(), voxel -> inside[voxel]), outline.reachedLimit(), outline.level());
    }

    /** The voxels that are at least half as full as the fullest, so that a lesion smaller than a voxel has some. */
    static boolean[] core(Volume mask) {
        float[] shares = mask.values();
        float fullest = 0;
        for (float share : shares) {
            fullest = Math.max(fullest, share);
        }
        float least = fullest / 2;
        return Voxels.where(mask.grid(), voxel -> shares[voxel] > 0 && shares[voxel] >= least);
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
}
