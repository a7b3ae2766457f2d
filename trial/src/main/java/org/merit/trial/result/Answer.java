package org.merit.trial.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.merit.stats.Estimate;
import org.merit.stats.Verdict;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Difference;
import org.merit.trial.analysis.Pair;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.analysis.Yardstick;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;
import org.merit.workflow.accuracy.FigureWords;

/** The task quantify in a few sentences: the reference, what the other methods and the lowest dose change, and how sure that is. */
final class Answer {

    private static final int MOST_NAMED_ARMS = 6;

    private final Analysis analysis;
    private final Arm reference;
    private final Quantity quantity;

    Answer(Analysis analysis) {
        this.analysis = analysis;
        this.reference = analysis.reference();
        this.quantity = analysis.leading();
    }

    /** What was found, without the caution that follows it in the answer. */
    List<String> findings() {
        Estimate error = analysis.figure(Figure.ENSEMBLE_BIAS, reference);
        if (!error.isDefined()) {
            return List.of("There are no figures for " + quantity.label() + " with " + reference.label() + ", since "
                    + error.note() + ".");
        }
        List<String> sentences = new ArrayList<>(List.of(level()));
        List<Arm> others = analysis.study().arms().stream()
                .filter(arm -> !arm.equals(reference))
                .toList();
        others.stream()
                .filter(arm -> arm.method().equals(reference.method()))
                .findFirst()
                .ifPresent(arm -> sentences.add(change(
                        "Going from " + reference.dose().label() + " to " + Words.dose(arm.dose()),
                        new Pair(arm, reference))));
        List<Difference> rivals = analysis.rivals(analysis.accuracy(bias(), quantity));
        List<Difference> named = Words.fewOrExtremes(rivals);
        named.stream()
                .map(Difference::pair)
                .forEach(pair -> sentences.add(change(
                        "At " + pair.first().dose().label() + ", using "
                                + pair.first().method() + " in place of " + reference.method(),
                        pair)));
        if (rivals.size() > named.size()) {
            sentences.add("In bias, the " + (rivals.size() - named.size()) + " other methods lie between those two.");
        }
        analysis.study()
                .compare()
                .margins()
                .keySet()
                .forEach(figure -> verdicts(figure).ifPresent(sentences::add));
        return sentences;
    }

    /** The bias that sentences give: relative, unless a true value of zero leaves that undefined. */
    Figure bias() {
        return analysis.figure(Figure.RELATIVE_BIAS, reference).isDefined()
                ? Figure.RELATIVE_BIAS
                : Figure.ENSEMBLE_BIAS;
    }

    private String level() {
        Estimate wcv = analysis.figure(Figure.WCV, reference);
        return "With " + reference.method() + " at " + Words.dose(reference.dose()) + ", lesion " + quantity.label()
                + " has a bias of "
                + FigureWords.estimate(
                        bias(),
                        analysis.figure(bias(), reference),
                        bias().isRelative() ? "%" : " " + quantity.measure().unit())
                + (wcv.isDefined()
                        ? " and varies by " + FigureWords.estimate(Figure.WCV, wcv, "%")
                                + " between repeated scans (wCV)."
                        : ".");
    }

    private String change(String subject, Pair pair) {
        List<String> changes = new ArrayList<>();
        for (Figure figure : List.of(bias(), Figure.WCV)) {
            analysis.differences(figure, quantity, Stratum.ALL).stream()
                    .filter(difference -> difference.pair().equals(pair)
                            && difference.estimate().isDefined())
                    .forEach(difference -> changes.add(
                            change(figure, difference, quantity.measure().unit())));
        }
        return changes(subject, changes);
    }

    /** Such as "the bias by +2.0 points (1.1 to 2.9)". */
    static String change(Figure figure, Difference difference, String unit) {
        return (figure.isBias() ? "the bias by " : "the wCV by ")
                + FigureWords.change(figure, difference.estimate(), figure.isRelative() ? " points" : " " + unit)
                        .replace(")", doubt(difference) + ")");
    }

    static String changes(String subject, List<String> changes) {
        return subject + (changes.isEmpty() ? " leaves nothing to compare." : " changes " + Words.list(changes) + ".");
    }

    static String doubt(Difference difference) {
        if (difference.isResolved()) {
            return "";
        }
        return difference.estimate().p() < Difference.LEVEL
                ? "; not resolved, given the number of comparisons"
                : "; not resolved";
    }

    /** The verdicts on the first quantity that has a margin for this figure. */
    private Optional<String> verdicts(Figure figure) {
        return analysis.study().quantify().quantities().stream()
                .flatMap(judged -> verdicts(analysis.accuracy(figure, judged), reference).stream())
                .findFirst();
    }

    /** The arms with each verdict, if the figure has a margin. */
    static Optional<String> verdicts(Yardstick yardstick, Arm reference) {
        if (yardstick.margin().isEmpty() || yardstick.againstReference().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("Against " + reference.label() + ", with a margin of " + Terms.margin(yardstick) + " in the "
                + Terms.full(yardstick) + ": "
                + Arrays.stream(Verdict.values())
                        .flatMap(verdict -> group(verdict, yardstick.againstReference()).stream())
                        .collect(Collectors.joining("; "))
                + ".");
    }

    private static Optional<String> group(Verdict verdict, List<Difference> differences) {
        List<String> arms = Words.arms(differences, verdict);
        if (arms.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of((arms.size() > MOST_NAMED_ARMS ? arms.size() + " arms" : Words.list(arms))
                + (arms.size() == 1 ? " is " : " are ")
                + verdict.text());
    }
}
