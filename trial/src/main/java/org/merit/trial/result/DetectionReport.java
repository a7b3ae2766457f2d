package org.merit.trial.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Plot;
import org.merit.core.result.Plot.Axis;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.Estimate;
import org.merit.stats.figure.Curve;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Area;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.analysis.Yardstick;
import org.merit.trial.study.Arm;
import org.merit.workflow.accuracy.FigureCharts;
import org.merit.workflow.comparison.Prose;

/** The charts and short tables of the detection tasks, with image error beside them. */
final class DetectionReport {
    private static final int CURVE_CELLS = 100;

    private final Analysis analysis;
    private final Charts charts;
    private final List<Area> leading;

    DetectionReport(Analysis analysis) {
        this.analysis = analysis;
        this.charts = new Charts(analysis);
        this.leading = analysis.leadingAreas();
    }

    void addTo(Result.Builder result, List<String> findings) {
        boolean detects = !leading.isEmpty();
        List<Yardstick> shown = new ArrayList<>(leading);
        shown.add(analysis.imageError());
        result.section(detects ? "Detection and image error" : "Image error");
        findings.forEach(result::paragraph);
        FigureCharts.chart(
                        detects ? "detection_against_dose" : "nmse_against_dose",
                        (detects ? "Detection and image error" : "Image error") + " against dose",
                        (detects ? "A higher area is better. " : "")
                                + "NMSE is the squared error over the squared truth, in the body. Lower is better, but lesions hardly count in it."
                                + FigureCharts.BARS,
                        shown.stream().map(this::againstDose))
                .ifPresent(result::add);
        if (!detects) {
            return;
        }
        result.table(
                "detection_summary",
                "Detection and image error, with 95% intervals",
                leading.stream()
                        .map(area -> "The " + area.title() + " is that of "
                                + area.outcome().task().description() + ".")
                        .collect(Collectors.joining(" ")),
                summary(shown),
                Shown.SUMMARY);
        FigureCharts.chart(
                        "detection_differences",
                        "Detection: differences from " + analysis.reference().label(),
                        "Each arm is paired with the reference on the same patients." + FigureCharts.STARS,
                        leading.stream().map(DetectionReport::forest))
                .ifPresent(result::add);
        if (analysis.study().arms().size() > 1) {
            result.table(
                    "detection_against_reference",
                    "Detection: each arm minus " + analysis.reference().label(),
                    "A large p does not show that two arms are equal. A verdict also allows for hard cases that these patients may have missed, which matters with few lesions or an area near 1.",
                    againstReference(),
                    Shown.REPORT);
        }
        for (Area area : leading) {
            bySize(area).ifPresent(result::add);
            curves(area).ifPresent(result::add);
        }
    }

    private Table summary(List<Yardstick> shown) {
        Table.Builder table = Table.withColumns(
                Stream.concat(Stream.of("method", "dose"), shown.stream().map(Terms::figure))
                        .toArray(String[]::new));
        for (Arm arm : analysis.study().arms()) {
            table.row(Stream.concat(
                            Stream.of(arm.method(), arm.dose().label()),
                            shown.stream().map(one -> Terms.level(one, arm)))
                    .toArray());
        }
        return table.build();
    }

    private Table againstReference() {
        Table.Builder table = Digests.withDifferences();
        for (Area area : analysis.areas()) {
            if (leading.contains(area) || area.margin().isPresent()) {
                area.againstReference()
                        .forEach(one -> Digests.add(table, area.title(), one, Terms.change(area, one.estimate())));
            }
        }
        return table.build();
    }

    private Plot againstDose(Yardstick yardstick) {
        return new Plot(
                Prose.heading(Terms.task(yardstick.task())),
                charts.doseAxis(),
                Axis.linear(Terms.figure(yardstick)),
                charts.overDoses(arm -> point(charts.place(arm.dose()), yardstick.figure(arm))),
                chance(yardstick));
    }

    private Optional<Chart> bySize(Area area) {
        List<Stratum> bands = analysis.bands();
        Axis axis = Axis.categories(
                "True diameter", bands.stream().map(Stratum::name).toList());
        return FigureCharts.chart(
                area.name() + "_by_size",
                area.title() + ", by lesion size",
                "A band holds its lesions and their lesion-absent twins." + FigureCharts.BARS
                        + " A band with one patient, or no spread, has none.",
                analysis.study().protocol().doses().stream()
                        .map(dose -> new Plot(
                                Words.dose(dose),
                                axis,
                                Axis.linear(area.title()),
                                charts.series(
                                        Plot.Style.JOINED,
                                        dose,
                                        method -> IntStream.range(0, bands.size())
                                                .mapToObj(i ->
                                                        point(i, area.figure(new Arm(method, dose), bands.get(i))))),
                                chance(area))));
    }

    private Optional<Chart> curves(Area area) {
        String kind = area.isAuc() ? "ROC" : area.title().replace(" area", "");
        Axis up = area.measured().isPresent()
                ? area.isBounded() ? Axis.unit("Utility per lesion") : Axis.linear("Utility per lesion")
                : Axis.unit(area.isAuc() ? "True positive fraction" : "Weighted share of lesions found");
        return FigureCharts.chart(
                area.name() + "_curves",
                kind + " curves",
                "Empirical curves over all patients and realisations.",
                analysis.study().protocol().doses().stream()
                        .map(dose -> new Plot(
                                Words.dose(dose),
                                Axis.unit("False positive fraction"),
                                up,
                                charts.series(Plot.Style.LINE, dose, method -> {
                                    Curve curve =
                                            area.curve(new Arm(method, dose)).thinned(CURVE_CELLS);
                                    return IntStream.range(0, curve.size())
                                            .mapToObj(i -> new Plot.Point(curve.x()[i], curve.y()[i]));
                                }),
                                area.isAuc() ? Plot.Reference.IDENTITY : null)));
    }

    private static Forest forest(Area area) {
        return new Forest(
                area.title(),
                "Difference in " + area.title(),
                Charts.rows(area.againstReference(), 1),
                0,
                area.margin().stream().map(margin -> -margin).toList());
    }

    private static Plot.Point point(double x, Estimate shown) {
        return new Plot.Point(x, shown.value(), shown.lower(), shown.upper());
    }

    private static Plot.@Nullable Reference chance(Yardstick yardstick) {
        return yardstick instanceof Area area && area.isAuc() ? Plot.Reference.level(0.5) : null;
    }
}
