package org.merit.workflow.comparison;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.MarginTest;
import org.merit.stats.mrmc.MrmcResult;

/** The answer, the tables {@code figures}, {@code differences} and {@code margins}, and the forest plot. */
public final class ComparisonReport {
    private static final String ADJUSTMENT = "The 95% intervals are not adjusted for the number of pairs; ";

    private ComparisonReport() {}

    /** Adds all of them, for one or more figures that share a {@link ReferenceChoice}. The first figure leads. */
    public static void addTo(Result.Builder result, List<Comparison> comparisons) {
        Finding.answer(comparisons).forEach(result::answer);
        result.table(
                "figures",
                "Figures of merit",
                "Each method's figure over its readers, with its 95% interval.",
                figures(comparisons),
                NamedTable.Shown.SUMMARY);
        boolean compared = comparisons.stream().anyMatch(one -> !one.contrasts().isEmpty());
        result.table(
                "differences",
                "Differences, first minus second",
                ADJUSTMENT + "the adjusted p is Holm's, within each figure.",
                differences(comparisons),
                compared ? NamedTable.Shown.SUMMARY : NamedTable.Shown.DATA);
        if (compared) {
            result.add(forest(comparisons));
        }
        addMargins(result, comparisons);
    }

    /** The table {@code margins}, if there is a margin. */
    public static void addMargins(Result.Builder result, List<Comparison> comparisons) {
        if (comparisons.get(0).choice().margin() != null) {
            result.table(
                    "margins",
                    "Tests against the margin",
                    "Each one-sided test is at 2.5%, so a verdict can be read off the 95% interval. They are not adjusted for the number of methods.",
                    margins(comparisons),
                    NamedTable.Shown.REPORT);
        }
    }

    public static Table figures(List<Comparison> comparisons) {
        Table.Builder table = Table.withColumns("method", "figure", "estimate", "se", "lower", "upper", "df");
        for (Comparison one : comparisons) {
            for (MrmcResult.MethodFigure figure : one.figures()) {
                Interval at = figure.interval();
                table.row(figure.method(), one.name(), at.estimate(), at.se(), at.lower(), at.upper(), at.df());
            }
        }
        return table.build();
    }

    public static Table differences(List<Comparison> comparisons) {
        Table.Builder table = Table.withColumns(
                "figure",
                "first",
                "second",
                "estimate",
                "se",
                "lower",
                "upper",
                "df",
                "p",
                "p_adjusted",
                "verdict",
                "equivalence");
        for (Comparison one : comparisons) {
            for (Contrast pair : one.contrasts()) {
                Interval at = pair.interval();
                MarginTest test = pair.margin();
                table.row(
                        one.name(),
                        pair.first(),
                        pair.second(),
                        at.estimate(),
                        at.se(),
                        at.lower(),
                        at.upper(),
                        at.df(),
                        at.p(),
                        pair.adjustedP(),
                        test == null ? null : test.verdict().text(),
                        test == null ? null : equivalence(test));
            }
        }
        ReferenceChoice choice = comparisons.get(0).choice();
        Table asked = choice.equivalence() ? table.build() : table.build().without("equivalence");
        return choice.margin() == null ? asked.without("verdict") : asked;
    }

    /** A panel for each figure. */
    public static Chart forest(List<Comparison> comparisons) {
        List<Chart.Panel> panels = new ArrayList<>();
        for (Comparison one : comparisons) {
            List<Forest.Row> rows = one.leading().stream()
                    .map(pair -> new Forest.Row(
                            pair.label() + (pair.isResolved() ? " *" : ""),
                            pair.interval().estimate(),
                            pair.interval().lower(),
                            pair.interval().upper()))
                    .toList();
            panels.add(new Forest(
                    Prose.heading(one.title()),
                    "Difference (" + (one.higherIsBetter() ? "above" : "below") + " 0 favours the first)",
                    rows,
                    0,
                    one.marginLines()));
        }
        String reference = comparisons.get(0).choice().reference();
        return new Chart(
                "differences",
                reference == null ? "Differences between methods" : "Differences from " + reference,
                ADJUSTMENT + "a star marks a difference that is resolved after Holm's adjustment.",
                panels);
    }

    private static Table margins(List<Comparison> comparisons) {
        Table.Builder table = Table.withColumns(
                "figure", "first", "second", "margin", "verdict", "p_non_inferiority", "equivalence", "p_equivalence");
        for (Comparison one : comparisons) {
            for (Contrast pair : one.contrasts()) {
                MarginTest test = pair.margin();
                if (test != null) {
                    table.row(
                            one.name(),
                            pair.first(),
                            pair.second(),
                            test.margin(),
                            test.verdict().text(),
                            test.pNonInferior(),
                            equivalence(test),
                            test.pEquivalent());
                }
            }
        }
        Table all = table.build();
        return comparisons.get(0).choice().equivalence()
                ? all
                : all.without("equivalence").without("p_equivalence");
    }

    private static String equivalence(MarginTest test) {
        return test.equivalent() ? "equivalent" : "not shown";
    }
}
