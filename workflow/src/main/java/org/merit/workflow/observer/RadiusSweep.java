package org.merit.workflow.observer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Chart;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.mrmc.MarginTest;
import org.merit.stats.study.PositionedStudy;
import org.merit.stats.study.ReaderStudy;
import org.merit.workflow.comparison.Comparison;
import org.merit.workflow.comparison.ComparisonReport;
import org.merit.workflow.comparison.Contrast;
import org.merit.workflow.comparison.Prose;

/**
 * Repeats an analysis at other acceptance radii, to show whether its conclusion hangs on the radius.
 *
 * @param others empty for radii from half the study's own to twice it
 */
record RadiusSweep(PositionedStudy marks, double radiusMm, List<Double> others) {
    static final int MOST_RADII = 50;

    /** Every radius to try, the study's own among them. */
    Set<Double> radii() {
        Set<Double> radii = new TreeSet<>(
                others.isEmpty()
                        ? Stream.of(0.5, 0.75, 1.5, 2.0)
                                .map(factor -> factor * radiusMm)
                                .toList()
                        : others);
        radii.add(radiusMm);
        return radii;
    }

    void addTo(
            Result.Builder result,
            List<Analysis> chosen,
            ObserverSettings settings,
            Workers workers,
            Progress progress) {
        Map<Double, List<Comparison>> byRadius = new TreeMap<>(Map.of(radiusMm, Analysis.comparisons(chosen)));
        for (double radius : radii()) {
            progress.update("Other radii", (byRadius.size() - 1.0) / radii().size());
            byRadius.computeIfAbsent(radius, key -> {
                ReaderStudy study = settings.figures().prepared(marks.scored(radius));
                return chosen.stream()
                        .map(one -> Analysis.of(study, one.figure(), settings, workers)
                                .comparison())
                        .toList();
            });
        }
        result.setting("radius_mm", radiusMm).setting("radii_mm", List.copyOf(byRadius.keySet()));
        Comparison leading = chosen.get(0).comparison();
        List<String> changed = byRadius.entrySet().stream()
                .filter(entry -> !conclusions(entry.getValue().get(0)).equals(conclusions(leading)))
                .map(entry -> Numbers.plain(entry.getKey()))
                .toList();
        String radius = "acceptance radius of " + Numbers.plain(radiusMm) + " mm";
        if (!changed.isEmpty()) {
            result.warning("The conclusion at the " + radius + " changes at " + Prose.some(changed)
                    + " mm. Report this, and keep the radius that was chosen before seeing the results.");
        }
        boolean holds =
                changed.isEmpty() && byRadius.size() > 1 && !leading.contrasts().isEmpty();
        result.answer("Marks were scored with an " + radius
                + (holds
                        ? "; the conclusion is the same at "
                                + Prose.some(byRadius.keySet().stream()
                                        .filter(other -> other != radiusMm)
                                        .map(Numbers::plain)
                                        .toList())
                                + " mm."
                        : "."));
        result.add(chart(byRadius, leading));
        result.table(
                "radius_figures",
                "Figures by radius",
                "",
                stacked(byRadius, ComparisonReport::figures),
                NamedTable.Shown.REPORT);
        result.table(
                "radius_differences",
                "Differences by radius",
                "",
                stacked(byRadius, ComparisonReport::differences),
                leading.contrasts().isEmpty() ? NamedTable.Shown.DATA : NamedTable.Shown.REPORT);
    }

    /** Of each leading pair: its verdict if there is a margin, and otherwise which method wins, if either does. */
    private static List<Object> conclusions(Comparison comparison) {
        List<Object> found = new ArrayList<>();
        for (Contrast pair : comparison.leading()) {
            MarginTest test = pair.margin();
            found.add(
                    test != null
                            ? List.of(test.verdict(), comparison.choice().equivalence() && test.equivalent())
                            : pair.isResolved() ? Math.signum(pair.interval().estimate()) : 0.0);
        }
        return found;
    }

    private static Chart chart(Map<Double, List<Comparison>> byRadius, Comparison leading) {
        Map<String, List<Plot.Point>> figures = new LinkedHashMap<>();
        Map<String, List<Plot.Point>> differences = new LinkedHashMap<>();
        byRadius.forEach((radius, found) -> {
            found.get(0)
                    .figures()
                    .forEach(own -> figures.computeIfAbsent(own.method(), key -> new ArrayList<>())
                            .add(ReaderTables.point(radius, own.interval())));
            found.get(0)
                    .leading()
                    .forEach(pair -> differences
                            .computeIfAbsent(pair.label(), key -> new ArrayList<>())
                            .add(ReaderTables.point(radius, pair.interval())));
        });
        List<Chart.Panel> panels = new ArrayList<>(List.of(plot(Prose.heading(leading.title()), figures, null)));
        if (!differences.isEmpty()) {
            panels.add(plot("Difference", differences, Plot.Reference.level(0)));
        }
        return new Chart(
                "radius",
                "How the result moves with the acceptance radius",
                "The same marks, scored again at each radius, with 95% intervals.",
                panels);
    }

    private static Plot plot(String label, Map<String, List<Plot.Point>> lines, Plot.@Nullable Reference reference) {
        List<Plot.Series> series = lines.entrySet().stream()
                .map(line -> new Plot.Series(line.getKey(), Plot.Style.JOINED, line.getValue()))
                .toList();
        return new Plot("", Plot.Axis.linear("Acceptance radius (mm)"), Plot.Axis.linear(label), series, reference);
    }

    private static Table stacked(Map<Double, List<Comparison>> byRadius, Function<List<Comparison>, Table> tableOf) {
        List<String> columns = new ArrayList<>();
        List<List<@Nullable Object>> rows = new ArrayList<>();
        byRadius.forEach((radius, found) -> {
            Table table = tableOf.apply(found);
            if (columns.isEmpty()) {
                columns.add("radius_mm");
                columns.addAll(table.columns());
            }
            for (List<@Nullable Object> row : table.rows()) {
                List<@Nullable Object> longer = new ArrayList<>(row);
                longer.add(0, radius);
                rows.add(longer);
            }
        });
        return new Table(columns, rows);
    }
}
