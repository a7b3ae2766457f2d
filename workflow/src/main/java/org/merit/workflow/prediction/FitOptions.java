package org.merit.workflow.prediction;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.learn.outcome.Learner;

/**
 * How pipelines are fitted.
 *
 * @param learners empty for Cox's model with times, and the logistic model without
 * @param features names or patterns; empty for the table's default
 * @param keep a list of the features that may be used
 * @param retest a table of repeated measurements, for the ICC screen
 * @param volume its column; null to find it by its heading
 * @param baseline whether to add a model of the volume alone, if there is a volume
 */
public record FitOptions(
        List<Learner> learners,
        List<String> features,
        @Nullable Path keep,
        @Nullable Path retest,
        double leastIcc,
        double mostCorrelation,
        int mostFeatures,
        @Nullable String volume,
        boolean baseline,
        Seed seed) {
    public FitOptions {
        learners = learners.stream().distinct().toList();
        Require.between("--min-icc", leastIcc, 0, 1);
        Require.between("--max-correlation", mostCorrelation, 0.1, 1);
        Require.between("--max-features", mostFeatures, 1, 100);
    }
}
