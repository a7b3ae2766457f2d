package org.merit.workflow.comparison;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.merit.core.Numbers;
import org.merit.stats.Verdict;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.MarginTest;
import org.merit.stats.mrmc.MrmcResult;

/** A comparison in sentences. A large p is never put as "equal": the sentences say what the interval still allows. */
public final class Finding {
    private static final int MOST_PAIRS = 3;

    private final Comparison comparison;
    private final String title;

    private Finding(Comparison comparison) {
        this.comparison = comparison;
        this.title = comparison.title();
    }

    /** The first figure in full, the gist of each other figure, and what to do about an open question. */
    public static List<String> answer(List<Comparison> comparisons) {
        Comparison first = comparisons.get(0);
        List<String> sentences = new ArrayList<>(new Finding(first).sentences());
        comparisons.stream()
                .skip(1)
                .forEach(other -> sentences.add(new Finding(other).sentences().get(0)));
        if (first.choice().margin() == null
                && first.leading().stream().anyMatch(pair -> pair.interval().hasLimits() && !pair.isResolved())) {
            sentences.add(
                    "A large p is no evidence that methods perform alike. To test that one is no worse than another, add "
                            + (first.choice().reference() == null ? "--reference METHOD and " : "")
                            + "--margin D, with D chosen before seeing the data.");
        }
        return sentences;
    }

    /** The results as a paper states them: each method's figure, then the leading differences and their verdicts. */
    public static String results(Comparison comparison) {
        return new Finding(comparison).results();
    }

    private List<String> sentences() {
        List<Contrast> pairs = comparison.leading();
        if (pairs.isEmpty()) {
            return List.of(levels());
        }
        List<String> sentences = new ArrayList<>();
        if (pairs.size() > 1) {
            sentences.add(comparison.choice().margin() == null ? ranking(pairs) : verdicts(pairs));
        }
        pairs.stream()
                .sorted(Comparator.comparingDouble(pair -> pair.interval().p()))
                .limit(MOST_PAIRS)
                .forEach(pair -> sentences.add(sentence(pair)));
        if (pairs.size() > MOST_PAIRS) {
            sentences.add("The tables give "
                    + Prose.count(comparison.contrasts().size() - MOST_PAIRS, "more difference") + ".");
        }
        return sentences;
    }

    private String levels() {
        return "The " + title + " was "
                + Prose.list(comparison.figures().stream()
                        .map(figure -> Prose.estimate(figure.interval()) + " for " + name(figure.method()))
                        .toList())
                + ".";
    }

    private String ranking(List<Contrast> pairs) {
        List<Contrast> wins = pairs.stream().filter(Contrast::isResolved).toList();
        String reference = comparison.choice().reference();
        if (wins.isEmpty()) {
            return "By " + title + ", the study does not show "
                    + (reference == null
                            ? "which of the " + comparison.figures().size() + " methods is best."
                            : "whether any method is better or worse than " + name(reference) + ".");
        }
        int open = pairs.size() - wins.size();
        Map<String, List<String>> winners = new LinkedHashMap<>();
        wins.forEach(pair ->
                winners.computeIfAbsent(worse(pair), key -> new ArrayList<>()).add(better(pair)));
        Map<List<String>, List<String>> losers = new LinkedHashMap<>();
        winners.forEach((loser, group) ->
                losers.computeIfAbsent(group, key -> new ArrayList<>()).add(loser));
        String summary = losers.size() > MOST_PAIRS
                ? name(best()) + " ranked first, and " + wins.size() + " of the " + pairs.size()
                        + " pairs of methods differ"
                : losers.entrySet().stream()
                        .map(group -> Prose.some(group.getKey()) + " did better than " + Prose.some(group.getValue()))
                        .collect(Collectors.joining("; "));
        return "By " + title + ", " + summary
                + (open == 0
                        ? "."
                        : "; " + Prose.count(open, "other comparison") + (open == 1 ? " is" : " are")
                                + " not resolved.");
    }

    private String best() {
        double sign = comparison.higherIsBetter() ? 1 : -1;
        return comparison.figures().stream()
                .filter(figure -> !Double.isNaN(figure.interval().estimate()))
                .max(Comparator.comparingDouble(
                        figure -> sign * figure.interval().estimate()))
                .orElseThrow()
                .method();
    }

