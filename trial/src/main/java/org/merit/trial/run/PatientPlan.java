package org.merit.trial.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.merit.core.Seed;
import org.merit.measure.Segmenter;
import org.merit.trial.cache.Cache;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Study;

/** One patient's seeds and cache keys, and a forecast of the work that the cache leaves to do. */
final class PatientPlan {
    /** Pictures come from the first patient with a lesion, which must be known without waiting for the others. */
    private static final int SAMPLED_PATIENTS = 8;

    private final Study study;
    private final Cache cache;
    private final int number;
    private final Key key;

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
    }

    PatientPlan(Study study, Cache cache, int number) {
        this.study = study;
        this.cache = cache;
        this.number = number;
        this.key = study.cohort().key().with("seed", study.seed().value()).with("patient", number);
    }

    int number() {
        return number;
    }

    Key key() {
        return key;
    }

    Seed seed() {
        return study.seed().derive("patient", number);
    }

    List<Slot> slots() {
        Key scanned = key.with("scanner", study.protocol().scanner());
        List<Slot> slots = new ArrayList<>();
        for (DoseLevel dose : study.protocol().doses()) {
            for (int realization = 1; realization <= study.protocol().realizations(); realization++) {
                Seed noise = seed().derive("scan/" + dose.label(), realization);
                slots.add(new Slot(
                        dose,
                        realization,
                        scanned.with("dose", dose.settings()).with("realization", realization),
                        noise));
            }
        }
        return slots;
    }

    boolean isSampled(Truth truth) {
        return number == 1 || (number <= SAMPLED_PATIENTS && !truth.lesions().isEmpty());
    }

    /** Whether anything is still to be taken from this method's image. */
    boolean needsImage(Truth truth, Slot slot, Recipe recipe) {
        return (isSampled(truth) && slot.realization() == 1 && !cache.has(slot.sample(recipe)))
                || (!truth.lesions().isEmpty()
                        && study.quantify().segmenters().stream()
                                .anyMatch(segmenter -> !cache.has(slot.uptakes(recipe, segmenter))));
    }

    boolean needsScan(Truth truth, Slot slot) {
        return !cache.has(slot.key())
                || study.methods().stream()
                        .anyMatch(recipe -> needsImage(truth, slot, recipe) && !isWithinReach(slot, recipe));
    }

    private boolean isWithinReach(Slot slot, Recipe recipe) {
        Recipe source = recipe.source();
        return cache.has(slot.image(recipe)) || (source != null && isWithinReach(slot, source));
    }

    /** The number of scans that have work left. */
    int unfinishedScans() {
        Optional<Truth> known = cache.peek(key, Truth.class);
        return (int) slots().stream()
                .filter(slot -> known.isEmpty() || isUnfinished(known.get(), slot))
                .count();
    }

    boolean isUnfinished(Truth truth, Slot slot) {
        return !cache.has(slot.key()) || study.methods().stream().anyMatch(recipe -> needsImage(truth, slot, recipe));
    }
}
