package org.merit.report.figure;

import java.util.List;
import org.merit.core.result.Picture;
import org.merit.core.result.Raster;
import org.merit.report.figure.Canvas.Anchor;

/** Draws a {@link Picture}: column labels, labelled rows of slices, and a colour bar. */
final class PictureDrawing {
    private static final double GAP = 8;
    private static final double BAR_WIDTH = 240;

    private final Canvas canvas = new Canvas();
    private final Picture picture;
    private final double high;
    private final double left;
    private final double side;

    private PictureDrawing(Picture picture) {
        this.picture = picture;
        high = picture.high() > picture.low() ? picture.high() : picture.low() + 1;
        double labels = picture.rows().stream()
                .mapToDouble(row -> Canvas.widthOf(rowLabel(row)))
                .max()
                .orElse(0);
        left = labels == 0 ? 0 : labels + GAP;
        side = Math.max(
                90,
                Math.min(
                        300,
                        (Figure.WIDTH - left + GAP) / picture.columnLabels().size() - GAP));
    }

    static Drawing draw(Picture picture) {
        PictureDrawing drawing = new PictureDrawing(picture);
        double y = drawing.drawColumnLabels();
        for (Picture.Row row : picture.rows()) {
            y += drawing.drawRow(row, y) + GAP;
        }
        double right = Math.max(drawing.columnLeft(picture.columnLabels().size()) - GAP, drawing.drawColourBar(y + 4));
        return drawing.canvas.drawing(right, y + 36);
    }

    private static List<String> rowLabel(Picture.Row row) {
        return Canvas.wrap(row.label(), 100);
    }

    private double columnLeft(int column) {
        return left + column * (side + GAP);
    }

    /** Gives their height. */
    private double drawColumnLabels() {
        double height = 0;
        for (int i = 0; i < picture.columnLabels().size(); i++) {
            List<String> label = Canvas.wrap(picture.columnLabels().get(i), side);
            canvas.lines(label, columnLeft(i) + side / 2, 12, Anchor.MIDDLE, Canvas.INK);
            height = Math.max(height, label.size() * Canvas.LINE_HEIGHT + 5);
        }
        return height;
    }

    /** Gives its height. */
    private double drawRow(Picture.Row row, double top) {
        List<String> label = rowLabel(row);
        double height = label.size() * Canvas.LINE_HEIGHT;
        for (int i = 0; i < row.slices().size(); i++) {
            Drawing slice = SliceDrawing.draw(row.slices().get(i), side, picture.low(), high);
            canvas.place(slice, columnLeft(i) + (side - slice.width()) / 2, top);
            height = Math.max(height, slice.height());
        }
        canvas.lines(
                label, left - GAP, top + (height - label.size() * Canvas.LINE_HEIGHT) / 2 + 5, Anchor.END, Canvas.INK);
        return height;
    }

    /** Gives its right edge. The bar is an image through the same window, so the two cannot disagree. */
    private double drawColourBar(double top) {
        Ruler ruler = Ruler.exactly(picture.low(), high);
        float[] ramp = new float[256];
        for (int i = 0; i < ramp.length; i++) {
            ramp[i] = (float) ruler.value(i / 255.0);
        }
        String image =
                GreyPng.dataUri(new Raster(ramp.length, 1, new Raster.Box(0, 0, 1, 1), ramp), picture.low(), high);
        double x = Math.max(left, 16);
        canvas.add(
                "image",
                "x",
                x,
                "y",
                top,
                "width",
                BAR_WIDTH,
                "height",
                10,
                "preserveAspectRatio",
                "none",
                "xlink:href",
                image);
        canvas.add(
                "rect",
                "x",
                x,
                "y",
                top,
                "width",
                BAR_WIDTH,
                "height",
                10,
                "fill",
                "none",
                "stroke",
                Canvas.MUTED,
                "stroke-width",
                0.6);
        for (Ruler.Tick tick : ruler.ticks()) {
            double at = x + BAR_WIDTH * ruler.share(tick.value());
            canvas.line(at, top + 10, at, top + 14, Canvas.MUTED, 1);
            canvas.text(tick.label(), at, top + 26, Anchor.MIDDLE, Canvas.MUTED);
        }
        canvas.text(picture.unit(), x + BAR_WIDTH + 10, top + 9.5, Anchor.START, Canvas.INK);
        return x + BAR_WIDTH + 24 + Canvas.widthOf(List.of(picture.unit()));
    }
}