    private String verdicts(List<Contrast> pairs) {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        String margin = "";
        for (Contrast pair : pairs) {
            MarginTest test = Objects.requireNonNull(pair.margin());
            groups.computeIfAbsent(verdict(test), key -> new ArrayList<>()).add(name(pair.first()));
            margin = against(test);
        }
        return margin
                + groups.entrySet().stream()
                        .map(group -> Prose.some(group.getValue())
                                + (group.getValue().size() == 1 ? " is " : " are ")
                                + group.getKey())
                        .collect(Collectors.joining("; "))
                + ".";
    }

    private String against(MarginTest test) {
        return "Against " + name(test.reference()) + ", with a margin of " + Numbers.plain(test.margin()) + " in the "
                + title + ": ";
    }

    private String verdict(MarginTest test) {
        if (!comparison.choice().equivalence() || test.verdict() != Verdict.NON_INFERIOR) {
            return test.verdict().text();
        }
        return test.equivalent() ? "equivalent" : "non-inferior, but not shown to be equivalent";
    }

    private String sentence(Contrast pair) {
        Interval at = pair.interval();
        MarginTest test = pair.margin();
        String first = name(pair.first());
        String second = name(pair.second());
        String numbers =
                "the " + title + " was " + level(pair.first()) + " for " + first + " and " + level(pair.second())
                        + " for " + second + ", a difference of " + Prose.estimate(at, "; " + p(pair)) + ".";
        if (!at.hasLimits()) {
            return "The study cannot test " + first + " against " + second + ": " + numbers;
        }
        if (test != null) {
            String lead = comparison.leading().size() > 1 ? "" : against(test) + first + " is " + verdict(test) + ". ";
            return lead
                    + Prose.heading(numbers)
                    + (test.verdict() == Verdict.INCONCLUSIVE
                            ? " The interval " + (pair.isResolved() ? "shows a loss, which may be" : "allows a loss")
                                    + " smaller or greater than the margin."
                            : "");
        }
        if (pair.isResolved()) {
            return (comparison.leading().size() > 1
                    ? Prose.heading(numbers)
                    : "In this study, " + better(pair) + " did better than " + worse(pair) + ": " + numbers);
        }
        if (at.p() < Contrast.LEVEL) {
            return Prose.heading(numbers) + " That is not resolved, given the number of comparisons.";
        }
        return "The study does not show whether " + first + " or " + second + " is better: " + numbers
                + " The interval still allows " + first + " to be as much as " + Prose.number(-at.lower())
                + " lower or " + Prose.number(at.upper()) + " higher.";
    }

    private String results() {
        List<String> parts = new ArrayList<>();
        for (Contrast pair : comparison.leading()) {
            MarginTest test = pair.margin();
            String verdict = test == null || !pair.interval().hasLimits()
                    ? ""
                    : "; " + verdict(test) + ", one-sided "
                            + Numbers.pClause(
                                    comparison.choice().equivalence() && test.equivalent()
                                            ? test.pEquivalent()
                                            : test.pNonInferior());
            parts.add(Prose.estimate(pair.interval(), "; " + p(pair) + verdict) + " for " + name(pair.first())
                    + " minus " + name(pair.second()));
        }
        return levels() + (parts.isEmpty() ? "" : " The difference was " + Prose.list(parts) + ".");
    }

    private String p(Contrast pair) {
        if (!pair.interval().hasLimits()) {
            return "";
        }
        return comparison.contrasts().size() > 1
                ? "adjusted " + Numbers.pClause(pair.adjustedP())
                : Numbers.pClause(pair.interval().p());
    }

    private String level(String method) {
        return Prose.number(comparison.figures().stream()
                .filter(figure -> figure.method().equals(method))
                .mapToDouble(figure -> figure.interval().estimate())
                .findFirst()
                .orElseThrow());
    }

    private String better(Contrast pair) {
        return name(firstWins(pair) ? pair.first() : pair.second());
    }

    private String worse(Contrast pair) {
        return name(firstWins(pair) ? pair.second() : pair.first());
    }

    private boolean firstWins(Contrast pair) {
        return (pair.interval().estimate() > 0) == comparison.higherIsBetter();
    }

    /** Beside an algorithm, a method's name stands for its readers. */
    private String name(String method) {
        List<String> ofReaders = comparison.figures().stream()
                .filter(figure -> !figure.algorithm())
                .map(MrmcResult.MethodFigure::method)
                .toList();
        if (ofReaders.size() == comparison.figures().size() || !ofReaders.contains(method)) {
            return Prose.named("method", method);
        }
        return "the average reader" + (ofReaders.size() > 1 ? " under " + Prose.named("method", method) : "");
    }
}
