package org.merit.measure.radiomics;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.image.Volume;
import org.merit.measure.radiomics.feature.Family;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.radiomics.feature.Roi;
import org.merit.measure.radiomics.prepare.Block;
import org.merit.measure.radiomics.prepare.Shape;
import org.merit.measure.radiomics.shape.Morphology;

/** Gathers one region's features, first from the image and then from each filter's response. */
final class Region {
    private static final String EMPTIED = "re-segmentation leaves no voxel";
    private static final Set<String> SHAPE_WITH_INTENSITY =
            Set.of("morph_com", "morph_integ_int", "morph_moran_i", "morph_geary_c");

    private final String label;
    private final Shape shape;
    private final RadiomicsSettings settings;
    private final List<Feature> features = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private @Nullable Roi kept;

    Region(String label, Shape shape, RadiomicsSettings settings) {
        this.label = label;
        this.shape = shape;
        this.settings = settings;
    }

    Block block() {
        return shape.block();
    }

    void measure(Volume image, Families families) {
        Roi all = shape.in(image);
        int missing = notFinite(all.values());
        if (missing > 0) {
            throw new InputException("Region " + label + " has NaN or an infinity in " + missing + " of its "
                    + all.voxels().length + " voxels"
                    + (settings.regridding().spacingMm().isEmpty() ? "" : " after resampling, which spreads them")
                    + ". Replace those values in the image, or keep the mask clear of them.");
        }
        Roi roi = settings.resegmentation().apply(all);
        kept = roi;
        List<Feature> others;
        try {
            others = roi == null ? families.undefined(EMPTIED) : families.features(image, roi, warnings);
        } catch (InputException e) {
            throw e.in("Region " + label);
        }
        if (settings.families().contains(Family.MORPH)) {
            for (Feature feature : Morphology.features(roi == null ? all : roi, settings.autocorrelation())) {
                boolean lost = roi == null && SHAPE_WITH_INTENSITY.contains(feature.tag());
                features.add(lost ? Feature.undefined(feature.tag(), EMPTIED) : feature);
            }
        }
        features.addAll(others);
    }

    void measureResponse(Volume response, Families families) {
        Roi roi = kept;
        if (roi == null) {
            features.addAll(families.undefined(EMPTIED));
            return;
        }
        double[] values = Shape.valuesAt(roi.voxels(), roi.box(), response);
        features.addAll(
                notFinite(values) > 0
                        ? families.undefined("the filter reaches voxels that hold NaN or an infinity")
                        : families.features(response, roi.withValues(values), warnings));
    }

    Extraction extraction() {
        return new Extraction(label, features, List.copyOf(warnings));
    }

    private static int notFinite(double[] values) {
        int count = 0;
        for (double value : values) {
            count += Double.isFinite(value) ? 0 : 1;
        }
        return count;
    }
}
