package org.merit.workflow.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.core.image.Vec3;
import org.merit.core.result.Chart;
import org.merit.core.result.Picture;
import org.merit.core.result.Plane;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Slice;
import org.merit.pet.nema.CountRates.Level;
import org.merit.pet.nema.Estimate;
import org.merit.pet.nema.Figure;
import org.merit.pet.nema.Measurements;
import org.merit.pet.nema.SpatialResolution;

/** A chart for each test that was run. */
record ValidationCharts(List<Findings> all, Measurements measured) {
    private static final String MEASURED = "Measured";
    private static final double ERRORS = 1.96;
    private static final double VIEW_MM = 330;

    void addTo(Result.Builder result) {
        if (ran(Figure.sensitivity(0))) {
            result.section("Sensitivity").add(profile());
        }
        if (ran(Figure.fwhm("radial", 1))) {
            result.section("Resolution").add(resolution());
        }
        if (ran(Figure.PEAK)) {
            result.section("Count rates").add(rates());
        }
        if (ran(Figure.SUV)) {
            result.section("Image quality").add(contrast()).add(images());
        }
    }

    private boolean ran(Figure figure) {
        return all.stream().anyMatch(findings -> findings.figures.containsKey(figure));
    }

    private Chart profile() {
        double sliceMm = all.get(0).rig.scanner().layout().ringPitchMm() / 2;
        List<Plot.Series> series = each(
                Plot.Style.LINE,
                findings -> IntStream.range(0, findings.profile.size())
                        .mapToObj(n -> new Plot.Point(
                                (n - (findings.profile.size() - 1) / 2.0) * sliceMm, findings.profile.get(n))));
        return new Chart(
                "sensitivity",
                "Sensitivity along the axis",
                "Of the central line. The area is calibrated; the shape is not.",
                List.of(new Plot(
                        "",
                        Plot.Axis.linear("Distance from the centre (mm)"),
                        Plot.Axis.fromZero("cps/kBq in a slice"),
                        series,
                        null)));
    }

    private Chart resolution() {
        return new Chart(
                "resolution",
                "Width of a point source",
                "After filtered back projection. The analytic engine is calibrated at 1 cm.",
                Figure.DIRECTIONS.stream()
                        .<Chart.Panel>map(direction -> new Plot(
                                direction,
                                Plot.Axis.linear("Distance from the axis (cm)"),
                                Plot.Axis.fromZero("FWHM (mm)"),
                                series(SpatialResolution.OFFSETS_CM, cm -> Figure.fwhm(direction, cm)),
                                null))
                        .toList());
    }

    private Chart rates() {
        List<Plot.Series> necr = new ArrayList<>(rates(Level::noiseEquivalent));
        if (measured.entries().containsKey(Figure.AT_PEAK)) {
            necr.add(new Plot.Series(
                    MEASURED,
                    Plot.Style.POINTS,
                    List.of(new Plot.Point(measured.value(Figure.PEAK_ACTIVITY), measured.value(Figure.PEAK)))));
        }
        return new Chart(
                "count_rates",
                "Count rates in the scatter phantom",
                "The measured point is the real scanner's peak. The analytic engine has no dead time.",
                List.of(
                        ratePlot("Noise-equivalent", necr),
                        ratePlot("Trues", rates(Level::trues)),
                        ratePlot("Randoms", rates(Level::randoms))));
    }

    private List<Plot.Series> rates(ToDoubleFunction<Level> rate) {
        return each(
                Plot.Style.JOINED,
                findings -> findings.levels.stream()
                        .map(level -> new Plot.Point(level.kBqPerMl(), rate.applyAsDouble(level))));
    }

    private static Plot ratePlot(String title, List<Plot.Series> series) {
        return new Plot(
                title, Plot.Axis.fromZero("Activity (kBq/ml)"), Plot.Axis.fromZero("Rate (kcps)"), series, null);
    }

    private Chart contrast() {
        Plot.Axis size = Plot.Axis.linear("Diameter (mm)");
        return new Chart(
                "contrast",
                "Contrast and noise by size",
                "Bars are rough 95% intervals for one scan's noise."
                        + (measured.protocol().coldSpheres() ? " The two largest spheres are cold." : ""),
                Stream.of(
                                new Plot(
                                        "Contrast recovery",
                                        size,
                                        Plot.Axis.linear("Contrast recovery (%)"),
                                        series(Figure.SPHERES_MM, Figure::contrast),
                                        Plot.Reference.level(100)),
                                new Plot(
                                        "Background variability",
                                        size,
                                        Plot.Axis.fromZero("SD over mean (%)"),
                                        series(Figure.SPHERES_MM, Figure::variability),
                                        null))
                        .filter(plot -> !plot.series().isEmpty())
                        .map(Chart.Panel.class::cast)
                        .toList());
    }

    private Picture images() {
        List<String> labels = new ArrayList<>();
        List<Slice> slices = new ArrayList<>();
        for (Findings findings : all) {
            ImageTest test = findings.image;
            if (test != null) {
                Vec3 centre = new Vec3(0, 0, test.layout().planeZ());
                labels.add(findings.title() + ", " + Numbers.count(test.trues()) + " trues");
                slices.add(Slice.through(test.image(), Plane.AXIAL, centre).cropped(centre, VIEW_MM, 0.75 * VIEW_MM));
            }
        }
        return new Picture(
                "images",
                "The spheres' slice",
                "As it was measured.",
                labels,
                List.of(new Picture.Row("", slices)),
                0,
                measured.protocol().sphereRatio(),
                "SUV");
    }

    /** Each engine's figures at some places, and then the measured ones. */
    private List<Plot.Series> series(List<Integer> places, IntFunction<Figure> figure) {
        List<Plot.Series> series = new ArrayList<>(each(
                Plot.Style.JOINED, findings -> places.stream().map(x -> point(x, findings.get(figure.apply(x))))));
        series.addAll(series(
                        MEASURED,
                        Plot.Style.POINTS,
                        places.stream().map(x -> new Plot.Point(x, measured.value(figure.apply(x)))))
                .toList());
        return series;
    }

    private List<Plot.Series> each(Plot.Style style, Function<Findings, Stream<Plot.Point>> points) {
        return all.stream()
                .flatMap(findings -> series(findings.title(), style, points.apply(findings)))
                .toList();
    }

    private static Stream<Plot.Series> series(String name, Plot.Style style, Stream<Plot.Point> points) {
        List<Plot.Point> defined =
                points.filter(point -> Double.isFinite(point.y())).toList();
        return defined.isEmpty() ? Stream.empty() : Stream.of(new Plot.Series(name, style, defined));
    }

    private static Plot.Point point(double x, Estimate estimate) {
        double reach = ERRORS * estimate.standardError();
        return new Plot.Point(x, estimate.value(), estimate.value() - reach, estimate.value() + reach);
    }
}
