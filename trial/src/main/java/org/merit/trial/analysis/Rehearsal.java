package org.merit.trial.analysis;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.stats.nogold.Model;
import org.merit.stats.nogold.verdict.Assessment;
import org.merit.trial.run.Outcome;
import org.merit.trial.study.Study;
import org.merit.trial.study.WithoutTruth;

/** A ranking without a gold standard, tried where the truth is known. */
public sealed interface Rehearsal {
    /** With fewer, neither ranking says much. */
    int FEWEST_LESIONS = 30;

    Contestants contestants();

    /** @param blind what {@code analyze nogold} makes of the measurements alone */
    record Done(Contestants contestants, Assessment blind, TrueRanking truth) implements Rehearsal {
        public boolean bestIsRight() {
            return blind.ranking().get(0).equals(truth.ranking().get(0));
        }
    }

    /** @param why one or more sentences */
    record Skipped(Contestants contestants, String why) implements Rehearsal {}

    /** One for each kind of thing that the study ranks. None of them can stop the trial. */
    static List<Rehearsal> of(Study study, Outcome outcome, Workers workers) {
        WithoutTruth asked = study.compare().withoutTruth();
        return asked.across().stream()
                .map(across -> of(
                        Contestants.of(study, outcome, across),
                        asked.resamples(),
                        study.seed().derive("without truth").derive(across.text()),
                        workers))
                .toList();
    }

    private static Rehearsal of(Contestants contestants, int resamples, Seed seed, Workers workers) {
        int lesions = contestants.lesions().size();
        if (contestants.names().size() > WithoutTruth.MOST) {
            return new Skipped(
                    contestants,
                    "At most " + WithoutTruth.MOST + " can be. Choose them with compare.rank_without_truth.methods.");
        }
        if (lesions < FEWEST_LESIONS) {
            return new Skipped(
                    contestants,
                    "That takes " + FEWEST_LESIONS + " lesions that all of them measured, and this trial has " + lesions
                            + ".");
        }
        DoubleSummaryStatistics truth =
                contestants.truth().stream().mapToDouble(Double::doubleValue).summaryStatistics();
        // Images hold floats, so one stated value comes back with rounding.
        if (truth.getMax() - truth.getMin() <= 1e-5 * Math.abs(truth.getMax())) {
            return new Skipped(contestants, "Every lesion has the same true value. Give the lesions a range.");
        }
        try {
            Assessment blind = Assessment.of(
                    contestants.readings(), Model.DEFAULT, resamples, seed.derive("blind"), workers, Progress.NONE);
            return new Done(contestants, blind, new TrueRanking(contestants, seed.derive("truth")));
        } catch (InputException e) {
            return new Skipped(contestants, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            // Hours of scans are not to be lost to an extra.
            return new Skipped(contestants, "The fit met a fault in Merit (" + e + "). Please report it.");
        }
    }
}
