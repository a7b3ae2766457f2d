package org.merit.report.figure;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.result.Chart;
import org.merit.core.result.Plot;
import org.merit.report.figure.Canvas.Anchor;

/** Draws a {@link Plot}. The panels of a chart that have the same y axis share its range, so that they can be compared. */
final class PlotDrawing {
    private static final double DODGE = 6;

    /** The room beside a square plot for its labels. */
    private static final double SQUARE_INSET = 60;

    private final Canvas canvas = new Canvas();
    private final Plot plot;
    private final Ruler x;
    private final Ruler y;
    private final List<String> yLabel;
    private final double left;
    private final double top;
    private final double width;
    private final double height;

    private PlotDrawing(Plot plot, Chart chart, double outerWidth) {
        this.plot = plot;
        x = Ruler.fit(plot.x(), points(plot).mapToDouble(Plot.Point::x));
        y = Ruler.fit(
                plot.y(),
                DoubleStream.concat(
                        chart.panels().stream()
                                .flatMap(panel ->
                                        panel instanceof Plot other && other.y().equals(plot.y())
                                                ? points(other)
                                                : Stream.empty())
                                .flatMapToDouble(point -> DoubleStream.of(point.y(), point.lower(), point.upper())),
                        referenceAt(x.value(0), x.value(1))));
        height = isSquare(plot) ? outerWidth - SQUARE_INSET : 90 + outerWidth * 0.28;
        top = canvas.heading(plot.title(), outerWidth) + 6;
        yLabel = Canvas.wrap(plot.y().label(), height + 30);
        left = yLabel.size() * Canvas.LINE_HEIGHT + Canvas.widthOf(y.labels()) + 16;
        width = isSquare(plot) ? Math.min(height, outerWidth - left - 10) : outerWidth - left - 10;
    }

    static Drawing draw(Plot plot, Chart chart, double width, Function<String, Look> looks) {
        PlotDrawing drawing = new PlotDrawing(plot, chart, width);
        drawing.drawYAxis();
        double bottom = drawing.drawXAxis();
        drawing.drawReference();
        IntStream.range(0, plot.series().size())
                .boxed()
                .sorted(Comparator.comparing(i -> plot.series().get(i).style() != Plot.Style.FAINT_LINE))
                .forEach(i ->
                        drawing.drawSeries(i, looks.apply(plot.series().get(i).name())));
        return drawing.canvas.drawing(width, bottom);
    }

    static boolean isSquare(Chart.Panel panel) {
        return panel instanceof Plot plot && plot.y().scale() == Plot.Scale.UNIT;
    }

    private static Stream<Plot.Point> points(Plot plot) {
        return plot.series().stream().flatMap(series -> series.points().stream());
    }

    private DoubleStream referenceAt(double... positions) {
        Plot.Reference line = plot.reference();
        return line == null
                ? DoubleStream.empty()
                : Arrays.stream(positions).map(at -> line.intercept() + line.slope() * at);
    }

    private void drawYAxis() {
        for (Ruler.Tick tick : y.ticks()) {
            canvas.line(left, down(tick.value()), left + width, down(tick.value()), Canvas.GRID, 1);
            canvas.text(tick.label(), left - 6, down(tick.value()) + 4, Anchor.END, Canvas.MUTED);
        }
        canvas.upright(yLabel, 12, top + height / 2);
    }

    /** Gives the height that the whole drawing needs. */
    private double drawXAxis() {
        double base = top + height;
        canvas.line(left, base, left + width, base, Canvas.MUTED, 1);
        if (isSquare(plot)) {
            x.ticks()
                    .forEach(
                            tick -> canvas.line(across(tick.value()), top, across(tick.value()), base, Canvas.GRID, 1));
        }
        int lines = 1;
        for (Ruler.Tick tick : x.ticks()) {
            List<String> label = Canvas.wrap(tick.label(), width / x.ticks().size());
            canvas.line(across(tick.value()), base, across(tick.value()), base + 4, Canvas.MUTED, 1);
            canvas.lines(label, across(tick.value()), base + 17, Anchor.MIDDLE, Canvas.MUTED);
            lines = Math.max(lines, label.size());
        }
        List<String> label = Canvas.wrap(plot.x().label(), width);
        double labelBase = base + 22 + lines * Canvas.LINE_HEIGHT;
        canvas.lines(label, left + width / 2, labelBase, Anchor.MIDDLE, Canvas.INK);
        return labelBase + label.size() * Canvas.LINE_HEIGHT - 8;
    }

