package org.merit.stats.harmonize;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Spelling;
import org.merit.core.Workers;

/**
 * ComBat (Johnson, Li and Rabinovic, Biostatistics 2007; 8:118), with the conventions of the R package sva. Each
 * feature is regressed on the batches and covariates; each batch's mean and variance of the standardised values are
 * shrunk towards those of the other features, and removed.
 *
 * <p>A feature that cannot be fitted, such as one that is constant in a batch, is left as it is with a reason, and
 * takes no part in the priors.
 */
public final class ComBat {
    public static final int MOST_BATCHES = 1000;

    private ComBat() {}

    /**
     * Fits the model.
     *
     * @param values [sample][feature], with NaN where undefined
     * @throws InputException for fewer than two batches, a batch too small, or a covariate that cannot be told from
     *     the batches
     */
    public static ComBatModel fit(
            List<String> names, double[][] values, BatchDesign design, ComBatOptions options, Workers workers) {
        checkShape(values, design, names.size());
        List<String> batches = design.names();
        List<Term> terms = design.covariates().stream().map(Term::of).toList();
        checkBatches(batches, options);
        Regression regression = regression(design, terms);
        checkSizes(regression, batches, options);
        checkCovariates(regression, terms);
        List<Standardised> features =
                workers.map(names.size(), j -> Standardised.of(column(values, j), regression, batches, options));
        List<Standardised> fitted =
                features.stream().filter(feature -> feature.fault() == null).toList();
        List<Shrinkage> priors = IntStream.range(0, batches.size())
                .mapToObj(batch -> new Shrinkage(
                        fitted.stream().map(one -> one.samples().get(batch)).toList(), options))
                .toList();
        int[] places = new int[features.size()];
        for (int j = 1; j < places.length; j++) {
            places[j] = places[j - 1] + (features.get(j - 1).fault() == null ? 1 : 0);
        }
        return new ComBatModel(options, batches, terms, workers.map(names.size(), j -> {
            Standardised feature = features.get(j);
            if (feature.fault() != null) {
                return FeatureFit.leftAsItIs(names.get(j), feature.fault());
            }
            List<Double> shifts = new ArrayList<>();
            List<Double> scales = new ArrayList<>();
            for (int batch = 0; batch < batches.size(); batch++) {
                Shrinkage.Effect effect = batches.get(batch).equals(options.reference())
                        ? new Shrinkage.Effect(0, 1)
                        : priors.get(batch).of(places[j]);
                shifts.add(effect.mean() * feature.sd());
                scales.add(Math.sqrt(effect.variance()));
            }
            return new FeatureFit(names.get(j), feature.mean(), feature.slopes(), shifts, scales, null);
        }));
    }

    static Regression regression(BatchDesign design, List<Term> terms) {
        List<String> batches = design.names();
        return new Regression(
                design.batches().stream().mapToInt(batches::indexOf).toArray(),
                batches.size(),
                Term.columns(terms, design));
    }

    static double[] column(double[][] values, int feature) {
        return Arrays.stream(values).mapToDouble(row -> row[feature]).toArray();
    }

    static void checkShape(double[][] values, BatchDesign design, int features) {
        if (values.length != design.size() || Arrays.stream(values).anyMatch(row -> row.length != features)) {
            throw new IllegalArgumentException("Expected " + design.size() + " rows of " + features + " features");
        }
    }

    private static void checkBatches(List<String> batches, ComBatOptions options) {
        if (batches.size() < 2) {
            throw new InputException("ComBat needs at least two batches, but all samples are in the batch '"
                    + String.join("", batches) + "'.");
        }
        if (batches.size() > MOST_BATCHES) {
            throw new InputException("There are " + batches.size() + " batches, and ComBat takes at most "
                    + MOST_BATCHES + ". Check that the column names the scanner or centre.");
        }
        String reference = options.reference();
        if (reference != null && !batches.contains(reference)) {
            throw new InputException("No sample is in the reference batch '" + reference + "'. "
                    + Spelling.suggestion(reference, batches));
        }
    }

    private static void checkSizes(Regression regression, List<String> batches, ComBatOptions options) {
        for (int batch = 0; batch < batches.size(); batch++) {
            String name = batches.get(batch);
            if (regression.count(batch) == 1 && (!options.locationOnly() || name.equals(options.reference()))) {
                throw new InputException("The batch '" + name + "' has only one sample, so its spread is unknown."
                        + " Check its name, merge it with a like batch, or leave it out.");
            }
        }
        if (regression.rank() >= regression.size()) {
            throw new InputException("The " + regression.size() + " samples are too few for the batches and"
                    + " covariates, which would fit them exactly. Use fewer covariates, or fewer categories.");
        }
    }

    private static void checkCovariates(Regression regression, List<Term> terms) {
        int column = 0;
        for (Term term : terms) {
            for (int k = 0; k < term.width(); k++, column++) {
                if (regression.isDependent(column)) {
                    throw new InputException("The covariate '" + term.name() + "' "
                            + (regression.pooled().isDependent(column)
                                    ? "is constant, or follows from the covariates before it. Leave it out."
                                    : "is confounded with the batches: the batch"
                                            + (column > 0 ? ", with the other covariates," : "")
                                            + " determines it, so their effects cannot be told apart. Without the"
                                            + " covariate, ComBat would remove its effect along with the batches'."
                                            + " Add samples in which it varies within a batch."));
                }
            }
        }
    }
}
