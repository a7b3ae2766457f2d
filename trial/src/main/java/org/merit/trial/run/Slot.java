package org.merit.trial.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.Seed;
import org.merit.measure.Segmenter;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Transfer;

/**
 * One scan. Its key and seed hold the dose's value, not its place in the list, so other doses do not move it.
 *
 * @param parent the scan that it is thinned from, whose images are visited before its own
 * @param fittedAfter the real patients who train observers, whose number decides which rows the models are fitted on
 */
record Slot(
        DoseLevel dose,
        int realization,
        Key key,
        Seed seed,
        @Nullable Slot parent,
        int fittedAfter) {
    Key image(Recipe recipe) {
        Recipe source = recipe.source();
        return (source == null ? key : image(source))
                .with(
                        "method",
                        recipe.method() instanceof Transfer method
                                ? List.of(method.modelAt(dose), fittedAfter)
                                : recipe.method().settings());
    }

    Key uptakes(Recipe recipe, Segmenter segmenter) {
        return image(recipe).with("segmenter", segmenter.name());
    }

    Key sample(Recipe recipe) {
        return image(recipe).part("sample");
    }

    Key error(Recipe recipe) {
        return image(recipe).part("nmse");
    }

    Arm arm(Recipe recipe) {
        return new Arm(recipe.name(), dose);
    }
}