    private void drawReference() {
        // A straight line bends when only one axis is logarithmic.
        double[] at =
                IntStream.rangeClosed(0, 32).mapToDouble(i -> x.value(i / 32.0)).toArray();
        double[] values = referenceAt(at).toArray();
        String points = IntStream.range(0, values.length)
                .filter(i -> Double.isFinite(down(values[i])))
                .mapToObj(i -> Canvas.point(across(at[i]), down(values[i])))
                .collect(Collectors.joining(" "));
        if (!points.isEmpty()) {
            canvas.add(
                    "polyline",
                    "points",
                    points,
                    "fill",
                    "none",
                    "stroke",
                    Canvas.MUTED,
                    "stroke-dasharray",
                    Canvas.DASHES);
        }
    }

    private void drawSeries(int index, Look look) {
        Plot.Series series = plot.series().get(index);
        List<Plot.Point> points = series.points().stream()
                .filter(point -> Double.isFinite(across(point.x()) + down(point.y())))
                .toList();
        if (series.style() == Plot.Style.SCATTER) {
            canvas.nest(
                    "g",
                    () -> points.forEach(point -> look.mark(canvas, across(point.x()), down(point.y()))),
                    "fill-opacity",
                    0.55);
            return;
        }
        if (series.style() == Plot.Style.FAINT_LINE) {
            canvas.nest("g", () -> drawLine(points, 0, look, 0.9), "stroke-opacity", 0.35);
            return;
        }
        if (series.style() == Plot.Style.LINE) {
            drawLine(points, 0, look, 2.2);
            return;
        }
        double shift = dodge(index);
        if (series.style() == Plot.Style.JOINED) {
            drawLine(points, shift, look, 1.6);
        }
        for (Plot.Point point : points) {
            double at = across(point.x()) + shift;
            if (!Double.isNaN(point.lower() + point.upper())) {
                canvas.line(at, intervalEnd(point.lower()), at, intervalEnd(point.upper()), look.colour(), 1.3);
            }
            look.mark(canvas, at, down(point.y()));
        }
    }

    private void drawLine(List<Plot.Point> points, double shift, Look look, double thickness) {
        String line = points.stream()
                .map(point -> Canvas.point(across(point.x()) + shift, down(point.y())))
                .collect(Collectors.joining(" "));
        canvas.add(
                "polyline",
                "points",
                line,
                "fill",
                "none",
                "stroke",
                look.colour(),
                "stroke-width",
                thickness,
                "stroke-linejoin",
                "round");
    }

    /** Series that stand at the same few positions are moved apart, so that their intervals do not hide each other. */
    private double dodge(int index) {
        int count = plot.series().size();
        boolean atTicks = plot.x().scale() != Plot.Scale.UNIT
                && points(plot).allMatch(point -> x.ticks().stream().anyMatch(tick -> tick.value() == point.x()));
        return atTicks ? (index - (count - 1) / 2.0) * Math.min(DODGE, 0.1 * width / count) : 0;
    }

    /** An end that the axis cannot show, such as 0 on a log axis, runs to the edge. */
    private double intervalEnd(double value) {
        return Double.isNaN(down(value)) ? top + height : Math.max(top, Math.min(top + height, down(value)));
    }

    private double across(double value) {
        return left + width * x.share(value);
    }

    private double down(double value) {
        return top + height * (1 - y.share(value));
    }
}
