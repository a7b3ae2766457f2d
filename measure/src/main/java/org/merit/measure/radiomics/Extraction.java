package org.merit.measure.radiomics;

import java.util.List;
import org.merit.measure.radiomics.feature.Feature;

/**
 * The features of one region.
 *
 * @param features one for each of {@link Radiomics#tags}, in that order
 * @param warnings sentences on what makes defined values doubtful. They name no region and no measured number, so that a
 *     cohort can count equal ones
 */
public record Extraction(String label, List<Feature> features, List<String> warnings) {
    public Extraction {
        features = List.copyOf(features);
        warnings = List.copyOf(warnings);
    }
}
