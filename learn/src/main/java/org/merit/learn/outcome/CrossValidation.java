package org.merit.learn.outcome;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.merit.core.Seed;

/** Scores patients by pipelines that never saw them. */
public final class CrossValidation {
    /** The number of folds, for which {@link #VARIANCE_FACTOR} was measured. */
    public static final int FOLDS = 5;

    /**
     * What the variance of a figure from held-out scores must be multiplied by. The usual formulas take the model as
     * frozen, but each pair of patients counts twice: either trains the model that scores the other. With no signal
     * that doubles the variance for one feature. Selecting among many adds to it, and skews the figure upwards, so 2
     * is too little. With a strong signal the factor is generous.
     */
    public static final double VARIANCE_FACTOR = 3;

    private CrossValidation() {}

    /**
     * One fold's pipeline and its held-out patients.
     *
     * @param scores as the pipeline gave them, on a scale that differs from fold to fold
     */
    public record Fold(Fitted fitted, Map<String, Double> scores) {
        /**
         * Each score's place within the fold, from 0 to 1. These can be pooled: with folds of equal make-up their AUC
         * is the mean of the folds' AUCs. Pooling the scores themselves would bias it downwards, since a fold with
         * more events was scored by a model that saw fewer.
         */
        public Map<String, Double> percentiles() {
            List<String> patients = List.copyOf(scores.keySet());
            double[] places = Columns.percentiles(
                    scores.values().stream().mapToDouble(score -> score).toArray());
            Map<String, Double> percentiles = new HashMap<>();
            for (int i = 0; i < places.length; i++) {
                percentiles.put(patients.get(i), places[i]);
            }
            return percentiles;
        }
    }

    /** Fits to the patients outside a fold, and scores those in it. */
    public static Fold fold(Features features, Target target, Recipe recipe, Folds folds, int fold, Seed seed) {
        Split split = Split.of(features, target, recipe, folds, fold);
        Fitted fitted = Fitted.on(split.training(), split.known(), split.recipe(), seed.derive("fold", fold));
        return new Fold(fitted, fitted.pipeline().scores(split.heldOut()));
    }
}
