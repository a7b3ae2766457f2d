package org.merit.workflow.nogold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.core.result.Chart;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.stats.nogold.Fit;
import org.merit.stats.nogold.verdict.Relation;

/** Plots by which to judge the fit. Each shows a limited number of cases, so that a report stays small. */
final class Diagnostics {
    private static final int MOST_POINTS = 500;
    private static final int EXTREMES = 10;
    private static final int MOST_PAIRS = 10;
    private static final int CURVE_POINTS = 120;

    private final Ranked ranked;
    private final Fit fit;
    private final String thinned;

    Diagnostics(Ranked ranked) {
        this.ranked = ranked;
        fit = ranked.fit();
        thinned = ranked.cases() <= MOST_POINTS
                ? ""
                : " A panel shows " + MOST_POINTS + " of the cases, and those that stray furthest.";
    }

    void addTo(Result.Builder result) {
        String under = "With " + ReasonWords.noise(ranked.assessment().basis()) + ". ";
        List<Relation> all = Relation.all(ranked.readings(), fit);
        int best = ranked.assessment().ranking().get(0);
        List<Relation> shown = all.stream()
                .filter(pair -> all.size() <= MOST_PAIRS || pair.x() == best || pair.y() == best)
                .toList();
        result.add(new Chart(
                "method_pairs",
                "Method against method",
                under + "The line is the relation that the fit predicts. Look for a curve or a funnel." + thinned,
                shown.stream().map(this::pair).toList()));
        result.add(new Chart(
                "truth",
                "The distribution of the true values",
                under
                        + "t combines a case's readings into one estimate of its true value. Its histogram should follow the fitted density,"
                        + " which includes the noise that is left in t.",
                List.of(histogram())));
        result.add(new Chart(
                "residuals",
                "Residuals against t",
                under + "Each should be an even band about 0. A funnel means that noise changes with the value."
                        + thinned,
                IntStream.range(0, ranked.methods().size())
                        .mapToObj(this::residuals)
                        .toList()));
    }

    private Chart.Panel pair(Relation pair) {
        double[][] values = ranked.readings().values();
        Plot.Series cases = scatter(
                i -> values[i][pair.x()],
                i -> values[i][pair.y()],
                i -> values[i][pair.y()] - pair.intercept() - pair.slope() * values[i][pair.x()]);
        return new Plot(
                "",
                Plot.Axis.linear(label(pair.x())),
                Plot.Axis.linear(label(pair.y())),
                List.of(cases),
                new Plot.Reference(pair.intercept(), pair.slope()));
    }

    private Chart.Panel residuals(int method) {
        IntToDoubleFunction residual = i -> fit.residual(i, method) / Math.abs(fit.slope(method));
        return new Plot(
                label(method),
                tAxis(),
                Plot.Axis.linear("Residual / slope"),
                List.of(scatter(fit::t, residual, residual)),
                Plot.Reference.level(0));
    }

    private Chart.Panel histogram() {
        double[] t =
                IntStream.range(0, ranked.cases()).mapToDouble(fit::t).sorted().toArray();
        int[] counts = new int[(int) Math.min(50, Math.ceil(2 * Math.cbrt(t.length)))];
        double range = t[t.length - 1] - t[0];
        double width = range / counts.length;
        for (double value : t) {
            counts[Math.min(counts.length - 1, (int) ((value - t[0]) / width))]++;
        }
        List<Plot.Point> steps = new ArrayList<>(List.of(new Plot.Point(t[0], 0)));
        for (int bin = 0; bin < counts.length; bin++) {
            double density = counts[bin] / (width * t.length);
            steps.add(new Plot.Point(t[0] + bin * width, density));
            steps.add(new Plot.Point(t[0] + (bin + 1) * width, density));
        }
        steps.add(new Plot.Point(t[0] + range, 0));
        List<Plot.Point> curve = IntStream.rangeClosed(0, CURVE_POINTS)
                .mapToDouble(at -> t[0] + range * (1.1 * at / CURVE_POINTS - 0.05))
                .mapToObj(x -> new Plot.Point(x, densityOfT(x)))
                .toList();
        return new Plot(
                "",
                tAxis(),
                Plot.Axis.fromZero("Density"),
                List.of(
                        new Plot.Series("Cases", Plot.Style.LINE, steps),
                        new Plot.Series("Fitted", Plot.Style.LINE, curve)),
                null);
    }

    /** The density of the true values, blurred by the normal noise in t. */
    private double densityOfT(double t) {
        double step = 0.01;
        return IntStream.rangeClosed(-500, 500)
                .mapToDouble(at -> at * step)
                .map(z -> step * Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI) * fit.density(t - z * fit.tSd()))
                .sum();
    }

    /** Cases evenly spaced in the table, and those with the largest stray, which thinning must not hide. */
    private Plot.Series scatter(IntToDoubleFunction x, IntToDoubleFunction y, IntToDoubleFunction stray) {
        int cases = ranked.cases();
        int points = Math.min(cases, MOST_POINTS);
        double[] sizes = IntStream.range(0, cases)
                .mapToDouble(i -> Math.abs(stray.applyAsDouble(i)))
                .toArray();
        double far = Arrays.stream(sizes).sorted().toArray()[Math.max(0, cases - EXTREMES)];
        IntStream evenly = IntStream.range(0, points).map(at -> (int) ((long) at * cases / points));
        IntStream furthest =
                IntStream.range(0, cases).filter(i -> sizes[i] >= far).limit(EXTREMES);
        return new Plot.Series(
                "Cases",
                Plot.Style.SCATTER,
                IntStream.concat(evenly, furthest)
                        .distinct()
                        .mapToObj(i -> new Plot.Point(x.applyAsDouble(i), y.applyAsDouble(i)))
                        .toList());
    }

    private Plot.Axis tAxis() {
        return Plot.Axis.linear(
                !ranked.hasUnits() ? "t (arbitrary scale)" : ranked.options().log() ? "t (logarithm)" : "t");
    }

    private String label(int method) {
        return (ranked.options().log() ? "ln " : "") + ranked.methods().get(method);
    }
}
