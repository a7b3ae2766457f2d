package org.merit.workflow.accuracy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.Plot;
import org.merit.core.result.Plot.Axis;
import org.merit.core.result.Plot.Point;
import org.merit.core.result.Plot.Series;
import org.merit.core.result.Plot.Style;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.BiasProfile;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.concordance.Pairs;

/** The charts of an analysis of accuracy. Their size does not grow with the cases. */
final class AccuracyCharts {
    private static final int MOST_PANELS = 12;
    private static final int MOST_POINTS = 2400;
    private static final int MOST_POINTS_A_PANEL = 600;

    private final AccuracyAnalysis analysis;
    private final String reference;

    AccuracyCharts(AccuracyAnalysis analysis) {
        this.analysis = analysis;
        this.reference = analysis.reference.name();
    }

    /** A forest for each term, whose dashed line is at 1 for slopes and correlations. */
    static Optional<Chart> forests(String name, String title, String caption, List<Value> values, Term... terms) {
        return FigureCharts.chart(
                name,
                title,
                caption + FigureCharts.BARS,
                Stream.of(terms)
                        .map(term -> new Forest(
                                term.heading(),
                                term.label(),
                                Value.defined(values, term)
                                        .map(one -> row(one.first(), term, one.estimate()))
                                        .toList(),
                                term.key().matches("icc.*|ccc|.*slope") ? 1 : 0)));
    }

    private static Forest.Row row(String label, Term term, Estimate estimate) {
        Estimate shown = estimate.map(value -> term.scale() * value);
        return new Forest.Row(label, shown.value(), shown.lower(), shown.upper());
    }

    static Optional<Chart> verdicts(Judgement test) {
        Term term = test.term();
        List<Forest.Row> rows = test.analysis().others.stream()
                .map(one -> row(one.name(), term, test.loss(one)))
                .filter(row -> !Double.isNaN(row.estimate()))
                .toList();
        return FigureCharts.chart(
                "margin",
                "Against the margin",
                "A method passes if its whole interval lies below the margin.",
                Stream.of(new Forest(
                        "",
                        test.figure() == null ? term.label() : "Loss: " + term.label(),
                        rows,
                        0,
                        List.of(term.scale() * test.margin()))));
    }

    Optional<Chart> differences() {
        return FigureCharts.chart(
                "differences",
                "Differences from " + reference,
                "Each method minus " + reference + ", on the same cases." + FigureCharts.STARS,
                Stream.of(Term.BIAS, Term.EMSE, Term.RC, Term.WCV)
                        .map(term -> new Forest(
                                term.heading(),
                                term.fraction() ? "Percentage points" : "Difference",
                                AccuracyTables.adjusted(analysis.differences, term).entrySet().stream()
                                        .filter(one -> one.getKey().second().equals(reference)
                                                && one.getKey().estimate().isDefined())
                                        .map(one -> row(
                                                one.getKey().first() + (one.getValue() < 0.05 ? " *" : ""),
                                                term,
                                                one.getKey().estimate()))
                                        .toList(),
                                0)));
    }

    Optional<Chart> biasProfile() {
        double[] edges = analysis.edges();
        return FigureCharts.chart(
                "bias_profile",
                "Bias profile",
                "Cases are binned by their true value, and each point stands at its bin's mean." + FigureCharts.BARS,
                Stream.of(Figure.ENSEMBLE_BIAS, Figure.RELATIVE_BIAS)
                        .map(figure -> new Plot(
                                "",
                                Axis.linear("True value"),
                                Axis.linear(Term.of(figure).label()),
                                analysis.samples.stream()
                                        .map(sample -> new Series(
                                                sample.name(),
                                                Style.JOINED,
                                                BiasProfile.of(sample.known(), edges).stream()
                                                        .filter(bin -> bin.lesions() > 0)
                                                        .map(bin -> FigureCharts.point(
                                                                bin.meanTruth(),
                                                                figure,
                                                                figure.isRelative() ? bin.relativeBias() : bin.bias()))
                                                        .toList()))
                                        .toList(),
                                Plot.Reference.level(0))));
    }

    Optional<Chart> linearity() {
        return scatters(
                "linearity",
                "Measured against true values",
                "The dashed line is that of identity.",
                analysis.samples,
                sample -> {
                    List<Point> points = sample.known().stream()
                            .map(one -> new Point(one.truth(), one.mean()))
                            .toList();
                    return plot(
                            sample,
                            "True value",
                            "Mean measurement",
                            points,
                            Plot.Reference.IDENTITY,
                            Stream.of(line(
                                    "Least squares", points, own(Term.INTERCEPT, sample), own(Term.SLOPE, sample))));
                });
    }

    Optional<Chart> precisionProfile() {
        return scatters(
                "precision_profile",
                "Scatter against level",
                "Where it grows with the level, use the wCV and not the wSD.",
                analysis.samples,
                sample -> {
                    List<Point> points = sample.repeats().stream()
                            .filter(one -> one.count() > 1)
                            .map(one -> new Point(one.mean(), Math.sqrt(one.variance())))
                            .toList();
                    return plot(
                            sample,
                            "Mean of replicates",
                            "SD of replicates",
                            points,
                            Plot.Reference.level(0),
                            Stream.of(
                                    line("wSD", points, own(Term.WSD, sample), 0),
                                    line("wCV \u00d7 mean", points, 0, own(Term.WCV, sample))));
                });
    }

