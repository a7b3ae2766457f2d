package org.merit.workflow.accuracy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.io.Product;
import org.merit.io.measurement.Measurements;
import org.merit.stats.accuracy.Icc;
import org.merit.stats.accuracy.Repeats;
import org.merit.workflow.comparison.Prose;

/** The answer, and the paragraphs for a paper. */
final class AccuracyWords {
    private static final int MOST_SPELT_OUT = 2;

    private final AccuracyAnalysis analysis;
    private final Optional<Judgement> test;
    private final String reference;

    AccuracyWords(AccuracyAnalysis analysis, Optional<Judgement> test) {
        this.analysis = analysis;
        this.test = test;
        this.reference = analysis.reference.name();
    }

    List<String> answer() {
        List<String> answer = new ArrayList<>();
        test.map(this::verdicts).ifPresent(answer::add);
        best(Term.EMSE)
                .map(one -> leader("error", one) + also(one, Term.BIAS, Term.RELATIVE_BIAS))
                .ifPresent(answer::add);
        best(scatter())
                .map(one -> leader("scatter between repeats", one)
                        + also(one, one.term().equals(Term.RC) ? Term.WCV : Term.RC))
                .ifPresent(answer::add);
        best(Term.RDC)
                .map(one -> "Across " + Prose.count(analysis.table.conditions().size(), "condition") + ", the "
                        + (analysis.others.isEmpty()
                                ? "reproducibility coefficient is "
                                : "lowest reproducibility coefficient is that of " + one.first() + ", ")
                        + Term.RDC.inSentence(one.estimate()) + ".")
                .ifPresent(answer::add);
        List<Value> close = Value.defined(analysis.agreement, Term.MEAN_DIFFERENCE)
                .sorted(Comparator.comparingDouble(this::reach))
                .toList();
        if (close.size() > MOST_SPELT_OUT) {
            answer.add("Of " + close.size() + " methods, " + close.get(0).first() + " agrees best with " + reference
                    + ". " + agreement(close.get(0)));
        } else {
            close.forEach(one -> answer.add(agreement(one)));
        }
        if (!analysis.others.isEmpty() && analysis.options.against().reference() == null) {
            answer.add("The reference is " + reference + ", the first by name; --reference chooses another.");
        }
        List<Gaps.Gap> gaps = new Gaps(analysis).all();
        if (!gaps.isEmpty()) {
            answer.add("Not computed: "
                    + gaps.stream()
                            .map(gap -> gap.figures() + " (no "
                                    + gap.needs().replace("two or more ", "").replace("a second", "second") + ")")
                            .collect(Collectors.joining("; "))
                    + ".");
        }
        return answer;
    }

    private String verdicts(Judgement judge) {
        Map<String, List<String>> groups = analysis.others.stream()
                .collect(Collectors.groupingBy(
                        judge::verdict,
                        LinkedHashMap::new,
                        Collectors.mapping(MethodSample::name, Collectors.toList())));
        return "Against " + reference + ", with " + judge.words() + ", the verdict is "
                + groups.entrySet().stream()
                        .map(group -> group.getKey() + " for " + Prose.some(group.getValue()))
                        .collect(Collectors.joining("; "))
                + ".";
    }

    /** A figure with no interval rests on one patient, and leads only if all do. */
    private Optional<Value> best(Term term) {
        return Value.defined(analysis.figures, term)
                .min(Comparator.comparing((Value one) -> !one.estimate().hasInterval())
                        .thenComparingDouble(one -> one.estimate().value()));
    }

    /** The wCV, unless it is undefined or fits the data worse than one SD for all levels does. */
    private Term scatter() {
        return misfits(Term.WCV) > misfits(Term.RC) ? Term.RC : Term.WCV;
    }

    private long misfits(Term term) {
        return analysis.figures.stream()
                .filter(one -> one.term().equals(term))
                .mapToLong(one ->
                        !one.estimate().isDefined() ? 2 : one.estimate().note().isEmpty() ? 0 : 1)
                .sum();
    }

    private String leader(String what, Value best) {
        Term term = best.term();
        if (analysis.others.isEmpty()) {
            return "The " + term.name() + " is " + term.inSentence(best.estimate()) + ".";
        }
        Set<String> rivals = Value.defined(analysis.figures, term)
                .map(Value::first)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        rivals.remove(best.first());
        if (rivals.isEmpty()) {
            return "The " + term.name() + " of " + best.first() + " is " + term.inSentence(best.estimate()) + ".";
        }
        String beaten = rivals.size() < analysis.others.size()
                ? "that of " + Prose.some(List.copyOf(rivals)) + "."
                : rivals.size() == 1 ? "the other's." : "all others.";
        AccuracyTables.adjusted(analysis.differences, term).forEach((one, p) -> {
            boolean firstIsLower = one.estimate().value() < 0;
            if (p < 0.05 && (firstIsLower ? one.first() : one.second()).equals(best.first())) {
                rivals.remove(firstIsLower ? one.second() : one.first());
            }
        });
        return "The least " + what + " is that of " + best.first() + ": " + term.name() + " "
                + term.inSentence(best.estimate())
                + (rivals.isEmpty()
                        ? ", significantly below " + beaten
                        : ", not shown to be below that of " + Prose.some(List.copyOf(rivals)) + ".");
    }

    private String also(Value best, Term... terms) {
        String more =
                listed(analysis.figures, best.first(), analysis.others.isEmpty() ? "the " : "its ", " is ", terms);
        return more.isEmpty() ? "" : " " + Prose.heading(more) + ".";
    }

    private static String listed(List<Value> values, String method, String article, String verb, Term... terms) {
        return Prose.list(Stream.of(terms)
                .flatMap(term -> Value.find(values, term, method).stream())
                .map(one -> article + one.term().name() + verb + one.term().inSentence(one.estimate()))
                .toList());
    }

