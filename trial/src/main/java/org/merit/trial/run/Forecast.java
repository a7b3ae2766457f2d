package org.merit.trial.run;

import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.merit.trial.cache.Cache;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.Thinned;

/**
 * The work that the cache leaves to do on one subject.
 *
 * @param results the keys of all that is taken from one image
 */
record Forecast(Subject subject, Cache cache, BiFunction<Slot, Recipe, Stream<Key>> results) {
    /** Whether a scan must be made, for its own sake or for one that is thinned from it. */
    boolean needsScan(Slot slot) {
        Thinned thinned = subject.study().protocol().thinned();
        return needsOwn(slot)
                || (thinned != null
                        && slot.dose().equals(thinned.parent())
                        && subject.slots().stream().anyMatch(other -> slot.equals(other.parent()) && needsOwn(other)));
    }

    private boolean needsOwn(Slot slot) {
        return lacksCounts(slot)
                || methods(slot).anyMatch(recipe -> needsImage(slot, recipe) && !isWithinReach(slot, recipe));
    }

    boolean isUnfinished(Slot slot) {
        return lacksCounts(slot) || methods(slot).anyMatch(recipe -> needsImage(slot, recipe));
    }

    int unfinishedScans() {
        return (int) subject.slots().stream().filter(this::isUnfinished).count();
    }

    /** Counts are reported for the study's own patients only. */
    private boolean lacksCounts(Slot slot) {
        return !subject.training() && !subject.isTwin() && !cache.has(slot.key());
    }

    private boolean needsImage(Slot slot, Recipe recipe) {
        return !results.apply(slot, recipe).allMatch(cache::has);
    }

    /** Whether the image can be had without its scan. */
    boolean isWithinReach(Slot slot, Recipe recipe) {
        Recipe source = recipe.source();
        return cache.has(slot.image(recipe)) || (source != null && isWithinReach(slot, source));
    }

    private Stream<Recipe> methods(Slot slot) {
        return subject.study().methods(slot.dose()).stream();
    }
}
