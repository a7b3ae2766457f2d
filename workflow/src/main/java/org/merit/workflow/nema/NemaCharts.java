package org.merit.workflow.nema;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.core.result.Chart;
import org.merit.core.result.Plot;
import org.merit.measure.nema.Earl;
import org.merit.measure.nema.ImageQuality;
import org.merit.measure.nema.ImageQuality.Reading;
import org.merit.measure.nema.Layout;

/** The figures against the spheres' size, and the lung residual along the phantom. */
final class NemaCharts {
    private static final Plot.Axis DIAMETER = Plot.Axis.linear("Sphere diameter (mm)");

    private NemaCharts() {}

    static Chart contrast(ImageQuality quality, Fill fill) {
        List<Chart.Panel> panels = new ArrayList<>();
        List<Plot.Series> contrasts = Stream.of(true, false)
                .map(hot -> series(
                        hot ? "Hot spheres" : "Cold spheres",
                        quality,
                        reading -> reading.sphere().hot() == hot
                                ? 100 * reading.contrastRecovery(fill.ratio())
                                : Double.NaN))
                .filter(series -> !series.points().isEmpty())
                .toList();
        if (!contrasts.isEmpty()) {
            panels.add(new Plot(
                    "Contrast recovery",
                    DIAMETER,
                    Plot.Axis.linear("Contrast recovery (%)"),
                    contrasts,
                    Plot.Reference.level(100)));
        }
        panels.add(new Plot(
                "Background variability",
                Plot.Axis.linear("Circle diameter (mm)"),
                Plot.Axis.linear("SD over mean (%)"),
                List.of(series("Background", quality, reading -> 100 * reading.variability())),
                Plot.Reference.level(0)));
        return new Chart(
                "contrast",
                "Contrast and noise by size",
                "Variability is over the means of 60 background circles of each size.",
                panels);
    }

    static Chart recovery(Recovery recovery) {
        List<Chart.Panel> panels = new ArrayList<>();
        for (String measure : Recovery.MEASURES) {
            List<Plot.Series> series = new ArrayList<>(
                    List.of(series("Measured", recovery.quality(), reading -> recovery.value(reading, measure))));
            IntStream.of(1, 2)
                    .mapToObj(standard -> bands(recovery.quality(), standard, measure))
                    .filter(band -> !band.points().isEmpty())
                    .forEach(series::add);
            panels.add(recovery(
                    measure,
                    recovery.quality().spheres().stream()
                            .map(reading -> reading.sphere().diameterMm())
                            .toList(),
                    series));
        }
        return new Chart(
                "recovery",
                "Recovery against the EARL bands",
                "Each bar is a band, with a mark at its middle.",
                panels);
    }

    /** With a category for each sphere, the bands stand beside the measured values and do not hide them. */
    static Plot recovery(String measure, List<Double> diametersMm, List<Plot.Series> series) {
        return new Plot(
                measure.equals("mean") ? "Mean (A50)" : measure.equals("max") ? "Max" : "Peak",
                Plot.Axis.categories(
                        DIAMETER.label(),
                        diametersMm.stream().map(Numbers::plain).toList()),
                Plot.Axis.linear("Recovery"),
                series.stream().map(NemaCharts::byRank).toList(),
                Plot.Reference.level(1));
    }

    static Plot.Point point(double diameterMm, Earl.Band band) {
        return new Plot.Point(diameterMm, (band.lower() + band.upper()) / 2, band.lower(), band.upper());
    }

    static Chart lung(Layout layout, ImageQuality quality) {
        List<Plot.Point> points = IntStream.range(0, layout.lung().size())
                .mapToObj(slice -> new Plot.Point(
                        layout.lung().get(slice).z() - layout.planeZ(),
                        100 * quality.lungResiduals().get(slice)))
                .toList();
        return new Chart(
                "lung",
                "Lung residual by slice",
                "The mean of a 30 mm circle in the insert, over the background.",
                List.of(new Plot(
                        "",
                        Plot.Axis.linear("Distance from the spheres' slice (mm)"),
                        Plot.Axis.linear("Lung residual (%)"),
                        List.of(new Plot.Series("Lung insert", Plot.Style.JOINED, points)),
                        Plot.Reference.level(0))));
    }

    private static Plot.Series series(String name, ImageQuality quality, ToDoubleFunction<Reading> figure) {
        return new Plot.Series(
                name,
                Plot.Style.JOINED,
                quality.spheres().stream()
                        .map(reading -> new Plot.Point(reading.sphere().diameterMm(), figure.applyAsDouble(reading)))
                        .filter(point -> !Double.isNaN(point.y()))
                        .toList());
    }

    private static Plot.Series bands(ImageQuality quality, int standard, String measure) {
        return new Plot.Series(
                "EARL " + standard,
                Plot.Style.POINTS,
                quality.spheres().stream()
                        .map(reading -> reading.sphere().diameterMm())
                        .flatMap(diameter ->
                                Earl.band(standard, measure, diameter).stream().map(band -> point(diameter, band)))
                        .toList());
    }

    /** Hot spheres are the smallest, so a point's place in its series is its sphere's rank. */
    private static Plot.Series byRank(Plot.Series series) {
        List<Plot.Point> points = series.points();
        return new Plot.Series(
                series.name(),
                series.style(),
                IntStream.range(0, points.size())
                        .mapToObj(rank -> new Plot.Point(
                                rank,
                                points.get(rank).y(),
                                points.get(rank).lower(),
                                points.get(rank).upper()))
                        .toList());
    }
}
