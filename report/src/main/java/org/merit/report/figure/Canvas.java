package org.merit.report.figure;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.merit.report.text.PlainText;

/** Collects SVG elements, escaping every text and attribute. */
final class Canvas {
    static final String INK = "#1c2430";
    static final String MUTED = "#566170";
    static final String GRID = "#e4e8ed";
    static final String DASHES = "4 3";
    static final double LINE_HEIGHT = 14;

    /** A generous mean for 12-pixel sans-serif text. */
    private static final double LETTER_WIDTH = 6.4;

    private final StringBuilder svg = new StringBuilder();

    /** Which point of a text stands at its position. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }

    /** An empty element. Attributes alternate between name and value. */
    void add(String tag, Object... attributes) {
        start(tag, attributes).append("/>\n");
    }

    /** An element around whatever {@code content} draws. */
    void nest(String tag, Runnable content, Object... attributes) {
        start(tag, attributes).append(">\n");
        content.run();
        svg.append("</").append(tag).append(">\n");
    }

    void line(double x1, double y1, double x2, double y2, String colour, double thickness) {
        add("line", "x1", x1, "y1", y1, "x2", x2, "y2", y2, "stroke", colour, "stroke-width", thickness);
    }

    /** Text whose baseline is at {@code y}. */
    void text(String text, double x, double y, Anchor anchor, String colour) {
        start("text", "x", x, "y", y, "text-anchor", anchor.name().toLowerCase(Locale.ROOT), "fill", colour)
                .append('>')
                .append(escape(text))
                .append("</text>\n");
    }

    /** Lines of text, the first with its baseline at {@code y}. */
    void lines(List<String> lines, double x, double y, Anchor anchor, String colour) {
        for (int i = 0; i < lines.size(); i++) {
            text(lines.get(i), x, y + i * LINE_HEIGHT, anchor, colour);
        }
    }

    /** Lines that read upwards, centred on {@code y}. */
    void upright(List<String> lines, double x, double y) {
        nest(
                "g",
                () -> lines(lines, 0, 0, Anchor.MIDDLE, INK),
                "transform",
                "translate(" + point(x, y) + ") rotate(-90)");
    }

    /** Draws a bold heading at the top left, and gives its height, which is 0 if it is empty. */
    double heading(String text, double width) {
        List<String> lines = wrap(text, width * 0.9);
        nest("g", () -> lines(lines, 0, 13, Anchor.START, INK), "font-weight", "bold", "font-size", 13);
        return lines.isEmpty() ? 0 : lines.size() * LINE_HEIGHT + 6;
    }

    void place(Drawing drawing, double x, double y) {
        nest("g", () -> svg.append(drawing.markup()), "transform", "translate(" + point(x, y) + ")");
    }

    Drawing drawing(double width, double height) {
        return new Drawing(width, height, svg.toString());
    }

    /** Breaks text into lines that fit a width in pixels. */
    static List<String> wrap(String text, double width) {
        return text.isBlank() ? List.of() : PlainText.wrap(text, (int) (width / LETTER_WIDTH));
    }

    static double widthOf(List<String> lines) {
        return lines.stream()
                .mapToDouble(
                        line -> line.chars().mapToDouble(Canvas::letterWidth).sum())
                .max()
                .orElse(0);
    }

    /** About what Helvetica needs at 12 pixels, and rather more than less. */
    private static double letterWidth(int letter) {
        if ("fijlrtI .,:;()-/".indexOf(letter) >= 0) {
            return 3.8;
        }
        boolean ideograph = letter >= 0x2E80;
        if (ideograph || "mwMW%@".indexOf(letter) >= 0) {
            return ideograph ? 12 : 10.6;
        }
        return Character.isUpperCase(letter) ? 8.8 : 6.8;
    }

    static String point(double x, double y) {
        return number(x) + "," + number(y);
    }

    static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    static String escape(String text) {
        return PlainText.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private StringBuilder start(String tag, Object... attributes) {
        svg.append('<').append(tag);
        for (int i = 0; i < attributes.length; i += 2) {
            String value = attributes[i + 1] instanceof Number number
                    ? number(number.doubleValue())
                    : escape(attributes[i + 1].toString());
            svg.append(' ').append(attributes[i]).append("=\"").append(value).append('"');
        }
        return svg;
    }
}
