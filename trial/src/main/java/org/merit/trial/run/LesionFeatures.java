package org.merit.trial.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.merit.measure.radiomics.Extraction;
import org.merit.measure.radiomics.feature.Feature;

/** One lesion's radiomic features in an image, and in the truth on that image's grid. */
public record LesionFeatures(Values measured, Values truth) {
    /**
     * A value for each of the task's tags.
     *
     * @param values NaN where a feature is undefined
     * @param reasons why, by tag
     * @param reachedLimit whether the outline was stopped at the edge of its search region
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Values(double[] values, Map<String, String> reasons, List<String> warnings, boolean reachedLimit) {
        /** With a reason given, that stands for the extraction's own. */
        static Values of(Extraction extraction, boolean reachedLimit, @Nullable String given) {
            Map<String, String> reasons = new HashMap<>();
            for (Feature feature : extraction.features()) {
                if (feature.reason() != null) {
                    reasons.put(feature.tag(), given == null ? feature.reason() : given);
                }
            }
            return new Values(
                    extraction.features().stream().mapToDouble(Feature::value).toArray(),
                    reasons,
                    extraction.warnings(),
                    reachedLimit);
        }
    }
}
