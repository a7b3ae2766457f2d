package org.merit.workflow.robustness;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.merit.core.result.Chart;
import org.merit.core.result.Forest;
import org.merit.core.result.HeatMap;
import org.merit.core.result.Plot;
import org.merit.measure.robustness.Cylinder;
import org.merit.workflow.comparison.Prose;

/** Charts whose size does not grow with the number of features. */
final class Charts {
    private static final int MOST_ROWS = 12;
    private static final int MOST_CURVES = 400;
    private static final double LEAST_SHOWN = 0.001;

    private Charts() {}

    static Chart families(List<Screen> screens) {
        List<String> families = screens.get(0).entries().stream()
                .map(entry -> Tags.family(entry.feature()))
                .distinct()
                .toList();
        List<List<HeatMap.Cell>> cells = families.stream()
                .map(family ->
                        screens.stream().map(screen -> cell(screen, family)).toList())
                .toList();
        return new Chart(
                "kept-by-family",
                "Features kept",
                "How many of each family pass every protocol.",
                List.of(new HeatMap(
                        "",
                        new HeatMap.Labels("Family", families),
                        new HeatMap.Labels(
                                "Method",
                                screens.stream()
                                        .map(screen -> name(screen.method()))
                                        .toList()),
                        cells,
                        new HeatMap.Shading("Share kept", List.of(0.0, 0.5, 1.0), 0.5))));
    }

    private static HeatMap.Cell cell(Screen screen, String family) {
        List<Screen.Entry> entries = screen.entries().stream()
                .filter(entry -> Tags.family(entry.feature()).equals(family))
                .toList();
        long kept = entries.stream().filter(Screen.Entry::keep).count();
        return new HeatMap.Cell(kept / (double) entries.size(), kept + " of " + entries.size());
    }

    /** Every feature's figure in order, which shows what another limit would keep. */
    static Chart ranked(Protocol protocol, List<Tested> tests) {
        boolean low = protocol.isPhantom();
        List<Plot.Series> series = tests.stream()
                .map(test -> {
                    double[] sorted = test.figures().values().stream()
                            .mapToDouble(figure -> low ? 100 * Math.max(LEAST_SHOWN, figure.value()) : -figure.value())
                            .sorted()
                            .toArray();
                    return new Plot.Series(
                            name(test.method()),
                            Plot.Style.LINE,
                            IntStream.range(0, sorted.length)
                                    .mapToObj(at -> new Plot.Point(at + 1, low ? sorted[at] : -sorted[at]))
                                    .toList());
                })
                .toList();
        String label = Prose.heading(protocol.figureTitle());
        return new Chart(
                protocol.text() + "-ranked",
                label + " of every feature",
                "From the most robust feature to the least. The dashed line is the limit."
                        + (low ? " Values under 0.1% are drawn at 0.1%." : ""),
                List.of(new Plot(
                        "",
                        Plot.Axis.fromZero("Features"),
                        low ? Plot.Axis.log(label + ", %") : Plot.Axis.linear(label),
                        series,
                        Plot.Reference.level((low ? 100 : 1) * tests.get(0).limit()))));
    }

    /** Features whose verdict more data could turn, by name and with their intervals. */
    static Optional<Chart> borderline(Protocol protocol, List<Tested> tests) {
        double scale = protocol.isPhantom() ? 100 : 1;
        String label = Prose.heading(protocol.figureTitle()) + (protocol.isPhantom() ? ", %" : "");
        List<Chart.Panel> panels = new ArrayList<>();
        for (Tested test : tests) {
            List<Finding> all = test.findings().values().stream()
                    .filter(finding -> finding.isBorderline(test.limit()))
                    .sorted(Comparator.comparingDouble(
                            finding -> finding.deciding().value()))
                    .toList();
            int shown = Math.min(MOST_ROWS, all.size());
            List<Forest.Row> rows = IntStream.range(0, shown)
                    .mapToObj(at -> all.get(at * all.size() / shown))
                    .map(finding -> new Forest.Row(
                            finding.feature(),
                            scale * finding.deciding().value(),
                            scale * finding.deciding().lower(),
                            scale * finding.deciding().upper()))
                    .toList();
            if (!rows.isEmpty()) {
                panels.add(new Forest(test.method(), label, rows, scale * test.limit()));
            }
        }
        return panels.isEmpty()
                ? Optional.empty()
                : Optional.of(new Chart(
                        protocol.text() + "-borderline",
                        "Borderline features",
                        "Their 95% intervals hold the limit, which is dashed. Up to " + MOST_ROWS
                                + " are shown, evenly spread.",
                        panels));
    }

    static Chart profiles(List<Tested> tests) {
        return new Chart(
                "volume-profiles",
                "Features against volume",
                "Each line is a feature over its value at 1,000 ml, where that ratio lies between 0.1 and 10. Only the spheres above 30 ml are judged.",
                tests.stream().<Chart.Panel>map(Charts::profile).toList());
    }

    private static Plot profile(Tested test) {
        List<Plot.Series> curves = new ArrayList<>();
        List<String> features = test.sample().features();
        int step = (features.size() + MOST_CURVES - 1) / MOST_CURVES;
        for (int feature = 0; feature < features.size(); feature += step) {
            Finding finding = Objects.requireNonNull(test.findings().get(features.get(feature)));
            if (finding.deciding().isDefined()) {
                double[] values = Rules.profile(test.sample().feature(feature));
                curves.add(new Plot.Series(
                        finding.outcome().keeps() ? "passes" : "fails",
                        Plot.Style.FAINT_LINE,
                        IntStream.range(0, values.length)
                                .mapToObj(at -> new Plot.Point(
                                        Cylinder.VOLUMES_ML.get(at), values[at] / values[values.length - 1]))
                                .filter(point -> point.y() >= 0.1 && point.y() <= 10)
                                .toList()));
            }
        }
        // Those that pass lie close together, and go on top. The empty series gives them the first colour, as in the
        // map.
        curves.sort(Comparator.comparing(Plot.Series::name));
        curves.add(0, new Plot.Series("passes", Plot.Style.FAINT_LINE, List.of()));
        return new Plot(
                test.method(),
                Plot.Axis.log("Volume, ml"),
                Plot.Axis.log("Relative value"),
                curves,
                Plot.Reference.level(1));
    }

    static String name(String method) {
        return method.isEmpty() ? "all" : method;
    }
}
