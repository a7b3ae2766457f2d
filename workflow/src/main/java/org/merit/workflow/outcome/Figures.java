package org.merit.workflow.outcome;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Spelling;
import org.merit.stats.Estimate;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.MarginTest;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.stats.outcome.Calls;
import org.merit.stats.outcome.Concordance;
import org.merit.stats.outcome.Influence;
import org.merit.stats.outcome.MethodScores;
import org.merit.stats.outcome.Survival;
import org.merit.workflow.comparison.Comparison;
import org.merit.workflow.comparison.ReferenceChoice;

/** Every figure of every method, and their paired differences. */
final class Figures {
    static final List<String> OF_RANKS = List.of("auc", "harrell_c", "uno_c", "time_dependent_auc", "binary_auc");

    /** The variance of a difference from fewer can be near zero by chance: four patients can give p below 0.001. */
    private static final int LEAST_FOR_A_DIFFERENCE = 5;

    private final Sample sample;
    private final ReferenceChoice choice;

    Figures(Sample sample, ReferenceChoice choice) {
        this.sample = sample;
        this.choice = choice;
    }

    /** The figures that depend only on the order of the scores. */
    List<Comparison> ofRanks() {
        Survival survival = sample.outcomes().survival().orElse(null);
        if (survival == null) {
            return List.of(ranked("auc", "AUC", sample.classes()::auc));
        }
        double horizon = sample.horizon();
        String time = Numbers.plain(horizon);
        return List.of(
                ranked(
                        "harrell_c",
                        "Harrell C",
                        x -> Concordance.harrell(survival, x).influence()),
                ranked(
                        "uno_c",
                        "Uno C up to " + time,
                        x -> Concordance.uno(survival, x, horizon).influence()),
                ranked(
                        "time_dependent_auc",
                        "time-dependent AUC at " + time,
                        x -> Concordance.timeDependentAuc(survival, x, horizon)),
                ranked("binary_auc", "binary AUC at " + time, sample.classes()::auc));
    }

    /** The sensitivity, or else the specificity. */
    Comparison ofCalls(boolean positive, Thresholds thresholds) {
        String name = positive ? "sensitivity" : "specificity";
        List<Calls> calls = sample.methods().stream()
                .map(one -> sample.classes()
                        .calls(positive, one.thresholded(), thresholds.of(one.method()))
                        .widened(sample.varianceFactor()))
                .toList();
        return compare(
                new Kind(name, name, true, choice),
                sample.names(),
                calls,
                one -> interval(one.share()),
                Calls::minus,
                (first, second) -> first.size() == 0 ? first.minus(second) : first.adjusted(second));
    }

    /** It is on another scale than the rest, so no margin applies. */
    Comparison brier(List<String> names, List<Influence> scores) {
        String reference = choice.reference();
        ReferenceChoice plain =
                new ReferenceChoice(reference != null && names.contains(reference) ? reference : null, null, false);
        return ofInfluences(new Kind("brier", "Brier score", false, plain), names, scores);
    }

    /** With the figure that was asked for in front. */
    static List<Comparison> ledBy(@Nullable String figure, List<Comparison> all) {
        List<String> names = all.stream()
                .map(Comparison::name)
                .filter(name -> !name.equals("brier"))
                .toList();
        if (figure != null && !names.contains(figure)) {
            throw new InputException(
                    "--figure: '" + figure + "' cannot lead this analysis. " + Spelling.suggestion(figure, names));
        }
        return all.stream()
                .sorted(Comparator.comparing(one -> !one.name().equals(figure)))
                .toList();
    }

    private record Kind(String name, String title, boolean higherIsBetter, ReferenceChoice choice) {}

    private Comparison ranked(String name, String title, Function<double[], Influence> figure) {
        return ofInfluences(
                new Kind(name, title, true, choice),
                sample.names(),
                sample.methods().stream()
                        .map(MethodScores::scores)
                        .map(figure)
                        .map(one -> one.widened(sample.varianceFactor()))
                        .toList());
    }

    private Comparison ofInfluences(Kind kind, List<String> names, List<Influence> values) {
        BiFunction<Influence, Influence, Interval> difference =
                (first, second) -> difference(first.minus(second), kind);
        return compare(kind, names, values, one -> interval(one).onLogitScale(), difference, difference);
    }

    private Interval difference(Influence difference, Kind kind) {
        Interval interval = interval(difference);
        int events = kind.name().equals("harrell_c")
                ? sample.outcomes().eventCount()
                : sample.classes().positives();
        boolean needsControls = !kind.name().endsWith("_c");
        int fewest = needsControls ? Math.min(events, sample.classes().negatives()) : events;
        return fewest >= LEAST_FOR_A_DIFFERENCE || !(difference.se() > 0)
                ? interval
                : without(
                        difference,
                        "a difference takes " + LEAST_FOR_A_DIFFERENCE
                                + " or more events, and for an AUC or a Brier score as many patients without one");
    }

    /** @param symmetric the difference as the margin is tested on it */
    private static <T> Comparison compare(
            Kind kind,
            List<String> names,
            List<T> values,
            Function<T, Interval> alone,
            BiFunction<T, T, Interval> difference,
            BiFunction<T, T, Interval> symmetric) {
        List<MrmcResult.MethodFigure> figures = new ArrayList<>();
        List<MrmcResult.Difference> differences = new ArrayList<>();
        String reference = kind.choice().reference();
        Double margin = kind.choice().margin();
        for (int a = 0; a < names.size(); a++) {
            figures.add(new MrmcResult.MethodFigure(names.get(a), false, 1, alone.apply(values.get(a)), null));
            for (int b = a + 1; b < names.size(); b++) {
                int first = names.get(a).equals(reference) ? b : a;
                int second = a + b - first;
                MarginTest test = margin == null || !names.get(second).equals(reference)
                        ? null
                        : MarginTest.of(
                                names.get(first),
                                names.get(second),
                                margin,
                                symmetric.apply(values.get(first), values.get(second)),
                                kind.higherIsBetter());
                differences.add(new MrmcResult.Difference(
                        names.get(first),
                        names.get(second),
                        difference.apply(values.get(first), values.get(second)),
                        test,
                        null,
                        null));
            }
        }
        return Comparison.of(kind.name(), kind.title(), kind.higherIsBetter(), figures, differences, kind.choice());
    }

    private static Interval interval(Influence figure) {
        double se = figure.se();
        if (se > 0) {
            return Interval.normal(figure.value(), se);
        }
        String why = Double.isNaN(figure.value())
                ? "no patient was followed for longer than the events or the horizon"
                : se == 0
                        ? "the estimated variance is zero, as for perfect or constant scores, or ones in the same order"
                        : "it takes two or more patients with the event and two without";
        return without(figure, why);
    }

    private static Interval without(Influence figure, String why) {
        double none = Double.NaN;
        return new Interval(figure.value(), figure.se(), none, none, none, none, none, why);
    }

    private static Interval interval(Estimate share) {
        double none = Double.NaN;
        return new Interval(share.value(), share.se(), none, none, none, share.lower(), share.upper(), share.note());
    }
}
