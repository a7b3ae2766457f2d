package org.merit.report.figure;

import java.util.List;

/** A piece of SVG with its size in pixels. All text in the markup has been escaped. */
public record Drawing(double width, double height, String markup) {
    /** An {@code svg} element, fit for a page or a file, that screen readers know by the label. */
    public String element(String label) {
        String w = Canvas.number(width);
        String h = Canvas.number(height);
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"" + w
                + "\" height=\"" + h + "\" viewBox=\"0 0 " + w + " " + h + "\" role=\"img\" aria-label=\""
                + Canvas.escape(label) + "\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"12\">\n" + markup
                + "</svg>";
    }

    /** Sets drawings left to right, starting a new line where the width would be passed. */
    static Drawing flow(List<Drawing> parts, double maxWidth, double gap) {
        Canvas canvas = new Canvas();
        double x = 0;
        double y = 0;
        double right = 0;
        double bottom = 0;
        for (Drawing part : parts) {
            if (x > 0 && x + part.width > maxWidth) {
                x = 0;
                y = bottom + gap;
            }
            canvas.place(part, x, y);
            right = Math.max(right, x + part.width);
            bottom = Math.max(bottom, y + part.height);
            x += part.width + gap;
        }
        return canvas.drawing(right, bottom);
    }
}
