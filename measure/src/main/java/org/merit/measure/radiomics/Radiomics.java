package org.merit.measure.radiomics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Volume;
import org.merit.measure.radiomics.feature.Family;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.radiomics.prepare.Diagnostics;
import org.merit.measure.radiomics.prepare.Resampled;
import org.merit.measure.radiomics.prepare.Shape;
import org.merit.measure.radiomics.shape.Morphology;

/** IBSI's processing chain: resample, re-segment, filter, discretise, and compute the features. */
public final class Radiomics {
    private Radiomics() {}

    /** The tags of the features, in their order: the image's, then each filter's as {@code NAME_TAG} without shape. */
    public static List<String> tags(RadiomicsSettings settings) {
        List<String> tags = new ArrayList<>();
        if (settings.families().contains(Family.MORPH)) {
            tags.addAll(Morphology.tags(settings.autocorrelation()));
        }
        tags.addAll(new Families(settings, "").tags());
        settings.filters().keySet().forEach(name -> tags.addAll(new Families(settings, name + "_").tags()));
        return List.copyOf(tags);
    }

    /** One region's features, without the warnings that {@link #extract} gives. */
    public static List<Feature> features(Volume image, Mask mask, RadiomicsSettings settings, Workers workers) {
        return extract(image, List.of(mask), settings, workers).get(0).features();
    }

    /**
     * The features of each mask. Only the blocks round the masks are resampled and filtered, and masks that are close
     * together share that work. A mask with no voxel has only undefined features. One that holds NaN or an infinity
     * keeps its shape, and one that needs too many grey levels keeps the features that do not use them.
     */
    public static List<Extraction> extract(
            Volume image, List<Mask> masks, RadiomicsSettings settings, Workers workers) {
        Resampled resampled = new Resampled(image, settings.regridding());
        List<Region> regions = new ArrayList<>();
        List<Supplier<Extraction>> results = new ArrayList<>();
        for (Mask mask : masks) {
            Shape shape = resampled.shape(mask, workers);
            if (shape == null) {
                results.add(() -> empty(mask, settings));
            } else {
                Region region = new Region(mask.label(), shape, settings);
                regions.add(region);
                results.add(region::extraction);
            }
        }
        Grid voxel = resampled.firstVoxel();
        IntUnaryOperator peak = axis -> settings.families().contains(Family.LOC) ? peakReach(voxel, axis) : 0;
        Blocks blocks = new Blocks(resampled, regions, peak, settings.filters().values(), workers);
        Families plain = new Families(settings, "");
        blocks.unfiltered((region, values) -> region.measure(values, plain));
        settings.filters().forEach((name, filter) -> {
            Families families = new Families(settings, name + "_");
            blocks.filtered(filter, (region, response) -> region.measureResponse(response, families));
        });
        return results.stream().map(Supplier::get).toList();
    }

    /** IBSI's 60 diagnostics of the image and mask after each step. These resample the whole image. */
    public static List<Feature> diagnostics(Volume image, Mask mask, RadiomicsSettings settings, Workers workers) {
        return Diagnostics.of(image, mask, settings.regridding(), settings.resegmentation(), workers);
    }

    private static Extraction empty(Mask mask, RadiomicsSettings settings) {
        String reason =
                "the region has no voxel" + (settings.regridding().spacingMm().isEmpty() ? "" : " after resampling");
        return new Extraction(
                mask.label(),
                tags(settings).stream()
                        .map(tag -> Feature.undefined(tag, reason))
                        .toList(),
                List.of(),
                null);
    }

    /** The voxels along an axis that a sphere of 1 ml reaches from its centre, also on a sheared grid. */
    private static int peakReach(Grid grid, int axis) {
        double faceMm2 =
                grid.step((axis + 1) % 3).cross(grid.step((axis + 2) % 3)).length();
        return (int) Math.ceil(Math.cbrt(750 / Math.PI) * faceMm2 / (1000 * grid.voxelMl()));
    }
}
