package org.merit.stats.harmonize;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.InputException;
import org.merit.core.Spelling;

/**
 * How a covariate enters the regression: a numeric one as itself, and a categorical one as an indicator for each
 * category but the first.
 *
 * @param categories empty for a numeric covariate
 */
public record Term(String name, List<String> categories) {
    static final int MOST_CATEGORIES = 100;

    public Term {
        categories = List.copyOf(categories);
    }

    static Term of(Covariate covariate) {
        List<String> categories = covariate instanceof Covariate.Categorical categorical
                ? categorical.values().stream().distinct().sorted().toList()
                : List.of();
        if (categories.size() > MOST_CATEGORIES) {
            throw new InputException("The covariate '" + covariate.name() + "' has " + categories.size()
                    + " categories, and may have " + MOST_CATEGORIES + ". Merge some, or leave it out.");
        }
        return new Term(covariate.name(), categories);
    }

    /** The number of its columns in the regression. */
    int width() {
        return categories.isEmpty() ? 1 : categories.size() - 1;
    }

    /** The columns of all terms, for these samples. */
    static double[][] columns(List<Term> terms, BatchDesign design) {
        List<double[]> columns = new ArrayList<>();
        for (Term term : terms) {
            columns.addAll(term.columns(design.covariates().stream()
                    .filter(covariate -> covariate.name().equals(term.name))
                    .findFirst()
                    .orElseThrow(() -> new InputException(
                            "The model was fitted with the covariate '" + term.name + "', so the samples need it."))));
        }
        return columns.toArray(double[][]::new);
    }

    private List<double[]> columns(Covariate covariate) {
        if (categories.isEmpty() && covariate instanceof Covariate.Numeric numeric) {
            return List.of(
                    numeric.values().stream().mapToDouble(Double::doubleValue).toArray());
        }
        if (categories.isEmpty() || !(covariate instanceof Covariate.Categorical categorical)) {
            throw new InputException("The covariate '" + name + "' must hold "
                    + (categories.isEmpty() ? "numbers" : "categories") + ", as it did when the model was fitted.");
        }
        for (String value : categorical.values()) {
            if (!categories.contains(value)) {
                throw new InputException("The covariate '" + name + "' has the category '" + value
                        + "', which the model was not fitted on. " + Spelling.suggestion(value, categories));
            }
        }
        return categories.stream()
                .skip(1)
                .map(category -> categorical.values().stream()
                        .mapToDouble(value -> value.equals(category) ? 1 : 0)
                        .toArray())
                .toList();
    }
}
