package org.merit.workflow.accuracy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.Estimate;
import org.merit.stats.Holm;
import org.merit.stats.accuracy.BiasProfile;
import org.merit.stats.accuracy.Repeats;

/** The tables of an analysis of accuracy: complete ones as data, and digests for people. */
final class AccuracyTables {
    private final AccuracyAnalysis analysis;
    private final Optional<Judgement> test;

    AccuracyTables(AccuracyAnalysis analysis, Optional<Judgement> test) {
        this.analysis = analysis;
        this.test = test;
    }

    void addData(Result.Builder result) {
        result.table(
                        "figures",
                        "Figures of merit",
                        "With 95% intervals. Ratios are fractions.",
                        values(analysis.figures, "method"),
                        Shown.DATA)
                .table(
                        "differences",
                        "Differences",
                        "First minus second, paired on the same cases.",
                        differences(),
                        Shown.DATA)
                .table(
                        "agreement",
                        "Agreement",
                        "The first method is y, and the second is x.",
                        values(analysis.agreement, "first", "second"),
                        Shown.DATA);
        if (analysis.hasTruth()) {
            result.table(
                    "bias_profile", "Bias profile", "In bins [from, to) of the true value.", profile(), Shown.DATA);
        }
    }

    private static Table values(List<Value> values, String... names) {
        Table.Builder table = Table.withColumns(Stream.concat(
                        Stream.of(names),
                        Stream.of("figure", "estimate", "se", "lower", "upper", "p", "df", "patients", "note"))
                .toArray(String[]::new));
        for (Value one : values) {
            Estimate e = one.estimate();
            table.row(Stream.concat(
                            Stream.of(one.first(), one.second()).limit(names.length),
                            Stream.of(
                                    one.term().key(),
                                    e.value(),
                                    e.se(),
                                    e.lower(),
                                    e.upper(),
                                    one.p(),
                                    one.df(),
                                    e.patients(),
                                    Gaps.note(e)))
                    .toArray());
        }
        return table.build();
    }

    private Table differences() {
        List<Value> all = new ArrayList<>(analysis.differences);
        analysis.agreement.stream()
                .filter(one -> List.of(Term.MEAN_DIFFERENCE, Term.INDIVIDUAL_EQUIVALENCE)
                        .contains(one.term()))
                .forEach(all::add);
        test.filter(one -> one.term().equals(Term.LIMITS_OF_AGREEMENT))
                .ifPresent(one -> analysis.others.forEach(method -> all.add(new Value(
                        one.term(),
                        method.name(),
                        analysis.reference.name(),
                        one.loss(method),
                        Double.NaN,
                        Double.NaN))));
        Table.Builder table = Table.withColumns(
                "figure", "first", "second", "estimate", "se", "lower", "upper", "p", "p_adjusted", "verdict");
        for (Term term : all.stream().map(Value::term).distinct().toList()) {
            adjusted(all, term).forEach((one, p) -> {
                Estimate e = one.estimate();
                table.row(
                        term.key(),
                        one.first(),
                        one.second(),
                        e.value(),
                        e.se(),
                        e.lower(),
                        e.upper(),
                        one.p(),
                        p,
                        test.map(judge -> judge.verdict(one)).orElse(null));
            });
        }
        return test.isPresent() ? table.build() : table.build().without("verdict");
    }

    /** The differences in one figure are a family, and each has Holm's p. */
    static Map<Value, Double> adjusted(List<Value> differences, Term term) {
        List<Value> family =
                differences.stream().filter(one -> one.term().equals(term)).toList();
        double[] p = Holm.adjust(family.stream().mapToDouble(Value::p).toArray());
        Map<Value, Double> adjusted = new LinkedHashMap<>();
        IntStream.range(0, p.length).forEach(i -> adjusted.put(family.get(i), p[i]));
        return adjusted;
    }

    private Table profile() {
        Table.Builder table = Table.withColumns(
                "method",
                "from",
                "to",
                "cases",
                "mean_true_value",
                "estimate",
                "se",
                "lower",
                "upper",
                "relative_bias",
                "relative_lower",
                "relative_upper");
        double[] edges = analysis.edges();
        for (MethodSample sample : analysis.samples) {
            for (BiasProfile.Bin bin : BiasProfile.of(sample.known(), edges)) {
                Estimate bias = bin.bias();
                Estimate relative = bin.relativeBias();
                table.row(
                        sample.name(),
                        bin.from(),
                        bin.to(),
                        bin.lesions(),
                        bin.meanTruth(),
                        bias.value(),
                        bias.se(),
                        bias.lower(),
                        bias.upper(),
                        relative.value(),
                        relative.lower(),
                        relative.upper());
            }
        }
        return table.build();
    }

    Table methods() {
        Table.Builder table = Table.withColumns("method", "patients", "cases", "measurements", "df", "pairs");
        for (MethodSample sample : analysis.samples) {
            table.row(
                    sample.name(),
                    sample.measured().map(Repeats::patient).distinct().count(),
                    sample.measured().map(Repeats::lesion).distinct().count(),
                    sample.measured().mapToLong(Repeats::count).sum(),
                    sample.measured().mapToLong(cell -> cell.count() - 1L).sum(),
                    sample.name().equals(analysis.reference.name())
                            ? null
                            : sample.against(analysis.reference).size());
        }
        return table.build();
    }

    static Table verdicts(Judgement test) {
        Table.Builder table = Table.withColumns(
                "method",
                test.figure() == null
                        ? test.term().label()
                        : "Loss in " + test.term().name() + (test.term().fraction() ? " (points)" : ""),
                "verdict");
        test.analysis()
                .others
                .forEach(one -> table.row(one.name(), test.term().inCell(test.loss(one)), test.verdict(one)));
        return table.build();
    }

    /** A row for each method and a column for each term that is defined for any; a test's p follows its term. */
    static Optional<Table> digest(List<Value> values, Term... terms) {
        List<Term> shown = Stream.of(terms)
                .filter(term -> Value.defined(values, term).findAny().isPresent())
                .toList();
        List<Term> tested = List.of(Term.QUADRATIC, Term.WILCOXON, Term.WILCOXON_MSE);
        Table.Builder table = Table.withColumns(
                Stream.concat(Stream.of("method"), shown.stream().map(Term::label))
                        .toArray(String[]::new));
        for (String method : values.stream().map(Value::first).distinct().toList()) {
            List<@Nullable Object> row = new ArrayList<>(List.of(method));
            shown.forEach(term -> row.add(Value.find(values, term, method)
                    .map(one -> term.inCell(one.estimate())
                            + (tested.contains(term) && !Double.isNaN(one.p()) ? ", " + Numbers.pClause(one.p()) : ""))
                    .orElse(null)));
            table.row(row.toArray());
        }
        return shown.isEmpty() ? Optional.empty() : Optional.of(table.build());
    }
}
