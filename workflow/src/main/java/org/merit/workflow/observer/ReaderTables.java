package org.merit.workflow.observer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.merit.core.result.Chart;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.workflow.comparison.Contrast;
import org.merit.workflow.comparison.Prose;

/** Each reader's figures and differences. */
final class ReaderTables {
    private static final String FIXED = "The 95% intervals hold for that reader, over other cases.";

    private ReaderTables() {}

    static void addTo(Result.Builder result, List<Analysis> analyses) {
        Table.Builder figures = Table.withColumns("figure", "method", "reader", "estimate", "se", "lower", "upper");
        Table.Builder differences =
                Table.withColumns("figure", "first", "second", "reader", "estimate", "se", "lower", "upper", "p");
        for (Analysis one : analyses) {
            String name = one.figure().name();
            for (MrmcResult.ReaderFigure own : one.result().readerFigures()) {
                Interval at = own.interval();
                figures.row(name, own.method(), own.reader(), at.estimate(), at.se(), at.lower(), at.upper());
            }
            for (MrmcResult.ReaderDifference own : one.result().readerDifferences()) {
                boolean turned = own.first().equals(one.comparison().choice().reference());
                Interval at = turned ? Contrast.reversed(own.interval()) : own.interval();
                differences.row(
                        name,
                        turned ? own.second() : own.first(),
                        turned ? own.first() : own.second(),
                        own.reader(),
                        at.estimate(),
                        at.se(),
                        at.lower(),
                        at.upper(),
                        at.p());
            }
        }
        Analysis leading = analyses.get(0);
        if (leading.mostReaders() > 1 && leading.result().figures().size() > 1) {
            result.add(new Chart(
                    "readers",
                    "Readers and their mean",
                    "Each faint line or mark is one reader. Bars are the 95% intervals of the methods' figures.",
                    analyses.stream().map(ReaderTables::panel).toList()));
        }
        result.table("reader_figures", "Each reader's figure", FIXED, figures.build(), NamedTable.Shown.REPORT);
        Table pairs = differences.build();
        result.table(
                "reader_differences",
                "Each reader's difference",
                FIXED + " No p is adjusted.",
                pairs,
                pairs.rows().isEmpty() ? NamedTable.Shown.DATA : NamedTable.Shown.REPORT);
    }

    private static Chart.Panel panel(Analysis one) {
        List<MrmcResult.MethodFigure> means = one.result().figures();
        List<String> methods =
                means.stream().map(MrmcResult.MethodFigure::method).toList();
        Map<String, List<Plot.Point>> byReader = new LinkedHashMap<>();
        for (MrmcResult.ReaderFigure own : one.result().readerFigures()) {
            int at = methods.indexOf(own.method());
            if (at >= 0 && !methods.contains(own.reader() + " (" + own.method() + ")")) {
                byReader.computeIfAbsent(own.reader(), key -> new ArrayList<>())
                        .add(new Plot.Point(at, own.interval().estimate()));
            }
        }
        means.stream()
                .filter(MrmcResult.MethodFigure::algorithm)
                .forEach(algorithm -> byReader.remove(algorithm.method()));
        List<Plot.Series> series = new ArrayList<>();
        byReader.values()
                .forEach(points -> series.add(
                        new Plot.Series("", points.size() > 1 ? Plot.Style.FAINT_LINE : Plot.Style.SCATTER, points)));
        // A plot moves its series apart by their order, and the middle one stays on the ticks. Beside readers' marks,
        // the means stand aside.
        boolean lines = series.stream().anyMatch(own -> own.style() == Plot.Style.FAINT_LINE);
        series.add(
                lines ? series.size() / 2 : series.size(),
                new Plot.Series(
                        "",
                        Plot.Style.POINTS,
                        IntStream.range(0, means.size())
                                .mapToObj(i -> point(i, means.get(i).interval()))
                                .toList()));
        return new Plot(
                "",
                Plot.Axis.categories("Method", methods),
                Plot.Axis.linear(Prose.heading(one.figure().title())),
                series,
                null);
    }

    static Plot.Point point(double x, Interval at) {
        return new Plot.Point(x, at.estimate(), at.lower(), at.upper());
    }
}
