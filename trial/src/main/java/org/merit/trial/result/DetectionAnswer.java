package org.merit.trial.result;

import java.util.ArrayList;
import java.util.List;
import org.merit.stats.Estimate;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Area;
import org.merit.trial.analysis.Conflict;
import org.merit.trial.analysis.Difference;
import org.merit.trial.analysis.Pair;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.analysis.Yardstick;
import org.merit.trial.study.Arm;
import org.merit.workflow.comparison.Prose;

/** The detection tasks' findings in sentences. */
final class DetectionAnswer {

    private static final int MOST_CONFLICTS = 2;

    private final Analysis analysis;
    private final Arm reference;

    DetectionAnswer(Analysis analysis) {
        this.analysis = analysis;
        this.reference = analysis.reference();
    }

    /** Where image error or detection would mislead whoever judged by it alone. */
    List<String> conflicts() {
        List<Conflict> all = Conflict.of(analysis);
        List<String> sentences = new ArrayList<>();
        // The points of a sweep tell much the same story.
        int most = analysis.study().sweeps().isEmpty() ? MOST_CONFLICTS : 1;
        for (boolean image : List.of(true, false)) {
            List<Conflict> own = all.stream()
                    .filter(one -> one.wins().higherIsBetter() != image)
                    .toList();
            own.stream().limit(most).map(DetectionAnswer::conflict).forEach(sentences::add);
            if (own.size() > most) {
                sentences.add("A task also suffers for that gain with "
                        + Words.methods(own.stream()
                                .skip(most)
                                .map(one -> one.pair().first().method())
                                .toList()) + ".");
            }
        }
        return sentences;
    }

    private static String conflict(Conflict conflict) {
        Pair pair = conflict.pair();
        return pair.first().method()
                + (conflict.wins().higherIsBetter()
                        ? " helps " + Terms.task(conflict.wins().task()) + " but biases the measurements"
                        : " wins on image error but loses on "
                                + Terms.task(conflict.loses().task()))
                + ": at " + pair.first().dose().label() + ", its " + versus(conflict.wins(), pair, Stratum.ALL)
                + " for "
                + pair.second().method() + ", but its " + versus(conflict.loses(), pair, conflict.stratum()) + ".";
    }

    private static String versus(Yardstick yardstick, Pair pair, Stratum stratum) {
        return Terms.full(yardstick) + (stratum.equals(Stratum.ALL) ? "" : " for lesions of " + stratum.name()) + " is "
                + Terms.number(
                        yardstick, yardstick.figure(pair.first(), stratum).value()) + " against "
                + Terms.number(
                        yardstick, yardstick.figure(pair.second(), stratum).value());
    }

    /** A task's figure at the reference, and at its method's lowest dose. */
    String level(Area area) {
        String task = Prose.heading(Terms.task(area.task()));
        Estimate figure = area.figure(reference);
        if (!figure.isDefined()) {
            return task + " has no " + area.title() + ", since " + figure.note() + ".";
        }
        Arm lowest = new Arm(
                reference.method(), analysis.study().doses(reference.method()).get(0));
        return task + ": with " + reference.method() + ", the " + area.title() + " is " + Terms.level(area, reference)
                + " at "
                + Words.dose(reference.dose())
                + (lowest.equals(reference)
                        ? ""
                        : " and " + Terms.level(area, lowest) + " at "
                                + lowest.dose().label()) + "."
                + (area.isAuc() && figure.lower() <= 0.5
                        ? " The reference is not clearly better than guessing, so matching it shows little."
                        : "");
    }

    /** What the other methods change at the baseline's dose, and the verdicts. */
    List<String> comparisons(Area area) {
        List<Difference> rivals = analysis.rivals(area);
        List<String> changes = Words.fewOrExtremes(rivals).stream()
                .map(one -> Terms.change(area, one.estimate()).replace(")", Answer.doubt(one) + ")") + " with "
                        + one.pair().first().method())
                .toList();
        List<String> sentences = new ArrayList<>();
        if (!changes.isEmpty()) {
            sentences.add(
                    "At " + analysis.baseline().dose().label() + ", the " + area.title() + " differs from that of "
                            + reference.method()
                            + " by " + Words.list(changes) + "."
                            + (rivals.size() > changes.size()
                                    ? " The " + (rivals.size() - changes.size()) + " other methods lie between."
                                    : ""));
        }
        analysis.areas().stream()
                .filter(one -> one.task().equals(area.task()))
                .flatMap(one -> Answer.verdicts(one, reference).stream())
                .forEach(sentences::add);
        return sentences;
    }
}
