package org.merit.learn.outcome;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.merit.core.Seed;

/**
 * A pipeline, with the choices that fitting made.
 *
 * @param drops the features that were screened out
 * @param setting the tuned value of the learner's {@linkplain Learner#setting() setting}
 */
public record Fitted(Pipeline pipeline, Map<String, Drop> drops, double setting) {
    /** Tunes by inner folds, in each of which the features are prepared anew, and then fits to all the rows. */
    public static Fitted on(Features features, Target target, Recipe recipe, Seed seed) {
        if (target.isSurvival() && !recipe.learner().suits(true)) {
            return byHorizon(features, target, recipe, seed);
        }
        Selection selection = Selection.fit(features, target, recipe);
        List<Integer> sizes = recipe.sizes(selection.preparation().features().size());
        List<Double> values = recipe.learner().candidates();
        double[] merits = new double[sizes.size() * values.size()];
        Folds folds = Folds.deal(features, target, Recipe.INNER_FOLDS, seed.derive("inner folds"));
        for (int fold = 0; fold < folds.count(); fold++) {
            Split split = Split.of(features, target, recipe, folds, fold);
            addMerits(merits, split, sizes, seed.derive("tuning", fold));
        }
        int best = 0;
        for (int i = 1; i < merits.length; i++) {
            // A tie, or a gain that is only rounding, goes to the simpler model.
            best = merits[i] > merits[best] + 1e-9 ? i : best;
        }
        Preparation preparation = selection.preparation().first(sizes.get(best / values.size()));
        double setting = values.get(best % values.size());
        Scorer scorer = recipe.learner().fit(preparation.apply(features), target, setting, false, seed.derive("fit"));
        return new Fitted(
                new Pipeline(recipe.learner(), target.isSurvival(), preparation, scorer), selection.drops(), setting);
    }

    /** Rows that were censored by the horizon play no part in the fit. */
    private static Fitted byHorizon(Features features, Target target, Recipe recipe, Seed seed) {
        int[] known = target.knownBy(recipe.horizon());
        Fitted fit = on(features.rows(known), target.by(recipe.horizon()).rows(known), recipe, seed);
        Scorer scorer = new ByHorizon(recipe.horizon(), fit.pipeline.scorer());
        return new Fitted(
                new Pipeline(recipe.learner(), true, fit.pipeline.preparation(), scorer), fit.drops, fit.setting);
    }

    private static void addMerits(double[] merits, Split split, List<Integer> sizes, Seed seed) {
        Learner learner = split.recipe().learner();
        Preparation all =
                Selection.fit(split.training(), split.known(), split.recipe()).preparation();
        int place = 0;
        for (int size : sizes) {
            Preparation preparation = all.first(size);
            double[][] training = preparation.apply(split.training());
            double[][] heldOut = preparation.apply(split.heldOut());
            for (double value : learner.candidates()) {
                Scorer scorer = learner.fit(training, split.known(), value, true, seed);
                merits[place++] += learner.merit(
                        Arrays.stream(heldOut).mapToDouble(scorer::score).toArray(), split.hidden());
            }
        }
    }
}
