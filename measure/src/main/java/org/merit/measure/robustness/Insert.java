package org.merit.measure.robustness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.Outline;
import org.merit.measure.shape.Blocks;
import org.merit.measure.shape.Distances;
import org.merit.measure.shape.Voxels;

/**
 * What is hot in a phantom with a warm background. Bundled syringes make one part, and syringes that stand apart one
 * each.
 *
 * @param background the mean of the water, away from the wall and from everything hot
 * @param parts the sets of voxels from {@link #RATIO} times that up that join face to face, in the image's order
 */
public record Insert(double background, List<Part> parts) {
    public static final double RATIO = 2.5;

    private static final int MOST_PARTS = 9;
    private static final int MOST_SPECKS = 200;
    private static final double LEAST_PART_ML = 0.5;
    private static final double CLEAR_MM = 15;
    private static final double LEAST_BACKGROUND_ML = 30;

    /** A part must reach this many times the background after smoothing, which specks of noise do not. */
    private static final double SMOOTHED_RATIO = 1.5;

    /** @param uptake its mean over the background's */
    public record Part(Mask mask, Vec3 centre, double volumeMl, double uptake) {}

    /** @throws InputException if there is no warm background, nothing hot in it, or too much */
    public static Insert in(Volume image) {
        Grid grid = image.grid();
        Water water = Water.in(image);
        float[] smooth = water.smooth().values();
        float[] values = image.values();
        boolean[] hot = Voxels.where(grid, at -> smooth[at] > SMOOTHED_RATIO * water.level());
        double background = background(image, water, hot);
        boolean[] taken = new boolean[values.length];
        List<Part> parts = new ArrayList<>();
        int specks = 0;
        for (int at = 0; at < values.length; at++) {
            // The last slices of a scan are far noisier than the rest.
            if (hot[at] && !taken[at] && values[at] >= RATIO * background && water.depthMm()[at] > Water.FWHM_MM) {
                Volume grown = Outline.grown(image, at, RATIO * background, any -> true)
                        .mask();
                int[] voxels = Voxels.marked(Voxels.inside(grown)).toArray();
                Arrays.stream(voxels).forEach(voxel -> taken[voxel] = true);
                if (voxels.length * grid.voxelMl() >= LEAST_PART_ML) {
                    parts.add(part(grown, voxels, values, background));
                }
                if (parts.size() > MOST_PARTS || ++specks > MOST_SPECKS) {
                    throw new InputException(
                            "More than " + MOST_PARTS + " regions reach 2.5 times the background, so the insert"
                                    + " cannot be told from noise. Use a longer scan or more smoothing, or name a mask.");
                }
            }
        }
        if (parts.isEmpty()) {
            throw new InputException(
                    "No region of 0.5 ml or more reaches 2.5 times the background. Check that this is the"
                            + " revolver phantom, and that the protocol is the right one.");
        }
        return new Insert(background, List.copyOf(parts));
    }

    /** All parts as one region of their image. */
    public Mask whole(Grid image) {
        Grid block = Blocks.inOrderOf(
                image,
                Blocks.around(
                        parts.stream().map(part -> part.mask().inside().grid()).toList(), 0, image));
        List<Volume> each = parts.stream().map(part -> part.mask().on(block)).toList();
        Volume all = Voxels.mask(block, at -> each.stream().anyMatch(part -> part.values()[at] > 0));
        return new Mask("insert", Cropping.to(all, Cropping.support(all)));
    }

    private static double background(Volume image, Water water, boolean[] hot) {
        boolean[] near = Distances.within(hot, image.grid(), CLEAR_MM);
        DoubleSummaryStatistics clear = IntStream.range(0, near.length)
                .filter(at -> !near[at] && water.depthMm()[at] > CLEAR_MM)
                .mapToDouble(at -> image.values()[at])
                .filter(Double::isFinite)
                .summaryStatistics();
        if (clear.getCount() * image.grid().voxelMl() < LEAST_BACKGROUND_ML) {
            throw new InputException(
                    "There is no warm background to set the threshold by: less than 30 ml of it lies 15 mm"
                            + " from the wall and the insert. Scan the insert in warm water, or name a mask.");
        }
        return clear.getAverage();
    }

    private static Part part(Volume grown, int[] voxels, float[] values, double background) {
        Grid grid = grown.grid();
        if (Arrays.stream(voxels)
                .anyMatch(at ->
                        IntStream.range(0, Voxels.FACES).anyMatch(face -> Voxels.neighbour(grid, at, face) < 0))) {
            throw new InputException(
                    "A hot region reaches the edge of the image. Use a scan that holds the whole insert.");
        }
        return new Part(
                new Mask("insert", Cropping.to(grown, Cropping.support(grown))),
                Water.middle(grid, voxels),
                voxels.length * grid.voxelMl(),
                Arrays.stream(voxels).mapToDouble(at -> values[at]).sum() / voxels.length / background);
    }
}
