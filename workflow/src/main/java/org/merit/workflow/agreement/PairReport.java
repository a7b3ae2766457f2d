package org.merit.workflow.agreement;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.merit.core.Numbers;
import org.merit.core.result.Chart;
import org.merit.core.result.HeatMap;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.Estimate;
import org.merit.stats.agreement.Agreement;
import org.merit.stats.agreement.AgreementStudy;
import org.merit.stats.agreement.Kappa;
import org.merit.workflow.comparison.Prose;

/** The tables {@code pairs} and {@code within_readers}, and a heat map of the pairs. */
record PairReport(AgreementStudy study, Agreement agreement) {
    private static final int MOST_DRAWN = 24;
    private static final HeatMap.Shading SHADING =
            new HeatMap.Shading("Kappa", List.of(-0.25, 0.0, 0.25, 0.5, 0.75, 1.0), 0);
    private static final String CAPTION =
            "Over the cases that both share, with 95% intervals. The share alike is that of cases with the same category.";

    void addTo(Result.Builder result) {
        result.section("Pairs of readers");
        List<String> readers = study.reads().readers();
        if (readers.size() > 2
                && readers.size() <= MOST_DRAWN
                && !agreement.pairs().isEmpty()) {
            for (Kappa kind : agreement.pairs().get(0).kappas().keySet()) {
                result.add(new Chart(
                        kind.key(),
                        Prose.heading(kind.title()) + " of each pair of readers",
                        "",
                        study.reads().methods().stream()
                                .<Chart.Panel>map(method -> map(kind, method))
                                .toList()));
            }
        }
        result.table(
                "pairs",
                "Pairs of readers",
                CAPTION,
                table("method", agreement.pairs()),
                agreement.pairs().isEmpty() ? NamedTable.Shown.DATA : NamedTable.Shown.REPORT);
        if (!agreement.selves().isEmpty()) {
            result.section("Each reader across methods");
            result.table(
                    "within_readers",
                    "One reader under two methods",
                    CAPTION,
                    table("reader", agreement.selves()),
                    agreement.pairs().isEmpty() ? NamedTable.Shown.SUMMARY : NamedTable.Shown.REPORT);
        }
    }

    private static Table table(String within, List<Agreement.Pair> pairs) {
        Table.Builder table = Table.withColumns(
                within, "first", "second", "cases", "share_alike", "figure", "estimate", "se", "lower", "upper");
        for (Agreement.Pair pair : pairs) {
            pair.kappas()
                    .forEach((kind, at) -> table.row(
                            pair.within(),
                            pair.first(),
                            pair.second(),
                            pair.cases(),
                            (double) pair.alike() / pair.cases(),
                            kind.key(),
                            at.value(),
                            at.se(),
                            at.lower(),
                            at.upper()));
        }
        return table.build();
    }

    private HeatMap map(Kappa kind, String method) {
        Map<List<String>, HeatMap.Cell> cells = new HashMap<>();
        for (Agreement.Pair pair : agreement.pairs()) {
            Estimate kappa = pair.kappa(kind);
            if (pair.within().equals(method) && kappa.isDefined()) {
                cells.put(
                        List.of(pair.first(), pair.second()),
                        new HeatMap.Cell(kappa.value(), Numbers.decimals(kappa.value(), 2)));
            }
        }
        return HeatMap.symmetric(
                study.reads().methods().size() > 1 ? method : "",
                new HeatMap.Labels("Reader", study.reads().readers()),
                cells,
                SHADING);
    }
}
