package org.merit.report.figure;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.core.result.HeatMap;
import org.merit.report.figure.Canvas.Anchor;

/** Draws a {@link HeatMap}: labelled cells, and a key to their colours. */
final class HeatMapDrawing {
    private static final int[] BELOW = {0xe8, 0x80, 0x3c};
    private static final int[] ABOVE = {0x4a, 0x9c, 0xd4};
    private static final double KEY_STEP = 44;

    private final Canvas canvas = new Canvas();
    private final HeatMap map;
    private final List<List<String>> rowNames;
    private final List<List<String>> columnNames;
    private final double left;
    private final double cellWidth;
    private final double cellHeight;

    private HeatMapDrawing(HeatMap map) {
        this.map = map;
        rowNames =
                map.rows().names().stream().map(name -> Canvas.wrap(name, 160)).toList();
        columnNames = map.columns().names().stream()
                .map(name -> Canvas.wrap(name, 64))
                .toList();
        left = 28 + rowNames.stream().mapToDouble(Canvas::widthOf).max().orElse(0);
        cellWidth = 10
                + Canvas.widthOf(Stream.of(
                                Stream.of("00000"),
                                columnNames.stream().flatMap(List::stream),
                                map.cells().stream().flatMap(List::stream).map(HeatMap.Cell::text))
                        .flatMap(texts -> texts)
                        .toList());
        cellHeight = 13 + heightOf(rowNames);
    }

    static Drawing draw(HeatMap map) {
        return new HeatMapDrawing(map).draw();
    }

    private static double heightOf(List<List<String>> labels) {
        return Canvas.LINE_HEIGHT
                * Math.max(1, labels.stream().mapToInt(List::size).max().orElse(0));
    }

    private Drawing draw() {
        double gridWidth = columnNames.size() * cellWidth;
        double keyWidth = map.shading().stops().size() * KEY_STEP
                + 8
                + Canvas.widthOf(List.of(map.shading().label()));
        double width = left + Math.max(gridWidth, keyWidth) + 4;
        double y = canvas.heading(map.title(), width) + 12;
        canvas.text(map.columns().heading(), left + gridWidth / 2, y, Anchor.MIDDLE, Canvas.INK);
        for (int column = 0; column < columnNames.size(); column++) {
            canvas.lines(
                    columnNames.get(column), left + (column + 0.5) * cellWidth, y + 18, Anchor.MIDDLE, Canvas.MUTED);
        }
        double top = y + 10 + heightOf(columnNames);
        for (int row = 0; row < rowNames.size(); row++) {
            drawRow(row, top + row * cellHeight);
        }
        double base = top + rowNames.size() * cellHeight;
        canvas.upright(List.of(map.rows().heading()), 12, (top + base) / 2);
        drawKey(base + 12);
        return canvas.drawing(width, base + 42);
    }

    private void drawRow(int row, double top) {
        List<String> name = rowNames.get(row);
        canvas.lines(
                name,
                left - 8,
                top + (cellHeight - name.size() * Canvas.LINE_HEIGHT) / 2 + 11,
                Anchor.END,
                Canvas.MUTED);
        for (int column = 0; column < columnNames.size(); column++) {
            HeatMap.Cell cell = map.cells().get(row).get(column);
            double x = left + column * cellWidth;
            box(x, top, cellWidth, cellHeight, cell.value());
            canvas.text(cell.text(), x + cellWidth / 2, top + cellHeight / 2 + 4, Anchor.MIDDLE, Canvas.INK);
        }
    }

    private void drawKey(double top) {
        double x = left;
        for (double stop : map.shading().stops()) {
            box(x, top, KEY_STEP, 11, stop);
            canvas.text(Numbers.rounded(stop, 2), x + KEY_STEP / 2, top + 25, Anchor.MIDDLE, Canvas.MUTED);
            x += KEY_STEP;
        }
        canvas.text(map.shading().label(), x + 8, top + 10, Anchor.START, Canvas.INK);
    }

    private void box(double x, double y, double width, double height, double value) {
        String fill = Double.isNaN(value) ? Canvas.GRID : colour(map.shading(), value);
        canvas.add(
                "rect",
                "x",
                x,
                "y",
                y,
                "width",
                width,
                "height",
                height,
                "fill",
                fill,
                "stroke",
                "#c9d0d8",
                "stroke-width",
                0.6);
    }

    /** Even the deepest colours are light enough for dark text. */
    static String colour(HeatMap.Shading shading, double value) {
        List<Double> stops = shading.stops();
        double position = 0;
        for (int i = 1; i < stops.size(); i++) {
            position += Math.max(0, Math.min(1, (value - stops.get(i - 1)) / (stops.get(i) - stops.get(i - 1))));
        }
        int neutral = stops.indexOf(shading.neutral());
        boolean below = position < neutral;
        double depth = Math.abs(position - neutral) / Math.max(1, below ? neutral : stops.size() - 1 - neutral);
        return Arrays.stream(below ? BELOW : ABOVE)
                .mapToObj(full -> String.format(Locale.ROOT, "%02x", Math.round(255 + depth * (full - 255))))
                .collect(Collectors.joining("", "#", ""));
    }
}