    Optional<Chart> blandAltman() {
        return scatters(
                "bland_altman",
                "Bland-Altman plots",
                "Faint lines are the 95% intervals. One pair of limits fits only where the scatter is level.",
                analysis.others,
                sample -> {
                    List<Point> points = pairs(sample).stream()
                            .map(pair -> new Point((pair.x() + pair.y()) / 2, pair.y() - pair.x()))
                            .toList();
                    return plot(
                            sample,
                            "Mean of the two",
                            "Difference from " + reference,
                            points,
                            Plot.Reference.level(0),
                            Stream.of(Term.MEAN_DIFFERENCE, Term.LOWER_LIMIT, Term.UPPER_LIMIT)
                                    .flatMap(term -> {
                                        String name = term.equals(Term.MEAN_DIFFERENCE)
                                                ? "Mean difference"
                                                : "Limits of agreement";
                                        return Value.find(analysis.agreement, term, sample.name()).stream()
                                                .map(Value::estimate)
                                                .flatMap(level -> Stream.of(
                                                        line(name, points, level.value(), 0),
                                                        new Series(
                                                                name,
                                                                Style.FAINT_LINE,
                                                                line(name, points, level.lower(), 0)
                                                                        .points()),
                                                        new Series(
                                                                name,
                                                                Style.FAINT_LINE,
                                                                line(name, points, level.upper(), 0)
                                                                        .points())));
                                    }));
                });
    }

    Optional<Chart> regressions() {
        return scatters(
                "regression",
                "Each method against " + reference,
                "The dashed line is that of identity.",
                analysis.others,
                sample -> {
                    List<Point> points = pairs(sample);
                    return plot(
                            sample,
                            reference + " (x)",
                            "Method (y)",
                            points,
                            Plot.Reference.IDENTITY,
                            Stream.of(
                                    line(
                                            "Deming",
                                            points,
                                            own(Term.DEMING_INTERCEPT, sample),
                                            own(Term.DEMING_SLOPE, sample)),
                                    line(
                                            "Passing-Bablok",
                                            points,
                                            own(Term.BABLOK_INTERCEPT, sample),
                                            own(Term.BABLOK_SLOPE, sample))));
                });
    }

    private List<Point> pairs(MethodSample sample) {
        Pairs pairs = sample.against(analysis.reference);
        double[] x = pairs.x();
        double[] y = pairs.y();
        return IntStream.range(0, x.length).mapToObj(i -> new Point(x[i], y[i])).toList();
    }

    private double own(Term term, MethodSample sample) {
        return Value.find(analysis.figures, term, sample.name())
                .or(() -> Value.find(analysis.agreement, term, sample.name()))
                .map(one -> one.estimate().value())
                .orElse(Double.NaN);
    }

    private static Series line(String name, List<Point> points, double intercept, double slope) {
        DoubleSummaryStatistics x = points.stream().mapToDouble(Point::x).summaryStatistics();
        return new Series(
                name,
                Style.LINE,
                DoubleStream.of(x.getMin(), x.getMax())
                        .mapToObj(at -> new Point(at, intercept + slope * at))
                        .filter(point -> Double.isFinite(point.y()))
                        .toList());
    }

    private static Plot plot(
            MethodSample sample, String x, String y, List<Point> points, Plot.Reference dashed, Stream<Series> lines) {
        Series cases = new Series(
                "",
                Style.SCATTER,
                points.stream().filter(point -> !Double.isNaN(point.y())).toList());
        return new Plot(
                sample.name(),
                Axis.linear(x),
                Axis.linear(y),
                Stream.concat(
                                Stream.of(cases),
                                lines.filter(line -> !line.points().isEmpty()))
                        .toList(),
                dashed);
    }

    /** A panel for each method, whose first series holds the cases. */
    private static Optional<Chart> scatters(
            String name, String title, String caption, List<MethodSample> samples, Function<MethodSample, Plot> panel) {
        List<Plot> plots = samples.stream().limit(MOST_PANELS).map(panel).toList();
        int most = Math.min(MOST_POINTS_A_PANEL, MOST_POINTS / Math.max(1, plots.size()));
        boolean many =
                plots.stream().anyMatch(plot -> plot.series().get(0).points().size() > most);
        return FigureCharts.chart(
                name,
                title,
                caption
                        + (many
                                ? " A panel shows at most " + most
                                        + " cases, evenly chosen, with the extremes; lines and figures rest on all."
                                : "")
                        + (samples.size() > MOST_PANELS
                                ? " Only the first " + MOST_PANELS + " methods are drawn."
                                : ""),
                plots.stream().map(plot -> thinned(plot, most)));
    }

    private static Plot thinned(Plot plot, int most) {
        List<Point> all = plot.series().get(0).points().stream()
                .sorted(Comparator.comparingDouble(Point::x))
                .toList();
        if (all.size() <= most) {
            return plot;
        }
        Comparator<Point> byY = Comparator.comparingDouble(Point::y);
        List<Series> series = new ArrayList<>(plot.series());
        series.set(
                0,
                new Series(
                        "",
                        Style.SCATTER,
                        Stream.concat(
                                        IntStream.range(0, most - 2)
                                                .mapToObj(i -> all.get((int) (i * (all.size() - 1L) / (most - 3)))),
                                        Stream.of(Collections.min(all, byY), Collections.max(all, byY)))
                                .toList()));
        return new Plot(plot.title(), plot.x(), plot.y(), series, plot.reference());
    }
}
