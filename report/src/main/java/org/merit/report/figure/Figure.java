package org.merit.report.figure;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.merit.core.result.Block;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.HeatMap;
import org.merit.core.result.Picture;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;

/** A chart or picture, drawn. Its parts stay separate, so that a narrow page can set them one below another. */
public record Figure(String name, String title, String caption, List<Drawing> legend, List<Drawing> panels) {
    /** The width of a row of panels, in pixels. */
    static final double WIDTH = 920;

    private static final double GAP = 16;

    /** Every chart and picture of a result. */
    public static Map<Block, Figure> of(Result result) {
        List<String> series = result.all(Chart.class).stream()
                .flatMap(Figure::seriesNames)
                .distinct()
                .toList();
        Map<Block, Figure> figures = new LinkedHashMap<>();
        for (Chart chart : result.all(Chart.class)) {
            figures.put(chart, of(chart, name -> Look.number(series.indexOf(name))));
        }
        for (Picture picture : result.all(Picture.class)) {
            figures.put(
                    picture,
                    new Figure(
                            picture.name(),
                            picture.title(),
                            picture.caption(),
                            List.of(),
                            List.of(PictureDrawing.draw(picture))));
        }
        return figures;
    }

    private static Figure of(Chart chart, Function<String, Look> looks) {
        int count = chart.panels().size();
        boolean three = count % 3 == 0 || count == 5;
        boolean plots = chart.panels().stream().allMatch(Plot.class::isInstance);
        double alone = PlotDrawing.isSquare(chart.panels().get(0)) ? 460 : 600;
        double width = count == 1 ? alone : three && plots ? (WIDTH - 2 * GAP) / 3 : (WIDTH - GAP) / 2;
        List<Drawing> panels = chart.panels().stream()
                .map(panel -> panel instanceof Plot plot
                        ? PlotDrawing.draw(plot, chart, width, looks)
                        : panel instanceof HeatMap map
                                ? HeatMapDrawing.draw(map)
                                : ForestDrawing.draw((Forest) panel, width))
                .toList();
        List<Drawing> legend = seriesNames(chart)
                .distinct()
                .filter(name -> !name.isEmpty())
                .map(name -> looks.apply(name).key(name, isMarked(chart, name)))
                .toList();
        return new Figure(chart.name(), chart.title(), chart.caption(), legend, panels);
    }

    private static boolean isMarked(Chart chart, String name) {
        return series(chart)
                .anyMatch(series -> series.name().equals(name)
                        && series.style() != Plot.Style.LINE
                        && series.style() != Plot.Style.FAINT_LINE);
    }

    private static Stream<String> seriesNames(Chart chart) {
        return series(chart).map(Plot.Series::name);
    }

    private static Stream<Plot.Series> series(Chart chart) {
        return chart.panels().stream()
                .flatMap(panel -> panel instanceof Plot plot ? plot.series().stream() : Stream.empty());
    }

    /** An SVG file of the title, legend and panels, on white. */
    public String file() {
        Drawing body = Drawing.flow(panels, WIDTH, GAP);
        double width = Math.max(body.width(), 400);
        Drawing keys = Drawing.flow(legend, width, 4);
        Canvas content = new Canvas();
        double y = content.heading(title, width);
        content.place(keys, 0, y);
        y += keys.height() + 6;
        content.place(body, 0, y);
        Canvas sheet = new Canvas();
        sheet.add("rect", "width", "100%", "height", "100%", "fill", "#fff");
        sheet.place(content.drawing(width, y + body.height()), GAP, GAP);
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                + sheet.drawing(width + 2 * GAP, y + body.height() + 2 * GAP).element(title) + "\n";
    }
}
