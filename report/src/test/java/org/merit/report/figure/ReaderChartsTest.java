package org.merit.report.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.HeatMap;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.report.text.PlainText;
import org.merit.report.text.ReadableTable;

class ReaderChartsTest {
    private static final HeatMap.Shading SHADING = new HeatMap.Shading("p", List.of(0.0, 0.25, 1.0), 0.25);

    @ParameterizedTest
    @CsvSource({"0.25,#ffffff", "0,#e8803c", "-3,#e8803c", "1,#4a9cd4", "0.625,#a5ceea"})
    void shadesRunFromWhiteToEitherEnd(double value, String colour) {
        assertEquals(colour, HeatMapDrawing.colour(SHADING, value));
    }

    @Test
    void aHeatMapMirrorsPairsAndEscapesText() {
        HeatMap map = HeatMap.symmetric(
                "",
                new HeatMap.Labels("Reader", List.of("<a>", "b")),
                Map.of(List.of("b", "<a>"), new HeatMap.Cell(0, "<0.001")),
                SHADING);
        assertThat(drawn(map))
                .containsSubsequence("&lt;0.001", "&lt;0.001")
                .contains("&lt;a&gt;")
                .doesNotContain("<a>", "NaN");
    }

    @Test
    void aCurveSpansASquareAboveItsFaintLines() {
        List<Plot.Point> diagonal = List.of(new Plot.Point(0, 0), new Plot.Point(1, 1));
        String svg = drawn(new Plot(
                "",
                Plot.Axis.unit("FPF"),
                Plot.Axis.unit("TPF"),
                List.of(
                        new Plot.Series("a", Plot.Style.LINE, diagonal),
                        new Plot.Series("a", Plot.Style.FAINT_LINE, diagonal)),
                null));
        double[] ends = Pattern.compile("[ ,]")
                .splitAsStream(svg.replaceFirst("(?s).*?points=\"([^\"]*)\".*", "$1"))
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertEquals(ends[2] - ends[0], ends[1] - ends[3], 0.02);
        assertThat(svg)
                .containsSubsequence("stroke-opacity", "stroke-width=\"2.2\"")
                .doesNotContain("<path");
    }

    @Test
    void aMarginWidensTheAxis() {
        assertThat(drawn(new Forest("", "", List.of(new Forest.Row("a", 0.01, 0, 0.02)), 0, List.of(-0.1))))
                .contains(">margin<", "\u22120.1<");
    }

    @Test
    void pValuesAndDegreesOfFreedomReadWell() {
        Table table =
                Table.withColumns("p", "df").row(1e-30, 15.26).row(0.04996, 4).build();
        assertThat(ReadableTable.of(table, 2).columns())
                .containsExactly(
                        new ReadableTable.Column("p", true, List.of("<0.001", "0.0499")),
                        new ReadableTable.Column("df", true, List.of("15.3", "4")));
        assertThat(PlainText.wrap("it was p < 0.001 here", 10)).containsExactly("it was", "p < 0.001", "here");
    }

    private static String drawn(Chart.Panel panel) {
        Chart chart = new Chart("chart", "", "", List.of(panel));
        return Figure.of(Result.builder("", "").add(chart).build())
                .values()
                .iterator()
                .next()
                .panels()
                .get(0)
                .markup();
    }
}
