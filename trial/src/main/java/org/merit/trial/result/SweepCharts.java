package org.merit.trial.result;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.merit.core.result.Chart;
import org.merit.core.result.Plot;
import org.merit.core.result.Plot.Axis;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Sweep;
import org.merit.workflow.accuracy.FigureCharts;

/** The charts of one sweep. They run along the setting with the most values, with a curve for each value of the others. */
final class SweepCharts {
    /** Values that span this factor or more, as strengths of a prior do, stand on a logarithmic axis. */
    private static final double LOGARITHMIC_SPAN = 8;

    private final Analysis analysis;
    private final Sweep sweep;
    private final String name;
    private final List<DoseLevel> doses;
    private final Sweep.Setting along;
    private final Map<String, List<Sweep.Point>> curves;

    /** The charts' names start with {@code name}. */
    SweepCharts(Analysis analysis, Sweep sweep, String name) {
        this.analysis = analysis;
        this.sweep = sweep;
        this.name = name;
        doses = analysis.study().doses(sweep.points().get(0).name());
        along = sweep.settings().stream()
                .reduce((a, b) -> a.values().size() > b.values().size() ? a : b)
                .orElseThrow();
        curves = sweep.curves(along);
    }

    List<Chart> all() {
        List<Chart> charts = new ArrayList<>();
        againstSetting().ifPresent(charts::add);
        if (analysis.study().tasks().quantifies()) {
            SweepFigure bias = SweepFigure.of(analysis, Figure.RELATIVE_BIAS);
            tradeOff(
                            "bias_noise",
                            "bias against noise",
                            "Nearer to zero is better on both axes.",
                            SweepFigure.of(analysis, Figure.WCV),
                            List.of(bias))
                    .ifPresent(charts::add);
            tradeOff(
                            "detection_bias",
                            "detection against bias",
                            "Higher is better, and so is a bias nearer to zero.",
                            bias,
                            analysis.leadingAreas().stream()
                                    .map(SweepFigure::new)
                                    .toList())
                    .ifPresent(charts::add);
        }
        return charts;
    }

    /** With one curve, a panel holds all the doses. */
    private Optional<Chart> againstSetting() {
        List<List<DoseLevel>> panels = curves.size() == 1
                ? List.of(doses)
                : doses.stream().map(List::of).toList();
        return chart(
                "figures",
                "figures against " + along.name(),
                "Areas are better when higher, and errors when lower." + FigureCharts.BARS,
                panels.stream()
                        .flatMap(own ->
                                SweepFigure.leading(analysis).stream().map(figure -> againstSetting(figure, own))));
    }

    private Plot againstSetting(SweepFigure figure, List<DoseLevel> own) {
        List<Plot.Series> series = new ArrayList<>();
        for (DoseLevel dose : own) {
            curves.forEach((label, points) -> series.add(new Plot.Series(
                    label.isEmpty() ? Words.dose(dose) : label,
                    Plot.Style.JOINED,
                    points.stream()
                            .map(point -> figure.drawn(position(point), point, dose))
                            .toList())));
        }
        return new Plot(
                figure.title() + (curves.size() == 1 ? "" : " at " + own.get(0).label()),
                axis(),
                figure.axis(),
                series,
                null);
    }

    private Axis axis() {
        if (!along.isNumeric()) {
            return Axis.categories(along.name(), along.values());
        }
        DoubleSummaryStatistics range =
                along.values().stream().mapToDouble(Double::parseDouble).summaryStatistics();
        return range.getMin() > 0 && range.getMax() >= LOGARITHMIC_SPAN * range.getMin()
                ? Axis.log(along.name())
                : Axis.linear(along.name());
    }

    private double position(Sweep.Point point) {
        String value = point.value(along);
        return along.isNumeric() ? Double.parseDouble(value) : along.values().indexOf(value);
    }

    private Optional<Chart> tradeOff(String part, String title, String better, SweepFigure x, List<SweepFigure> ys) {
        return chart(
                part,
                title,
                "A line joins the points along " + along.name() + ", and a marker tells its value. " + better
                        + FigureCharts.BARS,
                doses.stream().flatMap(dose -> ys.stream().map(y -> tradeOff(x, y, dose))));
    }

    private Plot tradeOff(SweepFigure x, SweepFigure y, DoseLevel dose) {
        Function<Sweep.Point, Plot.Point> mark =
                point -> y.drawn(x.drawn(0, point, dose).y(), point, dose);
        List<Plot.Series> series = new ArrayList<>();
        curves.forEach((label, points) -> series.add(new Plot.Series(
                label,
                Plot.Style.LINE,
                points.stream()
                        .map(mark)
                        .map(at -> new Plot.Point(at.x(), at.y()))
                        .toList())));
        for (Sweep.Point point : curves.values().stream().flatMap(List::stream).toList()) {
            String label = along.name() + "=" + point.value(along);
            Plot.Point at = mark.apply(point);
            Plot.Point across = x.drawn(0, point, dose);
            series.add(new Plot.Series(label, Plot.Style.POINTS, List.of(at)));
            series.add(new Plot.Series(
                    label,
                    Plot.Style.FAINT_LINE,
                    List.of(new Plot.Point(across.lower(), at.y()), new Plot.Point(across.upper(), at.y()))));
        }
        Plot.Reference unbiased = y.yardstick().higherIsBetter() ? null : Plot.Reference.level(0);
        return new Plot(Words.dose(dose), x.axis(), y.axis(), series, unbiased);
    }

    private Optional<Chart> chart(String part, String title, String caption, Stream<Plot> plots) {
        return FigureCharts.chart(
                name + "_" + part,
                sweep.method() + ": " + title,
                caption,
                plots.filter(plot -> plot.series().stream()
                        .flatMap(series -> series.points().stream())
                        .anyMatch(point -> !Double.isNaN(point.x()))));
    }
}
