package org.merit.report.figure;

import java.util.List;
import java.util.stream.DoubleStream;
import org.merit.core.result.Forest;
import org.merit.report.figure.Canvas.Anchor;

/** Draws a {@link Forest}: labels on the left, and beside each its estimate and interval. */
final class ForestDrawing {
    private static final double ROW_PADDING = 10;

    private final Canvas canvas = new Canvas();
    private final Forest forest;
    private final Ruler ruler;
    private final List<List<String>> labels;
    private final double left;
    private final double width;

    private ForestDrawing(Forest forest, double outerWidth) {
        this.forest = forest;
        ruler = Ruler.linear(DoubleStream.concat(
                DoubleStream.concat(
                        DoubleStream.of(forest.noEffect()),
                        forest.margins().stream().mapToDouble(margin -> margin)),
                forest.rows().stream()
                        .flatMapToDouble(row -> DoubleStream.of(row.estimate(), row.lower(), row.upper()))));
        labels = forest.rows().stream()
                .map(row -> Canvas.wrap(row.label(), outerWidth * 0.45))
                .toList();
        left = Math.min(
                outerWidth * 0.6,
                8 + labels.stream().mapToDouble(Canvas::widthOf).max().orElse(0));
        width = outerWidth - left - 14;
    }

    static Drawing draw(Forest forest, double width) {
        ForestDrawing drawing = new ForestDrawing(forest, width);
        double top = drawing.canvas.heading(forest.title(), width)
                + 2
                + (forest.margins().isEmpty() ? 0 : Canvas.LINE_HEIGHT);
        double base = top
                + drawing.labels.stream().mapToDouble(ForestDrawing::rowHeight).sum()
                + 2;
        double bottom = drawing.drawAxis(top, base);
        forest.margins().forEach(margin -> drawing.drawMargin(margin, top, base));
        drawing.drawRows(top);
        return drawing.canvas.drawing(width, bottom);
    }

    private static double rowHeight(List<String> label) {
        return Math.max(1, label.size()) * Canvas.LINE_HEIGHT + ROW_PADDING;
    }

    /** Gives the height that the whole drawing needs. */
    private double drawAxis(double top, double base) {
        for (Ruler.Tick tick : ruler.ticks()) {
            canvas.line(across(tick.value()), top, across(tick.value()), base, Canvas.GRID, 1);
            canvas.text(tick.label(), across(tick.value()), base + 16, Anchor.MIDDLE, Canvas.MUTED);
        }
        canvas.line(left, base, left + width, base, Canvas.MUTED, 1);
        double none = across(forest.noEffect());
        canvas.nest("g", () -> canvas.line(none, top, none, base, Canvas.MUTED, 1), "stroke-dasharray", Canvas.DASHES);
        List<String> label = Canvas.wrap(forest.axisLabel(), width);
        canvas.lines(label, left + width / 2, base + 35, Anchor.MIDDLE, Canvas.INK);
        return base + 27 + label.size() * Canvas.LINE_HEIGHT;
    }

    /** The word stands on the side away from no effect, so that two close margins do not collide. */
    private void drawMargin(double margin, double top, double base) {
        String colour = Look.number(1).colour();
        double x = across(margin);
        canvas.line(x, top, x, base, colour, 1.3);
        Anchor side = margin < forest.noEffect() ? Anchor.END : Anchor.START;
        canvas.text("margin", Math.min(x, left + width - (side == Anchor.START ? 26 : 0)), top - 4, side, colour);
    }

    private void drawRows(double top) {
        Look look = new Look(Canvas.INK, Look.number(1).marker());
        double y = top;
        for (int i = 0; i < labels.size(); i++) {
            Forest.Row row = forest.rows().get(i);
            double middle = y + rowHeight(labels.get(i)) / 2;
            canvas.lines(labels.get(i), 0, y + ROW_PADDING / 2 + 11, Anchor.START, Canvas.INK);
            if (!Double.isNaN(row.lower()) && !Double.isNaN(row.upper())) {
                canvas.line(across(row.lower()), middle, across(row.upper()), middle, look.colour(), 1.5);
            }
            if (Double.isFinite(row.estimate())) {
                look.mark(canvas, across(row.estimate()), middle);
            }
            y += rowHeight(labels.get(i));
        }
    }

    /** An infinite end runs to the edge. */
    private double across(double value) {
        return left + width * Math.max(0, Math.min(1, ruler.share(value)));
    }
}
