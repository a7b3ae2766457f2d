package org.merit.stats.harmonize;

import java.util.List;
import java.util.Objects;
import org.merit.core.InputException;
import org.merit.core.Spelling;

/** A fitted ComBat. It holds only records, lists, text and finite numbers, so that it can be stored as JSON. */
public record ComBatModel(ComBatOptions options, List<String> batches, List<Term> terms, List<FeatureFit> features) {
    public ComBatModel {
        Objects.requireNonNull(options);
        batches = List.copyOf(batches);
        terms = List.copyOf(terms);
        features = List.copyOf(features);
        int width = terms.stream().mapToInt(Term::width).sum();
        for (FeatureFit fit : features) {
            if (fit.unchanged() == null
                    && (fit.slopes().size() != width
                            || fit.shifts().size() != batches.size()
                            || fit.scales().size() != batches.size())) {
                throw new IllegalArgumentException(
                        "The parameters of " + fit.name() + " do not fit the batches and covariates");
            }
        }
    }

    public List<String> names() {
        return features.stream().map(FeatureFit::name).toList();
    }

    /**
     * The harmonised values. Each row's result depends only on its own values, batch and covariates.
     *
     * @param values [sample][feature], with the features in the model's order; NaN stays NaN
     * @throws InputException for a batch or a category that the model was not fitted on
     */
    public double[][] apply(double[][] values, BatchDesign design) {
        ComBat.checkShape(values, design, features.size());
        double[][] columns = Term.columns(terms, design);
        double[][] harmonised = new double[values.length][features.size()];
        for (int row = 0; row < values.length; row++) {
            String name = design.batches().get(row);
            int batch = batches.indexOf(name);
            if (batch < 0) {
                throw new InputException("The model was not fitted on the batch '" + name
                        + "', so it does not know that batch's effect. Fit it again with samples of that batch,"
                        + " or mend the name. " + Spelling.suggestion(name, batches));
            }
            for (int j = 0; j < features.size(); j++) {
                harmonised[row][j] = features.get(j).apply(values[row][j], batch, columns, row);
            }
        }
        return harmonised;
    }
}
