package org.merit.measure;

import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.measure.shape.Voxels;

/**
 * The outline along the steepest edge: a watershed of the gradient's magnitude, after Geets et al. (Eur J Nucl Med Mol
 * Imaging 2007; 34:1427) but without their deblurring. Two floods compete, always crossing the flattest face next. One
 * starts in the lesion's hot core; the other near the background's level and beyond the lesion's neighbourhood.
 */
public record Gradient() implements Segmenter {
    static final String NAME = "gradient";
    /** Shares of the way from background to maximum. A blurred step is steepest at 0.5, and a blurred point at 0.61. */
    private static final double SURELY_INSIDE = 0.7;

    private static final double SURELY_OUTSIDE = 0.1;

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String label() {
        return "steepest gradient";
    }

    @Override
    public String description() {
        return "the steepest edge around it";
    }

    @Override
    public Outline outline(Volume patch, Site site) {
        Grid grid = patch.grid();
        double background = site.background(patch);
        double contrast = site.highest(patch) - background;
        if (!(contrast > 0)) {
            return Outline.empty(grid, Double.NaN);
        }
        int start = site.hottest(patch);
        boolean[] core = Voxels.inside(Outline.grown(patch, start, background + SURELY_INSIDE * contrast, site::isNear)
                .mask());
        double low = background + SURELY_OUTSIDE * contrast;
        boolean[] outside = Voxels.where(grid, voxel -> !site.isNear(voxel) || !(patch.values()[voxel] > low));
        Volume basin = Watershed.basin(patch, core, outside);
        // A hot voxel beyond the neighbourhood is outside by decree, not because an edge was found.
        boolean cut = Voxels.marked(Voxels.inside(basin))
                .flatMap(voxel -> IntStream.range(0, Voxels.FACES).map(face -> Voxels.neighbour(grid, voxel, face)))
                .anyMatch(next -> next >= 0 && !site.isNear(next) && patch.values()[next] > background + contrast / 2);
        return new Outline(basin, cut);
    }
}
