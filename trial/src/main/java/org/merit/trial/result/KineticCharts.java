package org.merit.trial.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.Plot;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.simulation.Dose;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.dynamic.DynamicStudy;
import org.merit.trial.dynamic.KineticFit;
import org.merit.trial.dynamic.KineticTruth;
import org.merit.trial.dynamic.PatientCurves;
import org.merit.trial.dynamic.Target;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;
import org.merit.workflow.accuracy.FigureCharts;
import org.merit.workflow.accuracy.FigureWords;
import org.merit.workflow.comparison.Prose;

/** The charts of a dynamic trial. */
record KineticCharts(DynamicStudy study, Target target) {
    Optional<Chart> byFit() {
        List<KineticFit> fits = target.fits();
        Plot.Axis axis =
                Plot.Axis.categories("Fit", fits.stream().map(KineticFit::name).toList());
        DoseLevel dose = target.reference().series().dose();
        return FigureCharts.chart(
                "by_fit",
                Prose.heading(target.label()) + " by each method and fit, at " + dose.label(),
                "Relative bias is the mean error as a share of the truth. wCV is the spread between repeated scans. Normalised RMSE holds both."
                        + FigureCharts.BARS,
                Words.HEADLINE.stream()
                        .map(figure -> plot(
                                FigureWords.heading(figure),
                                axis,
                                figure,
                                methods(dose).stream()
                                        .map(method -> series(
                                                method,
                                                Plot.Style.POINTS,
                                                fits.size(),
                                                n -> point(
                                                        n,
                                                        figure,
                                                        new Arm(method, dose),
                                                        fits.get(n),
                                                        Stratum.ALL))))));
    }

    Optional<Chart> againstDose() {
        List<DoseLevel> doses = study.study().protocol().doses();
        KineticFit fit = target.reference().fit();
        Plot.Axis axis = Plot.Axis.categories(
                "Activity (MBq)",
                doses.stream()
                        .map(dose -> Numbers.plain(((Dose.Activity) dose.dose()).activityMBq()))
                        .toList());
        return doses.size() < 2
                ? Optional.empty()
                : FigureCharts.chart(
                        "against_dose",
                        Prose.heading(target.label()) + " by " + fit.name() + ", against dose",
                        FigureCharts.BARS.strip(),
                        Words.HEADLINE.stream()
                                .map(figure -> plot(
                                        FigureWords.heading(figure),
                                        axis,
                                        figure,
                                        SweepSample.methods(study.study()).stream()
                                                .map(method -> {
                                                    List<DoseLevel> own =
                                                            study.study().doses(method);
                                                    return series(
                                                            method,
                                                            Plot.Style.JOINED,
                                                            own.size(),
                                                            n -> point(
                                                                    doses.indexOf(own.get(n)),
                                                                    figure,
                                                                    new Arm(method, own.get(n)),
                                                                    fit,
                                                                    Stratum.ALL));
                                                }))));
    }

    Optional<Chart> bySize() {
        List<Stratum> bands = target.bands();
        Plot.Axis axis = Plot.Axis.categories(
                "True diameter", bands.stream().map(Stratum::name).toList());
        DoseLevel dose = target.reference().series().dose();
        KineticFit fit = target.reference().fit();
        return FigureCharts.chart(
                "by_size",
                Prose.heading(target.label()) + " by " + fit.name() + ", by lesion size",
                "At " + dose.label() + "." + FigureCharts.BARS + " A band with one patient has none.",
                Stream.of(Figure.RELATIVE_BIAS, Figure.WCV)
                        .map(figure -> plot(
                                FigureWords.heading(figure),
                                axis,
                                figure,
                                methods(dose).stream()
                                        .map(method -> series(
                                                method,
                                                Plot.Style.JOINED,
                                                bands.size(),
                                                n -> point(n, figure, new Arm(method, dose), fit, bands.get(n)))))));
    }

    Optional<Chart> differences() {
        return FigureCharts.chart(
                "differences",
                Prose.heading(target.label()) + ": differences from "
                        + target.reference().arm().label(),
                "Each arm is paired with the reference on the same regions." + FigureCharts.STARS,
                Words.HEADLINE.stream()
                        .map(figure -> new Forest(
                                FigureWords.heading(figure),
                                "Percentage points",
                                Charts.rows(target.yardstick(figure).againstReference(), 100),
                                0)));
    }

    /** One patient's blood pool and shown region, in the first realisation at the reference's dose. */
    Optional<Chart> curves(PatientCurves patient) {
        KineticTruth truth = patient.truth();
        Frames frames = study.frames();
        List<Plot> plots = new ArrayList<>();
        plots.add(
                curves("Blood", truth.input().means(frames), study.readsBlood() ? arm -> patient.blood(arm, 1) : null));
        truth.shown()
                .ifPresent(region -> plots.add(curves(
                        region.isLesion()
                                ? "Lesion " + region.id() + ", " + Numbers.rounded(region.diameterMm(), 3) + " mm"
                                : Prose.heading(region.id()),
                        truth.curve(region, frames),
                        arm -> patient.curve(
                                arm, 1, region, target.reference().fit().segmenter()))));
        return FigureCharts.chart(
                "curves",
                "Curves of patient " + patient.id(),
                "Each frame's mean, corrected for decay, in the first realisation at "
                        + target.reference().series().dose().label() + ".",
                plots.stream());
    }

    private Plot curves(String title, double[] truth, @Nullable Function<Arm, double[]> measured) {
        DoseLevel dose = target.reference().series().dose();
        List<Plot.Series> series = new ArrayList<>();
        if (measured != null) {
            methods(dose)
                    .forEach(method ->
                            series.add(curve(method, Plot.Style.POINTS, measured.apply(new Arm(method, dose)))));
        }
        series.add(curve("Truth", Plot.Style.LINE, truth));
        return new Plot(title, Plot.Axis.fromZero("Time (min)"), Plot.Axis.fromZero("SUV"), series, null);
    }

    private Plot.Series curve(String name, Plot.Style style, double[] means) {
        return series(
                name,
                style,
                means.length,
                n -> new Plot.Point(study.frames().get(n).midMin(), means[n]));
    }

    private List<String> methods(DoseLevel dose) {
        return SweepSample.methods(study.study()).stream()
                .filter(method -> study.study().doses(method).contains(dose))
                .toList();
    }

    private Plot.Point point(int x, Figure figure, Arm series, KineticFit fit, Stratum stratum) {
        return FigureCharts.point(
                x, figure, target.yardstick(figure).figure(new Target.Way(series, fit).arm(), stratum));
    }

    private static Plot.Series series(String name, Plot.Style style, int count, IntFunction<Plot.Point> point) {
        return new Plot.Series(
                name, style, IntStream.range(0, count).mapToObj(point).toList());
    }

    private static Plot plot(String title, Plot.Axis x, Figure figure, Stream<Plot.Series> series) {
        return new Plot(
                title,
                x,
                Plot.Axis.linear(FigureWords.heading(figure) + " (%)"),
                series.toList(),
                Plot.Reference.level(0));
    }
}
