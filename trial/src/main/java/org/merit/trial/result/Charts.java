package org.merit.trial.result;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.Plot;
import org.merit.core.result.Plot.Axis;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Difference;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Quantity;

/** A trial's charts. A figure that is undefined throughout has no panel, and a chart with no panel is left out. */
final class Charts {
    static final String BARS = " Bars are 95% intervals over patients.";
    static final String STARS =
            " The 95% intervals are not adjusted; a star marks a difference that is resolved after Holm's adjustment.";

    private final Analysis analysis;
    private final List<DoseLevel> doses;

    Charts(Analysis analysis) {
        this.analysis = analysis;
        this.doses = analysis.study().protocol().doses();
    }

    Optional<Chart> againstDose() {
        return chart(
                "against_dose",
                analysis.leading().label() + " against dose",
                "Relative bias is the mean error as a share of the truth. wCV is the spread between repeated scans. Normalised RMSE holds both."
                        + BARS,
                Words.HEADLINE.stream().map(figure -> againstDose(Words.heading(figure), figure, analysis.leading())));
    }

    Optional<Chart> everyMeasure(Figure figure) {
        return chart(
                figure.text() + "_by_measure",
                Words.heading(figure) + " of every measure",
                "The panels share one scale." + BARS,
                analysis.study().quantify().quantities().stream()
                        .map(quantity -> againstDose(quantity.label(), figure, quantity)));
    }

    private Plot againstDose(String title, Figure figure, Quantity quantity) {
        return plot(
                title,
                doseAxis(),
                figure,
                method -> doses.stream()
                        .map(dose -> point(
                                place(dose),
                                figure,
                                analysis.figure(figure, new Arm(method, dose), quantity, Stratum.ALL))));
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
        return doses.size() > 1 && doses.get(0).settings().containsKey("true_counts");
    }

    Optional<Chart> bySize(Figure figure) {
        List<Stratum> bands = analysis.bands();
        Axis axis = Axis.categories(
                "True diameter", bands.stream().map(Stratum::name).toList());
        return chart(
                figure.text() + "_by_size",
                Words.heading(figure) + " of " + analysis.leading().label() + ", by lesion size",
                "A lesion's diameter is that of a sphere of its volume." + BARS + " A band with one patient has none.",
                doses.stream()
                        .map(dose -> plot(
                                Words.dose(dose),
                                axis,
                                figure,
                                method -> IntStream.range(0, bands.size())
                                        .mapToObj(i -> point(
                                                i,
                                                figure,
                                                analysis.figure(
                                                        figure,
                                                        new Arm(method, dose),
                                                        analysis.leading(),
                                                        bands.get(i)))))));
    }

    Optional<Chart> biasProfile() {
        Axis axis = Axis.linear("True " + analysis.leading().measure().label() + " ("
                + analysis.leading().measure().unit() + ")");
        return chart(
                "bias_profile",
                "Bias profile of " + analysis.leading().label(),
                "Lesions are binned by their true value, and each point stands at its bin's mean." + BARS,
                doses.stream()
                        .map(dose -> plot(
                                Words.dose(dose),
                                axis,
                                Figure.ENSEMBLE_BIAS,
                                method -> analysis.biasProfile(new Arm(method, dose), analysis.leading()).stream()
                                        .map(bin -> point(bin.meanTruth(), Figure.ENSEMBLE_BIAS, bin.bias())))));
    }

    Optional<Chart> differences() {
        return chart(
                "differences",
                analysis.leading().label() + ": differences from "
                        + analysis.reference().label(),
                "Each arm is paired with the reference on the same lesions." + STARS,
                Words.HEADLINE.stream()
                        .map(figure -> new Forest(
                                Words.heading(figure),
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

    List<Plot.Series> series(Plot.Style style, Function<String, Stream<Plot.Point>> pointsOfMethod) {
        return SweepSample.methods(analysis.study()).stream()
                .map(method -> new Plot.Series(
                        method, style, pointsOfMethod.apply(method).toList()))
                .toList();
    }

    private Plot plot(String title, Axis x, Figure figure, Function<String, Stream<Plot.Point>> pointsOfMethod) {
        List<Plot.Series> series = series(Plot.Style.JOINED, pointsOfMethod);
        String unit = figure.isRelative() ? "%" : analysis.leading().measure().unit();
        return new Plot(
                title, x, Axis.linear(Words.heading(figure) + " (" + unit + ")"), series, Plot.Reference.level(0));
    }

    private static Plot.Point point(double x, Figure figure, Estimate estimate) {
        double scale = Words.scale(figure);
        return new Plot.Point(x, scale * estimate.value(), scale * estimate.lower(), scale * estimate.upper());
    }

    static Optional<Chart> chart(String name, String title, String caption, Stream<? extends Chart.Panel> panels) {
        List<Chart.Panel> drawn =
                panels.filter(Charts::hasData).map(Chart.Panel.class::cast).toList();
        return drawn.isEmpty() ? Optional.empty() : Optional.of(new Chart(name, title, caption, drawn));
    }

    private static boolean hasData(Chart.Panel panel) {
        return panel instanceof Plot plot
                ? plot.series().stream()
                        .flatMap(series -> series.points().stream())
                        .anyMatch(point -> !Double.isNaN(point.y()))
                : !((Forest) panel).rows().isEmpty();
    }
}
