package org.merit.measure.radiomics;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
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
    private static final String NOT_FINITE = "the region holds NaN or an infinity";
    private static final Set<String> SHAPE_WITH_INTENSITY =
            Set.of("morph_com", "morph_integ_int", "morph_moran_i", "morph_geary_c");

    private final String label;
    private final Shape shape;
    private final RadiomicsSettings settings;
    private final List<Feature> features = new ArrayList<>();
    private final Doubts doubts = new Doubts();
    private String whyNone = EMPTIED;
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
        if (!isFinite(all.values())) {
            whyNone = NOT_FINITE;
            doubts.warn("A region holds NaN or an infinity"
                    + (settings.regridding().spacingMm().isEmpty() ? "" : " after resampling, which spreads them")
                    + ", so only its shape was measured. Replace those values in the image, or keep the mask clear of"
                    + " them.");
        }
        Roi roi = whyNone.equals(NOT_FINITE) ? null : settings.resegmentation().apply(all);
        kept = roi;
        if (settings.families().contains(Family.MORPH)) {
            Roi shaped = roi == null ? all.withValues(new double[all.voxels().length]) : roi;
            for (Feature feature : Morphology.features(shaped, settings.autocorrelation())) {
                boolean lost = roi == null && SHAPE_WITH_INTENSITY.contains(feature.tag());
                features.add(lost ? Feature.undefined(feature.tag(), whyNone) : feature);
            }
        }
        features.addAll(roi == null ? families.undefined(whyNone) : families.features(image, roi, doubts));
    }

    void measureResponse(Volume response, Families families) {
        Roi roi = kept;
        if (roi == null) {
            features.addAll(families.undefined(whyNone));
            return;
        }
        double[] values = Shape.valuesAt(roi.voxels(), roi.box(), response);
        features.addAll(
                !isFinite(values)
                        ? families.undefined("the filter reaches voxels that hold NaN or an infinity")
                        : families.features(response, roi.withValues(values), doubts));
    }

    Extraction extraction() {
        return new Extraction(label, features, doubts.warnings(), doubts.tooManyLevels());
    }

    private static boolean isFinite(double[] values) {
        for (double value : values) {
            if (!Double.isFinite(value)) {
                return false;
            }
        }
        return true;
    }
}
