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
    /** Shares of the way from the background to the centre of the hotter of two {@linkplain Clustering clusters}. */
    private static final double SURELY_INSIDE = 0.85;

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
        Clustering.Centres centres = Clustering.centres(patch, site);
        // The maximum would make one hot spot of an uneven tumour stand for all of it.
        double contrast = centres.hot() - background;
        if (!(contrast > 0 && centres.hot() > centres.cold())) {
            return Outline.empty(grid, Double.NaN);
        }
        int start = site.hottest(patch);
        float[] values = patch.values();
        float[] joined = Outline.grown(patch, start, centres.border(), site::isNear)
                .mask()
                .values();
        double high = background + SURELY_INSIDE * contrast;
        double low = background + SURELY_OUTSIDE * contrast;
        boolean[] core = Voxels.where(grid, voxel -> joined[voxel] > 0 && values[voxel] >= high);
        boolean[] outside = Voxels.where(grid, voxel -> !site.isNear(voxel) || !(values[voxel] > low));
        Volume basin = Outline.grown(Watershed.basin(patch, core, outside), start, 1, site::isNear)
                .mask();
        // A hot voxel beyond the neighbourhood is outside by decree, not because an edge was found.
        boolean cut = Voxels.marked(Voxels.inside(basin))
                .flatMap(voxel -> IntStream.range(0, Voxels.FACES).map(face -> Voxels.neighbour(grid, voxel, face)))
                .anyMatch(next -> next >= 0 && !site.isNear(next) && values[next] > background + contrast / 2);
        return new Outline(basin, cut);
    }
}
