package org.merit.workflow.kinetics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.core.result.Chart;
import org.merit.core.result.Plot;
import org.merit.pet.kinetics.Fit;
import org.merit.pet.kinetics.Graphical;
import org.merit.pet.kinetics.InputFunction;
import org.merit.pet.kinetics.Model;
import org.merit.pet.kinetics.Parameter;
import org.merit.pet.kinetics.Readings;

/** The charts by which a user judges the input and the fits. */
final class FitCharts {
    /** The most regions that are drawn. */
    static final int MOST = 12;

    private static final Plot.Axis TIME = Plot.Axis.fromZero("Time after injection (min)");
    private static final double EARLY_MIN = 3;
    private static final int STEPS = 400;

    private FitCharts() {}

    static Chart input(Input input, double endMin, String unit) {
        return new Chart(
                "input",
                "The input function",
                "Marks are measurements, and lines are the curves that the models use, before any delay. Plasma counts"
                        + " the unchanged tracer only. A frame's mean stands at its middle.",
                List.of(
                        input(input, "The first minutes", Math.min(EARLY_MIN, endMin), unit),
                        input(input, "The whole scan", endMin, unit)));
    }

    static Chart fits(List<RegionFits> regions, String unit) {
        List<Chart.Panel> panels = new ArrayList<>();
        for (RegionFits region : regions) {
            Readings curve = region.region().curve();
            List<Plot.Series> series = new ArrayList<>(
                    List.of(series("Measured", Plot.Style.POINTS, 0, curve.count(), curve::timeMin, curve::value)));
            region.fits().forEach((model, fit) -> {
                double[] fitted = fit.fitted();
                if (!model.isGraphical()) {
                    series.add(series(model.text(), Plot.Style.LINE, 0, fitted.length, curve::timeMin, n -> fitted[n]));
                }
            });
            panels.add(new Plot(region.region().name(), TIME, Plot.Axis.linear(unit), series, null));
        }
        return new Chart("fits", "Curves and compartment fits", "Each frame's mean stands at its middle.", panels);
    }

    static Chart plots(List<RegionFits> regions, Model model, Fitters fitters) {
        boolean patlak = model == Model.PATLAK;
        Plot.Axis across = Plot.Axis.linear("Input's integral / " + (patlak ? "input (min)" : "tissue (min)"));
        Plot.Axis up = Plot.Axis.linear(patlak ? "Tissue / input" : "Tissue's integral / tissue (min)");
        List<Chart.Panel> panels = new ArrayList<>();
        for (RegionFits region : regions) {
            Fit fit = region.fits().get(model);
            Readings curve = region.region().curve();
            List<Plot.Series> series = new ArrayList<>();
            if (fit != null) {
                Graphical plot = fitters.of(model, curve.frames()).graphical();
                double[] x = new double[curve.count()];
                double[] y = new double[curve.count()];
                plot.points(curve.values(), x, y);
                // Before the bolus both ratios are noise over nothing, and would set the scale.
                double last = x[x.length - 1];
                IntToDoubleFunction early = n -> x[n] >= 0 && x[n] <= last ? x[n] : Double.NaN;
                IntToDoubleFunction line = n -> fit.value(Parameter.INTERCEPT) + fit.value(model.main()) * x[n];
                series.add(series("Measured", Plot.Style.POINTS, plot.first(), x.length, n -> x[n], n -> y[n]));
                series.add(series("Before t*", Plot.Style.SCATTER, 0, plot.first(), early, n -> y[n]));
                series.add(series("Line", Plot.Style.LINE, plot.first(), x.length, n -> x[n], line));
            }
            panels.add(new Plot(region.region().name(), across, up, series, null));
        }
        return new Chart(
                model.text(),
                patlak ? "Patlak plots" : "Logan plots",
                "If the points after t* still bend, choose a later --t-star-min or another model.",
                panels);
    }

    private static Plot input(Input input, String title, double endMin, String unit) {
        List<Plot.Series> series = new ArrayList<>();
        Readings plasma = input.curves().parent();
        Readings whole = input.curves().whole();
        add(series, "Plasma", plasma, input.blood().plasma(), endMin);
        if (!input.blood().whole().equals(input.blood().plasma())) {
            add(series, "Whole blood", whole, input.blood().whole(), endMin);
        }
        return new Plot(title, TIME, Plot.Axis.linear(unit), series, null);
    }

    private static void add(List<Plot.Series> series, String name, Readings marks, InputFunction curve, double endMin) {
        IntToDoubleFunction marked =
                n -> marks.timeMin(n) >= 0 && marks.timeMin(n) <= endMin ? marks.timeMin(n) : Double.NaN;
        IntToDoubleFunction time = n -> endMin * n * n / STEPS / STEPS;
        series.add(series(name, Plot.Style.SCATTER, 0, marks.count(), marked, marks::value));
        series.add(series(name, Plot.Style.LINE, 0, STEPS + 1, time, n -> curve.at(time.applyAsDouble(n))));
    }

    private static Plot.Series series(
            String name, Plot.Style style, int from, int to, IntToDoubleFunction x, IntToDoubleFunction y) {
        return new Plot.Series(
                name,
                style,
                IntStream.range(from, to)
                        .mapToObj(n -> new Plot.Point(x.applyAsDouble(n), y.applyAsDouble(n)))
                        .toList());
    }
}
