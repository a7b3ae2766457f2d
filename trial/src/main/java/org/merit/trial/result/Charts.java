package org.merit.trial.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.Plot;
import org.merit.core.result.Plot.Axis;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Difference;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.Thinned;
import org.merit.workflow.accuracy.FigureCharts;
import org.merit.workflow.accuracy.FigureWords;

/** A trial's charts. A figure that is undefined throughout has no panel, and a chart with no panel is left out. */
final class Charts {
    private final Analysis analysis;
    private final List<DoseLevel> doses;

    Charts(Analysis analysis) {
        this.analysis = analysis;
        this.doses = analysis.study().protocol().doses();
    }

    Optional<Chart> againstDose() {
        return FigureCharts.chart(
                "against_dose",
                analysis.leading().label() + " against dose",
                "Relative bias is the mean error as a share of the truth. wCV is the spread between repeated scans. Normalised RMSE holds both."
                        + FigureCharts.BARS,
                Words.HEADLINE.stream()
                        .map(figure -> againstDose(FigureWords.heading(figure), figure, analysis.leading())));
    }

    Optional<Chart> everyMeasure(Figure figure) {
        return FigureCharts.chart(
                figure.text() + "_by_measure",
                FigureWords.heading(figure) + " of every measure",
                "The panels share one scale." + FigureCharts.BARS,
                analysis.study().quantify().quantities().stream()
                        .map(quantity -> againstDose(quantity.label(), figure, quantity)));
    }

    private Plot againstDose(String title, Figure figure, Quantity quantity) {
        return plot(
                title,
                doseAxis(),
                figure,
                overDoses(arm -> FigureCharts.point(
                        place(arm.dose()), figure, analysis.figure(figure, arm, quantity, Stratum.ALL))));
    }

    /** A line for each method. With thinned doses it joins those and their parent, and other scans stand apart. */
    List<Plot.Series> overDoses(Function<Arm, Plot.Point> point) {
        Thinned thinned = analysis.study().protocol().thinned();
        List<Plot.Series> series = new ArrayList<>();
        for (boolean apart : List.of(false, true)) {
            for (String method : SweepSample.methods(analysis.study())) {
                List<Plot.Point> points = analysis.study().doses(method).stream()
                        .filter(dose ->
                                apart == (thinned != null && !dose.parent().equals(thinned.parent())))
                        .map(dose -> point.apply(new Arm(method, dose)))
                        .toList();
                if (points.stream().anyMatch(one -> !Double.isNaN(one.y()))) {
                    series.add(new Plot.Series(method + (apart ? ", not thinned" : ""), Plot.Style.JOINED, points));
                }
            }
        }
        return series;
    }

    Axis doseAxis() {
        return byCounts()
                ? Axis.log("True counts")
                : Axis.categories("Dose", doses.stream().map(DoseLevel::label).toList());
    }

    /** Where a dose stands on the {@link #doseAxis}. */
    double place(DoseLevel dose) {
        return byCounts() ? analysis.outcome().trueCounts(dose) : doses.indexOf(dose);
    }

    private boolean byCounts() {
        return doses.size() > 1 && !doses.get(0).settings().containsKey("activity_mbq");
    }

    Optional<Chart> bySize(Figure figure) {
        List<Stratum> bands = analysis.bands();
        Axis axis = Axis.categories(
                "True diameter", bands.stream().map(Stratum::name).toList());
        return FigureCharts.chart(
                figure.text() + "_by_size",
                FigureWords.heading(figure) + " of " + analysis.leading().label() + ", by lesion size",
                "A lesion's diameter is that of a sphere of its volume." + FigureCharts.BARS
                        + " A band with one patient has none.",
                doses.stream()
                        .map(dose -> plot(
                                Words.dose(dose),
                                axis,
                                figure,
                                series(
                                        Plot.Style.JOINED,
                                        dose,
                                        method -> IntStream.range(0, bands.size())
                                                .mapToObj(i -> FigureCharts.point(
                                                        i,
                                                        figure,
                                                        analysis.figure(
                                                                figure,
                                                                new Arm(method, dose),
                                                                analysis.leading(),
                                                                bands.get(i))))))));
    }

    Optional<Chart> biasProfile() {
        Axis axis = Axis.linear("True " + analysis.leading().measure().label() + " ("
                + analysis.leading().measure().unit() + ")");
        return FigureCharts.chart(
                "bias_profile",
                "Bias profile of " + analysis.leading().label(),
                "Lesions are binned by their true value, and each point stands at its bin's mean." + FigureCharts.BARS,
                doses.stream()
                        .map(dose -> plot(
                                Words.dose(dose),
                                axis,
                                Figure.ENSEMBLE_BIAS,
                                series(
                                        Plot.Style.JOINED,
                                        dose,
                                        method ->
                                                analysis.biasProfile(new Arm(method, dose), analysis.leading()).stream()
                                                        .map(bin -> FigureCharts.point(
                                                                bin.meanTruth(), Figure.ENSEMBLE_BIAS, bin.bias()))))));
    }

    Optional<Chart> differences() {
        return FigureCharts.chart(
                "differences",
                analysis.leading().label() + ": differences from "
                        + analysis.reference().label(),
                "Each arm is paired with the reference on the same lesions." + FigureCharts.STARS,
                Words.HEADLINE.stream()
                        .map(figure -> new Forest(
                                FigureWords.heading(figure),
                                "Percentage points",
                                rows(analysis.againstReference(figure, analysis.leading()), 100),
                                0)));
    }

    static List<Forest.Row> rows(List<Difference> differences, double scale) {
        return differences.stream()
                .filter(difference -> difference.estimate().isDefined())
                .map(difference -> new Forest.Row(
                        difference.pair().first().label() + (difference.isResolved() ? " *" : ""),
                        scale * difference.estimate().value(),
                        scale * difference.estimate().lower(),
                        scale * difference.estimate().upper()))
                .toList();
    }

    List<Plot.Series> series(Plot.Style style, DoseLevel dose, Function<String, Stream<Plot.Point>> pointsOfMethod) {
        return SweepSample.methods(analysis.study()).stream()
                .filter(method -> analysis.study().doses(method).contains(dose))
                .map(method -> new Plot.Series(
                        method, style, pointsOfMethod.apply(method).toList()))
                .filter(series -> series.points().stream().anyMatch(one -> !Double.isNaN(one.y())))
                .toList();
    }

    private Plot plot(String title, Axis x, Figure figure, List<Plot.Series> series) {
        String unit = figure.isRelative() ? "%" : analysis.leading().measure().unit();
        return new Plot(
                title,
                x,
                Axis.linear(FigureWords.heading(figure) + " (" + unit + ")"),
                series,
                Plot.Reference.level(0));
    }
}
