package org.merit.workflow.radiomics;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;
import org.merit.core.image.Mask;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.radiomics.Extraction;
import org.merit.measure.radiomics.Radiomics;
import org.merit.measure.radiomics.RadiomicsSettings;
import org.merit.measure.radiomics.feature.Feature;

/** What is kept of one case. */
record CaseFeatures(Unit unit, Vec3 spacingMm, List<Region> regions) {
    /**
     * One region, without the tags that all share.
     *
     * @param voxels those of the mask as it was given
     * @param values NaN where a feature is undefined
     * @param reasons why, by tag
     * @param tooManyLevels as in {@link Extraction}
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Region(
            String label,
            long voxels,
            double volumeMl,
            double[] values,
            Map<String, String> reasons,
            List<Feature> diagnostics,
            @Nullable String tooManyLevels) {}

    static CaseFeatures of(
            Volume image,
            List<Mask> masks,
            RadiomicsSettings settings,
            boolean diagnosed,
            Workers workers,
            Consumer<String> warnings) {
        List<Extraction> extractions = Radiomics.extract(image, masks, settings, workers);
        List<Region> regions = new ArrayList<>();
        for (int i = 0; i < masks.size(); i++) {
            Mask mask = masks.get(i);
            List<Feature> features = extractions.get(i).features();
            extractions.get(i).warnings().forEach(warnings);
            Map<String, String> reasons = new LinkedHashMap<>();
            for (Feature feature : features) {
                if (feature.reason() != null) {
                    reasons.put(feature.tag(), feature.reason());
                }
            }
            long voxels = Math.round(mask.inside().sum());
            regions.add(new Region(
                    mask.label(),
                    voxels,
                    (double) voxels * image.grid().voxelMl(),
                    features.stream().mapToDouble(Feature::value).toArray(),
                    reasons,
                    diagnosed ? Radiomics.diagnostics(image, mask, settings, workers) : List.of(),
                    extractions.get(i).tooManyLevels()));
        }
        return new CaseFeatures(image.unit(), image.grid().spacingMm(), regions);
    }
}