    private double limit(Term term, Value pair) {
        return Value.find(analysis.agreement, term, pair.first())
                .map(one -> one.estimate().value())
                .orElse(Double.NaN);
    }

    private double reach(Value pair) {
        return Math.max(-limit(Term.LOWER_LIMIT, pair), limit(Term.UPPER_LIMIT, pair));
    }

    private String agreement(Value mean) {
        Term term = mean.term();
        return "The difference " + mean.first() + " \u2212 " + reference + " averages "
                + term.inSentence(mean.estimate())
                + (Double.isNaN(reach(mean))
                        ? "."
                        : ", with 95% limits of agreement of " + Term.number(limit(Term.LOWER_LIMIT, mean)) + " to "
                                + Term.number(limit(Term.UPPER_LIMIT, mean)) + ".");
    }

    /** Which measurements make a pair, if there is any choice. */
    String pairing() {
        return (analysis.table.replicates() > 1
                        ? " Pairs come from the first replicate only, so that they show the scatter of single measurements."
                        : "")
                + (analysis.hasConditions()
                        ? " Pairs come from the condition "
                                + analysis.table.conditions().get(0) + "."
                        : "");
    }

    String errorRatio() {
        return "the error variance of each method (y) taken as "
                + (analysis.options.errorRatio() == 1
                        ? "equal to"
                        : Numbers.plain(analysis.options.errorRatio()) + " times")
                + " that of " + reference + " (x)";
    }

    String truths() {
        double[] truths = analysis.reference.known().stream()
                .mapToDouble(Repeats::truth)
                .sorted()
                .toArray();
        return "True values ran from " + Term.number(truths[0]) + " to "
                + Term.number(truths[truths.length - 1]) + " (median "
                + Term.number(org.merit.stats.Numbers.median(truths)) + ").";
    }

    String methods() {
        Measurements table = analysis.table;
        long patients = table.cases().stream()
                .map(Measurements.Case::patient)
                .distinct()
                .count();
        StringBuilder text = new StringBuilder("We analyzed "
                + Prose.count(table.cases().size(), "case")
                + (patients < table.cases().size() ? " in " + Prose.count(patients, "patient") : "") + ", measured by "
                + Prose.count(table.methods().size(), "method")
                + (analysis.hasConditions()
                        ? " under " + Prose.count(table.conditions().size(), "condition")
                        : "")
                + (table.replicates() > 1 ? " with up to " + Prose.count(table.replicates(), "replicate") : "")
                + ", using Merit "
                + Product.VERSION + ". The patient was the independent unit, and intervals are two-sided at 95%.");
        if (table.empty() > 0) {
            text.append(" We left out " + Prose.count(table.empty(), "missing measurement")
                    + ", and compared methods on the cases that both measured.");
        }
        if (analysis.hasTruth()) {
            text.append(
                    " " + truths()
                            + " Bias and the ensemble mean squared error (EMSE) were averaged within and then over patients."
                            + " Linearity was assessed by least squares of mean measurements on true values, with a test of a quadratic term.");
        }
        if (analysis.hasRepeats()) {
            text.append(
                    " Repeatability was expressed as the within-subject standard deviation (wSD), the repeatability coefficient"
                            + " (2.77 wSD), the within-subject coefficient of variation (wCV) and the intraclass correlation (ICC).");
        }
        if (analysis.hasConditions()) {
            text.append(" The reproducibility coefficient came from a two-way random model of cases and conditions.");
        }
        if (!analysis.others.isEmpty()) {
            text.append(
                            analysis.differences.isEmpty()
                                    ? ""
                                    : " Figures were compared between methods on the same cases, with Holm's adjustment within each figure.")
                    .append(" Agreement with " + reference
                            + " was assessed by Bland-Altman limits, Lin's concordance, Wilcoxon's signed-rank"
                            + " test, Passing-Bablok regression, and Deming regression with " + errorRatio() + "."
                            + pairing())
                    .append(
                            AccuracyAnalysis.isRepeated(analysis.reference)
                                    ? " The individual equivalence index used all replicates."
                                    : "");
        }
        test.ifPresent(judge -> text.append(" " + (judge.figure() == null ? "Interchangeability" : "Non-inferiority")
                + " required the upper 95% confidence limit to lie below " + judge.words() + "."));
        return text.toString();
    }

    /** A paragraph for each kind of result. */
    List<String> results() {
        return Stream.of(
                        sentences(analysis.figures, Term.BIAS, Term.RELATIVE_BIAS, Term.EMSE, Term.SLOPE),
                        sentences(analysis.figures, Term.RC, Term.WCV, Term.of(Icc.ONE_WAY), Term.RDC),
                        sentences(
                                analysis.agreement,
                                Term.MEAN_DIFFERENCE,
                                Term.LOWER_LIMIT,
                                Term.UPPER_LIMIT,
                                Term.CCC,
                                Term.BABLOK_SLOPE,
                                Term.INDIVIDUAL_EQUIVALENCE),
                        test.map(this::verdicts).orElse("").replace("verdict is", "verdict was"))
                .filter(text -> !text.isEmpty())
                .toList();
    }

    private String sentences(List<Value> values, Term... terms) {
        return values.stream()
                .filter(one ->
                        List.of(terms).contains(one.term()) && one.estimate().isDefined())
                .map(one -> Prose.heading((analysis.others.isEmpty() ? "" : "For " + one.subject() + ", ")
                                + listed(values, one.first(), "the ", " was ", terms))
                        + ".")
                .distinct()
                .collect(Collectors.joining(" "));
    }
}
