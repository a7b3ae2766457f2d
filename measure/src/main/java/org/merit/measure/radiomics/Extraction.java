package org.merit.measure.radiomics;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.measure.radiomics.feature.Feature;

/**
 * The features of one region.
 *
 * @param features one for each of {@link Radiomics#tags}, in that order
 * @param warnings sentences on what makes values doubtful, or loses many. They name no region and no measured number, so that a
 *     cohort can count equal ones
 * @param tooManyLevels if the bins give the region too many grey levels, a message with its range and the mend
 */
public record Extraction(
        String label,
        List<Feature> features,
        List<String> warnings,
        @Nullable String tooManyLevels) {
    public Extraction {
        features = List.copyOf(features);
        warnings = List.copyOf(warnings);
    }
}
