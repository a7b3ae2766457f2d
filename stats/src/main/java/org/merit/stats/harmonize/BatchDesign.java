package org.merit.stats.harmonize;

import java.util.Arrays;
import java.util.List;

/** Each sample's batch and covariates. */
public record BatchDesign(List<String> batches, List<Covariate> covariates) {
    public BatchDesign {
        batches = List.copyOf(batches);
        covariates = List.copyOf(covariates);
        for (Covariate covariate : covariates) {
            if (covariate.size() != batches.size()) {
                throw new IllegalArgumentException(
                        covariate.size() + " values of " + covariate.name() + " for " + batches.size() + " samples");
            }
        }
    }

    public int size() {
        return batches.size();
    }

    /** The batches' names, each once, sorted. */
    public List<String> names() {
        return batches.stream().distinct().sorted().toList();
    }

    /** The same for some of the samples, such as a training fold, in the given order. */
    public BatchDesign rows(int[] rows) {
        return new BatchDesign(
                Arrays.stream(rows).mapToObj(batches::get).toList(),
                covariates.stream().map(covariate -> covariate.rows(rows)).toList());
    }
}
