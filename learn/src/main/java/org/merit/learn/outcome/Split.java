package org.merit.learn.outcome;

import java.util.Set;

/** One fold's two sides. {@code training}, {@code known} and {@code recipe} hold nothing of the held-out patients. */
record Split(Features training, Target known, Recipe recipe, Features heldOut, Target hidden) {
    static Split of(Features features, Target target, Recipe recipe, Folds folds, int fold) {
        int[] training = folds.training(features, fold);
        int[] held = folds.heldOut(features, fold);
        Features heldOut = features.rows(held);
        return new Split(
                features.rows(training),
                target.rows(training),
                recipe.without(Set.copyOf(heldOut.patients())),
                heldOut,
                target.rows(held));
    }
}
