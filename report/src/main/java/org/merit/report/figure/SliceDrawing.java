package org.merit.report.figure;

import org.merit.core.Numbers;
import org.merit.core.result.Raster;
import org.merit.core.result.Slice;

/** Draws one slice in its true proportions, with its rings, outlines and a scale bar. */
final class SliceDrawing {
    private static final String MARK = "#d55e00";

    /** Voxels drawn larger than this many pixels are shown as the squares that they are. */
    private static final double SHARP_FROM = 5;

    private final Canvas canvas = new Canvas();
    private final Raster.Box view;
    private final double pixelsPerMm;

    private SliceDrawing(Raster.Box view, double side) {
        this.view = view;
        pixelsPerMm = Math.min(side / view.widthMm(), 1.25 * side / view.heightMm());
    }

    /** The slice at most {@code side} pixels wide, and at most a quarter more than that high. */
    static Drawing draw(Slice slice, double side, double low, double high) {
        return new SliceDrawing(slice.view(), side).draw(slice, low, high);
    }

    private Drawing draw(Slice slice, double low, double high) {
        double width = view.widthMm() * pixelsPerMm;
        double height = view.heightMm() * pixelsPerMm;
        // An inner svg element clips to the view.
        canvas.nest(
                "svg",
                () -> {
                    drawImage(slice.raster(), low, high);
                    slice.outlines().forEach(this::drawOutline);
                    slice.rings().forEach(this::drawRing);
                },
                "width",
                width,
                "height",
                height);
        canvas.add(
                "rect",
                "x",
                0.5,
                "y",
                0.5,
                "width",
                width - 1,
                "height",
                height - 1,
                "fill",
                "none",
                "stroke",
                "#c9d0d8");
        drawScaleBar(height + 8);
        return canvas.drawing(width, height + 14);
    }

    private void drawImage(Raster raster, double low, double high) {
        Raster.Box box = raster.box();
        double width = box.widthMm() * pixelsPerMm;
        canvas.add(
                "image",
                "x",
                across(box.leftMm()),
                "y",
                down(box.topMm()),
                "width",
                width,
                "height",
                box.heightMm() * pixelsPerMm,
                "preserveAspectRatio",
                "none",
                "style",
                "image-rendering:" + (width / raster.width() > SHARP_FROM ? "pixelated" : "auto"),
                "xlink:href",
                GreyPng.dataUri(raster, low, high));
    }

    private void drawRing(Slice.Ring ring) {
        canvas.add(
                "circle",
                "cx",
                across(ring.rightMm()),
                "cy",
                down(ring.downMm()),
                "r",
                ring.radiusMm() * pixelsPerMm,
                "fill",
                "none",
                "stroke",
                MARK,
                "stroke-width",
                1.2);
    }

    /** Draws each pixel edge that has the mask on one side only. */
    private void drawOutline(Raster mask) {
        double stepX = mask.box().widthMm() * pixelsPerMm / mask.width();
        double stepY = mask.box().heightMm() * pixelsPerMm / mask.height();
        StringBuilder path = new StringBuilder();
        for (int row = 0; row <= mask.height(); row++) {
            for (int column = 0; column <= mask.width(); column++) {
                boolean here = inside(mask, column, row);
                boolean above = here != inside(mask, column, row - 1);
                boolean before = here != inside(mask, column - 1, row);
                if (above || before) {
                    String corner = "M"
                            + Canvas.point(
                                    across(mask.box().leftMm()) + column * stepX,
                                    down(mask.box().topMm()) + row * stepY);
                    path.append(above ? corner + "h" + Canvas.number(stepX) : "");
                    path.append(before ? corner + "v" + Canvas.number(stepY) : "");
                }
            }
        }
        canvas.add("path", "d", path, "fill", "none", "stroke", MARK, "stroke-linecap", "square");
    }

    private static boolean inside(Raster mask, int column, int row) {
        return column >= 0 && row >= 0 && column < mask.width() && row < mask.height() && mask.get(column, row) >= 0.5;
    }

    private void drawScaleBar(double y) {
        double lengthMm = Ruler.roundUp(view.widthMm() / 10);
        double length = lengthMm * pixelsPerMm;
        canvas.line(0, y, length, y, Canvas.MUTED, 1.5);
        canvas.nest(
                "g",
                () -> canvas.text(
                        Numbers.plain(lengthMm) + " mm", length + 4, y + 3.5, Canvas.Anchor.START, Canvas.MUTED),
                "font-size",
                10);
    }

    private double across(double rightMm) {
        return (rightMm - view.leftMm()) * pixelsPerMm;
    }

    private double down(double downMm) {
        return (downMm - view.topMm()) * pixelsPerMm;
    }
}
