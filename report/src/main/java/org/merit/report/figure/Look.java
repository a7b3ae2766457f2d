package org.merit.report.figure;

import java.util.List;

/** A series' colour and marker. The colours are Okabe and Ito's, which colour-blind readers can tell apart. */
record Look(String colour, String marker) {
    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222");

    /** Circle, square, triangle, diamond, inverted triangle and cross, as paths from their centres. */
    private static final List<String> MARKERS = List.of(
            "m-4,0a4,4 0 1 0 8,0a4,4 0 1 0 -8,0z",
            "m-3.5,-3.5h7v7h-7z",
            "m0,-5l4.7,8.2h-9.4z",
            "m0,-5l5,5l-5,5l-5,-5z",
            "m0,5l4.7,-8.2h-9.4z",
            "m-1.5,-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z");

    /** Seven colours and six markers give 42 different looks. */
    static Look number(int index) {
        return new Look(COLOURS.get(index % COLOURS.size()), MARKERS.get(index % MARKERS.size()));
    }

    void mark(Canvas canvas, double x, double y) {
        canvas.add("path", "d", "M" + Canvas.point(x, y) + marker, "fill", colour);
    }

    /** The series' entry in a legend: its marker, or a stroke if it is drawn without marks. */
    Drawing key(String name, boolean marked) {
        Canvas canvas = new Canvas();
        if (marked) {
            mark(canvas, 6, 9);
        } else {
            canvas.line(0, 9, 12, 9, colour, 2.2);
        }
        canvas.text(name, 16, 13, Canvas.Anchor.START, Canvas.INK);
        return canvas.drawing(22 + Canvas.widthOf(List.of(name)), 18);
    }
}
