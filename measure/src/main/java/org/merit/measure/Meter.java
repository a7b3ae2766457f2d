package org.merit.measure;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.shape.Blocks;
import org.merit.measure.shape.LongestAxis;
import org.merit.measure.shape.Voxels;

/** Measures masks in one image, which may lie in any direction. It may be used from several threads. */
public final class Meter {
    private final Volume image;
    private final PeakSphere sphere;

    public Meter(Volume image) {
        this.image = image;
        sphere = PeakSphere.of(Blocks.upright(image.grid()));
    }

    /**
     * What a mask holds, in the image's own unit.
     *
     * @param hottest the position of the hottest voxel, or null if there is none
     */
    public record Reading(
            long voxels, Uptake uptake, @Nullable Vec3 hottest, double longestAxisMm) {}

    /** Measures a mask of whole voxels on a block of the image's grid. */
    public Reading measure(Volume mask) {
        Grid block = Blocks.around(List.of(mask.grid()), PeakSphere.RADIUS_MM, image.grid());
        Volume patch = Blocks.cut(image, block);
        Volume region = Blocks.cut(mask, block);
        int hottest = Voxels.hottest(patch.values(), Voxels.inside(region));
        return new Reading(
                Math.round(region.sum()),
                Uptake.of(patch, new Outline(region, false), sphere),
                hottest < 0 ? null : Voxels.position(block, hottest),
                LongestAxis.mm(region));
    }
}
