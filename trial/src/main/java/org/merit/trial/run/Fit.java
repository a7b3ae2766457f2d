package org.merit.trial.run;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.merit.learn.iqt.IqtSamples;
import org.merit.learn.iqt.IqtSettings;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Fitting;
import org.merit.trial.study.Study;
import org.merit.trial.study.Transfer;

/** One model that a trial fits: that of one method at one low dose. */
record Fit(Recipe recipe, Transfer.Fitted method, DoseLevel dose) {
    /**
     * A low-dose and a full-dose image of one patient, and the patches that are drawn from them. All the methods that
     * start from one source have the same pairs.
     */
    record Pair(int patient, Recipe source, Slot low, Slot full, int patch, int count) {
        /** The key of the patches, whose size does not decide a fit. */
        Key key() {
            return images().with("patches", List.of(patch, count));
        }

        Key images() {
            return low.image(source).with("full dose", full.image(source));
        }
    }

    /** Those that the study's arms need. */
    static List<Fit> all(Study study) {
        return study.methods().stream()
                .<Fit>mapMulti((recipe, found) -> {
                    if (recipe.method() instanceof Transfer.Fitted method) {
                        study.doses(recipe.name()).stream()
                                .map(method.fitting()::modelDose)
                                .filter(dose -> !Transfer.isIdle(method, dose))
                                .distinct()
                                .forEach(dose -> found.accept(new Fit(recipe, method, dose)));
                    }
                })
                .toList();
    }

    IqtSettings settings() {
        return method.iqt();
    }

    /** In order of patient and realisation. */
    List<Pair> pairs(Study study) {
        Fitting fitting = method.fitting();
        Recipe source = Objects.requireNonNull(recipe.source());
        int count = IqtSamples.countFor(fitting.patients() * fitting.realizations());
        int patch = study.methods().stream()
                .mapToInt(other -> other.method() instanceof Transfer.Fitted fitted && source.equals(other.source())
                        ? fitted.iqt().patch()
                        : 0)
                .max()
                .orElseThrow();
        return IntStream.rangeClosed(1, fitting.patients())
                .boxed()
                .flatMap(number -> {
                    Subject subject = Subject.fittingPatient(study, number);
                    Slot full = subject.slot(fitting.fullDose(), 1);
                    return IntStream.rangeClosed(1, fitting.realizations())
                            .mapToObj(n -> new Pair(number, source, subject.slot(dose, n), full, patch, count));
                })
                .toList();
    }

    Key key(List<Pair> pairs) {
        return Key.ROOT.with("pairs", pairs.stream().map(Pair::images).toList()).with("fit", method.settings());
    }
}
