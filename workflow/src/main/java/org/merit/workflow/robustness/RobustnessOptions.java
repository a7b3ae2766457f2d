package org.merit.workflow.robustness;

import java.util.List;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.io.image.ImageOptions;
import org.merit.io.mask.MaskOptions;
import org.merit.io.radiomics.Recipe;
import org.merit.workflow.comparison.ReferenceChoice;

/**
 * How features are got and judged.
 *
 * @param protocols for rows that name none; empty to tell them from the table's columns
 * @param features the columns or patterns to take from feature tables; empty for the default
 * @param perturbations the copies made of each region
 */
public record RobustnessOptions(
        List<String> protocols,
        Recipe recipe,
        ImageOptions images,
        MaskOptions masks,
        List<String> features,
        int perturbations,
        Seed seed,
        Limits limits,
        ReferenceChoice reference) {
    public static final int DEFAULT_PERTURBATIONS = 10;

    public RobustnessOptions {
        protocols = List.copyOf(protocols);
        protocols.forEach(Protocol::parse);
        features = List.copyOf(features);
        Require.between("--perturbations", perturbations, 2, 200);
    }
}
