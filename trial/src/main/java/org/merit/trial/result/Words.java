package org.merit.trial.result;

import java.util.Comparator;
import java.util.List;
import org.merit.stats.Verdict;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Difference;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Study;

/** A trial's arms, doses and lists as a reader meets them. */
final class Words {
    /** The figures that lead: unitless, so that measures can be set side by side. */
    static final List<Figure> HEADLINE = List.of(Figure.RELATIVE_BIAS, Figure.WCV, Figure.NORMALISED_RMSE);

    private static final int MOST_METHODS = 3;

    private Words() {}

    /** The arms that got a verdict against the reference. */
    static List<String> arms(List<Difference> differences, Verdict verdict) {
        return differences.stream()
                .filter(difference -> difference.verdict() == verdict)
                .map(difference -> difference.pair().first().label())
                .toList();
    }

    static String dose(DoseLevel dose) {
        return dose.label()
                + (dose.settings().containsKey("true_counts") ? " true counts" : dose.isThinned() ? " net trues" : "");
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Such as "a and b", or "a and 5 more methods": the points of a sweep have long names. */
    static String methods(List<String> names) {
        return names.size() > MOST_METHODS
                ? names.get(0) + " and " + count(names.size() - 1, "more method")
                : list(names);
    }

    /** All of a few differences between methods, or of many the lowest and the highest. */
    static List<Difference> fewOrExtremes(List<Difference> all) {
        List<Difference> rising = all.stream()
                .sorted(Comparator.comparingDouble(one -> one.estimate().value()))
                .toList();
        return all.size() > MOST_METHODS ? List.of(rising.get(0), rising.get(all.size() - 1)) : all;
    }

    /** Such as "a, b and c". */
    static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** How to get patients whom no choice was made on. A seed does not change real ones. */
    static String freshPatients(Study study) {
        return study.cohort().real() == null ? "another seed" : "other patients";
    }
}
