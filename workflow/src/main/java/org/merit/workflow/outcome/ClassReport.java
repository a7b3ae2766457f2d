package org.merit.workflow.outcome;

import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.result.Chart;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.figure.Curve;
import org.merit.stats.outcome.Calls;
import org.merit.stats.outcome.MethodScores;
import org.merit.workflow.comparison.Prose;

/** The ROC curves of a binary outcome, and the calls at fixed thresholds. */
final class ClassReport {
    private static final int CELLS = 250;

    private ClassReport() {}

    static void addTo(Result.Builder result, Sample sample, Thresholds thresholds) {
        result.section("Classification");
        if (!sample.timed()) {
            List<Plot.Series> curves = sample.methods().stream()
                    .map(one -> series(
                            one.method(), sample.classes().roc(one.scores()).thinned(CELLS)))
                    .toList();
            result.add(new Chart(
                    "roc",
                    "ROC curves",
                    "The dashed line is chance.",
                    List.of(new Plot(
                            "",
                            Plot.Axis.unit("1 \u2212 specificity"),
                            Plot.Axis.unit("Sensitivity"),
                            curves,
                            Plot.Reference.IDENTITY))));
        }
        if (!thresholds.given()) {
            return;
        }
        Table.Builder table = Table.withColumns(
                "method", "threshold", "true_positives", "false_negatives", "true_negatives", "false_positives");
        for (MethodScores one : sample.methods()) {
            double threshold = thresholds.of(one.method());
            Calls positives = sample.classes().calls(true, one.thresholded(), threshold);
            Calls negatives = sample.classes().calls(false, one.thresholded(), threshold);
            table.row(
                    one.method(),
                    threshold,
                    positives.right(),
                    positives.size() - positives.right(),
                    negatives.right(),
                    negatives.size() - negatives.right());
        }
        result.table(
                "calls",
                "Calls at the thresholds",
                "A score at or above its threshold is a positive call. A threshold chosen on these patients flatters its method.",
                table.build(),
                Shown.REPORT);
        if (sample.unknown() > 0) {
            result.warning("Sensitivity and specificity are for the event by the horizon. They leave out "
                    + Prose.count(sample.unknown(), "patient") + " censored by then, which can bias them.");
        }
    }

    private static Plot.Series series(String method, Curve curve) {
        return new Plot.Series(
                method,
                Plot.Style.LINE,
                IntStream.range(0, curve.size())
                        .mapToObj(i -> new Plot.Point(curve.x()[i], curve.y()[i]))
                        .toList());
    }
}
