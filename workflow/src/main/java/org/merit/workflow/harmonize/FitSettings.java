package org.merit.workflow.harmonize;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.stats.harmonize.ComBatOptions;

/**
 * What ComBat is fitted on, and how.
 *
 * @param categorical covariates whose numbers are codes
 * @param features headings or patterns; empty for the default
 * @param keep a screen's table of the features to keep
 * @param allowOutcome whether a covariate may be named like an outcome
 */
public record FitSettings(
        String batch,
        List<String> covariates,
        List<String> categorical,
        List<String> features,
        @Nullable Path keep,
        ComBatOptions options,
        boolean allowOutcome) {
    public FitSettings {
        covariates = List.copyOf(covariates);
        categorical = List.copyOf(categorical);
        features = List.copyOf(features);
    }

    /** The columns that are no features. */
    List<String> roles() {
        return Stream.of(List.of(batch), covariates, categorical)
                .flatMap(List::stream)
                .distinct()
                .toList();
    }
}
