package org.merit.trial.result;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.merit.core.Numbers;
import org.merit.stats.Estimate;
import org.merit.stats.Verdict;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Difference;
import org.merit.trial.study.DoseLevel;

/** Figures as a reader meets them. Fractions are shown in percent, and their differences in percentage points. */
final class Words {
    /** The figures that lead: unitless, so that measures can be set side by side. */
    static final List<Figure> HEADLINE = List.of(Figure.RELATIVE_BIAS, Figure.WCV, Figure.NORMALISED_RMSE);

    private static final int MOST_METHODS = 3;

    private Words() {}

    static String name(Figure figure) {
        return switch (figure) {
            case ENSEMBLE_BIAS -> "ensemble bias";
            case RELATIVE_BIAS -> "relative bias";
            case VARIANCE -> "variance";
            case WSD -> "wSD";
            case RC -> "repeatability coefficient";
            case WCV -> "wCV";
            case EMSE -> "EMSE";
            case NORMALISED_RMSE -> "normalised RMSE";
        };
    }

    /** The name as the start of a heading. */
    static String heading(Figure figure) {
        String name = name(figure);
        return name.startsWith("w") ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    static double scale(Figure figure) {
        return figure.isRelative() ? 100 : 1;
    }

    static String number(Figure figure, double value) {
        String text = figure.isRelative() ? String.format(Locale.ROOT, "%.1f", 100 * value) : Numbers.rounded(value, 3);
        return text.equals("-0.0") ? "0.0" : text.replace('-', '\u2212');
    }

    /** Such as "12.5% (10.1 to 14.9)", given the unit "%". */
    static String estimate(Figure figure, Estimate estimate, String unit) {
        if (!estimate.isDefined()) {
            return "undefined";
        }
        String interval = estimate.hasInterval()
                ? " (" + number(figure, estimate.lower()) + " to " + number(figure, estimate.upper()) + ")"
                : "";
        return number(figure, estimate.value()) + unit + interval;
    }

    /** As {@link #estimate}, with a sign before a rise too. */
    static String change(Figure figure, Estimate difference, String unit) {
        return (difference.value() > 0 ? "+" : "") + estimate(figure, difference, unit);
    }

    static String margin(Figure figure, double margin) {
        return Numbers.plain(scale(figure) * margin) + (figure.isRelative() ? " points" : "");
    }

    /** The arms that got a verdict against the reference. */
    static List<String> arms(List<Difference> differences, Verdict verdict) {
        return differences.stream()
                .filter(difference -> difference.verdict() == verdict)
                .map(difference -> difference.pair().first().label())
                .toList();
    }

    static String dose(DoseLevel dose) {
        return dose.label() + (dose.settings().containsKey("true_counts") ? " true counts" : "");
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
}
