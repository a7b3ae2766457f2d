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
    private static final String BARS = " Bars are 95% intervals over patients.";

    private final Analysis analysis;
    private final Quantity leading;
    private final List<DoseLevel> doses;

    Charts(Analysis analysis) {
        this.analysis = analysis;
        this.leading = analysis.leading();
        this.doses = analysis.study().protocol().doses();
    }

    Optional<Chart> againstDose() {
        return chart(
                "against_dose",
                leading.label() + " against dose",
                "Relative bias is the mean error as a share of the truth. wCV is the spread between repeated scans. Normalised RMSE holds both."
                        + BARS,
                Words.HEADLINE.stream().map(figure -> againstDose(Words.heading(figure), figure, leading)));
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
        boolean byCounts = doses.size() > 1 && doses.get(0).settings().containsKey("true_counts");
        Axis axis = byCounts
                ? Axis.log("True counts")
                : Axis.categories("Dose", doses.stream().map(DoseLevel::label).toList());
        return plot(
                title,
                axis,
                figure,
                method -> IntStream.range(0, doses.size())
                        .mapToObj(i -> point(
                                byCounts ? analysis.outcome().trueCounts(doses.get(i)) : i,
                                figure,
                                analysis.figure(figure, new Arm(method, doses.get(i)), quantity, Stratum.ALL))));
    }

    Optional<Chart> bySize(Figure figure) {
        List<Stratum> bands = analysis.bands();
        Axis axis = Axis.categories(
                "True diameter", bands.stream().map(Stratum::name).toList());
        return chart(
                figure.text() + "_by_size",
                Words.heading(figure) + " of " + leading.label() + ", by lesion size",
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
                                                        figure, new Arm(method, dose), leading, bands.get(i)))))));
    }

    Optional<Chart> biasProfile() {
        Axis axis = Axis.linear(
                "True " + leading.measure().label() + " (" + leading.measure().unit() + ")");
        return chart(
                "bias_profile",
                "Bias profile of " + leading.label(),
                "Lesions are binned by their true value, and each point stands at its bin's mean." + BARS,
                doses.stream()
                        .map(dose -> plot(
                                Words.dose(dose),
                                axis,
                                Figure.ENSEMBLE_BIAS,
                                method -> analysis.biasProfile(new Arm(method, dose), leading).stream()
                                        .map(bin -> point(bin.meanTruth(), Figure.ENSEMBLE_BIAS, bin.bias())))));
    }

    Optional<Chart> differences() {
        return chart(
                "differences",
                leading.label() + ": differences from " + analysis.reference().label(),
                "Each arm is paired with the reference on the same lesions. The 95% intervals are not adjusted; a star marks a difference that is resolved after Holm's adjustment.",
                Words.HEADLINE.stream()
                        .map(figure -> new Forest(
                                Words.heading(figure),
                                "Percentage points",
                                analysis.againstReference(figure, leading).stream()
                                        .filter(difference ->
                                                difference.estimate().isDefined())
                                        .map(Charts::row)
                                        .toList(),
                                0)));
    }

    private static Forest.Row row(Difference difference) {
        Estimate estimate = difference.estimate();
        return new Forest.Row(
                difference.pair().first().label() + (difference.isResolved() ? " *" : ""),
                100 * estimate.value(),
                100 * estimate.lower(),
                100 * estimate.upper());
    }

    private Plot plot(String title, Axis x, Figure figure, Function<String, Stream<Plot.Point>> pointsOfMethod) {
        List<Plot.Series> series = analysis.study().methods().stream()
                .map(method -> new Plot.Series(
                        method.name(),
                        Plot.Style.JOINED,
                        pointsOfMethod.apply(method.name()).toList()))
                .toList();
        String unit = figure.isRelative() ? "%" : leading.measure().unit();
        return new Plot(
                title, x, Axis.linear(Words.heading(figure) + " (" + unit + ")"), series, Plot.Reference.level(0));
    }

    private static Plot.Point point(double x, Figure figure, Estimate estimate) {
        double scale = Words.scale(figure);
        return new Plot.Point(x, scale * estimate.value(), scale * estimate.lower(), scale * estimate.upper());
    }

    private static Optional<Chart> chart(
            String name, String title, String caption, Stream<? extends Chart.Panel> panels) {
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
