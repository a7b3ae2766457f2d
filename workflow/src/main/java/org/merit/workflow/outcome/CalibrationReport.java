package org.merit.workflow.outcome;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.merit.core.Numbers;
import org.merit.core.result.Chart;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.Estimate;
import org.merit.stats.outcome.Calibration;
import org.merit.stats.outcome.MethodScores;
import org.merit.workflow.comparison.Comparison;

/** The calibration of the methods that predict probabilities. */
final class CalibrationReport {
    private final Map<String, Calibration> methods = new LinkedHashMap<>();
    private final Sample sample;

    CalibrationReport(Sample sample) {
        this.sample = sample;
        for (MethodScores one : sample.methods()) {
            one.probabilities()
                    .ifPresent(risks -> methods.put(
                            one.method(),
                            sample.outcomes()
                                    .survival()
                                    .map(survival -> Calibration.byHorizon(
                                            survival, risks, sample.horizon(), sample.varianceFactor()))
                                    .orElseGet(() ->
                                            Calibration.binary(sample.outcomes(), risks, sample.varianceFactor()))));
        }
    }

    Optional<Comparison> brier(Figures figures) {
        return methods.isEmpty()
                ? Optional.empty()
                : Optional.of(figures.brier(
                        List.copyOf(methods.keySet()),
                        methods.values().stream().map(Calibration::brier).toList()));
    }

    void addTo(Result.Builder result) {
        if (methods.isEmpty()) {
            return;
        }
        Table.Builder groups = Table.withColumns("method", "patients", "predicted", "observed", "lower", "upper");
        List<Chart.Panel> panels = new ArrayList<>();
        String by = sample.timed() ? " by " + Numbers.plain(sample.horizon()) : "";
        methods.forEach((method, calibration) -> {
            List<Plot.Point> points = new ArrayList<>();
            for (Calibration.Group group : calibration.groups()) {
                Estimate seen = group.observed();
                groups.row(method, seen.patients(), group.predicted(), seen.value(), seen.lower(), seen.upper());
                points.add(new Plot.Point(group.predicted(), seen.value(), seen.lower(), seen.upper()));
            }
            panels.add(new Plot(
                    method,
                    Plot.Axis.unit("Predicted risk" + by),
                    Plot.Axis.unit("Observed risk" + by),
                    List.of(new Plot.Series(method, Plot.Style.JOINED, points)),
                    Plot.Reference.IDENTITY));
            if (Double.isNaN(calibration.slope().estimate())) {
                result.warning("There is no calibration slope for " + method + ": "
                        + calibration.slope().note() + ".");
            }
        });
        result.section("Calibration")
                .add(new Chart(
                        "calibration",
                        "Observed against predicted risk",
                        "In groups by quantile of the prediction, with 95% intervals. The dashed line is perfect.",
                        panels))
                .table(
                        "calibration",
                        "Calibration",
                        "The slope, with its 95% interval, is ideally 1 and lower for predictions that are too extreme."
                                + " The scaled Brier score is 0 for predictions no better than the observed risk.",
                        table(),
                        Shown.REPORT)
                .table("calibration_groups", "Calibration by group", "", groups.build(), Shown.DATA);
    }

    private Table table() {
        Table.Builder table = Table.withColumns(
                "method",
                "observed",
                "predicted",
                "observed_to_predicted",
                "brier",
                "brier_null",
                "scaled_brier",
                "slope",
                "lower",
                "upper",
                "intercept",
                "intercept_se");
        methods.forEach((method, one) -> table.row(
                method,
                one.observed(),
                one.predicted(),
                one.observed() / one.predicted(),
                one.brier().value(),
                one.nullBrier(),
                one.scaledBrier(),
                one.slope().estimate(),
                one.slope().lower(),
                one.slope().upper(),
                one.intercept().estimate(),
                one.intercept().se()));
        return sample.timed() ? table.build().without("intercept").without("intercept_se") : table.build();
    }
}
