package org.merit.trial.run;

import org.merit.core.Seed;
import org.merit.measure.Segmenter;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;

/** One scan. Its key and seed hold the dose's value, not its place in the list, so other doses do not move it. */
record Slot(DoseLevel dose, int realization, Key key, Seed seed) {
    Key image(Recipe recipe) {
        Recipe source = recipe.source();
        return (source == null ? key : image(source))
                .with("method", recipe.method().settings());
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
