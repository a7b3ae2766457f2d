package org.merit.workflow.accuracy;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.Plot;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;

/** The parts that charts of estimates have in common. */
public final class FigureCharts {
    public static final String BARS = " Bars are 95% intervals over patients.";
    public static final String STARS =
            " The 95% intervals are not adjusted; a star marks a difference that is resolved after Holm's adjustment.";

    private FigureCharts() {}

    /** An estimate with its interval; a fraction is in percent. */
    public static Plot.Point point(double x, Figure figure, Estimate estimate) {
        double scale = FigureWords.scale(figure);
        return new Plot.Point(x, scale * estimate.value(), scale * estimate.lower(), scale * estimate.upper());
    }

    /** A chart of the plots and forests that hold any data, if there are some. */
    public static Optional<Chart> chart(
            String name, String title, String caption, Stream<? extends Chart.Panel> panels) {
        List<Chart.Panel> drawn = panels.filter(FigureCharts::hasData)
                .map(Chart.Panel.class::cast)
                .toList();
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
