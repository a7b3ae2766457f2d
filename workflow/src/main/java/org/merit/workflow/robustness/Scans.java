package org.merit.workflow.robustness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.table.InputTable;
import org.merit.measure.radiomics.Radiomics;
import org.merit.measure.robustness.Insert;
import org.merit.measure.robustness.Matching;
import org.merit.workflow.Cohort;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.lesion.OutlinePicture;

/** Gets the features of tables of images, and keeps the record of the regions that Merit placed. */
final class Scans {
    private static final int MOST_PICTURES = 8;
    private static final double MOST_BACKGROUND_CHANGE = 0.1;

    private final RobustnessOptions options;
    private final Result.Builder result;
    private final Table.Builder regions = Table.withColumns(
            "protocol",
            "method",
            "case",
            "replicate",
            "label",
            "volume_ml",
            "x_mm",
            "y_mm",
            "z_mm",
            "background",
            "threshold");
    private final Table.Builder failures = Table.withColumns("table", "case", "row", "reason");
    private final Map<List<Object>, OutlinePicture> pictures = new LinkedHashMap<>();
    private final List<Reading> all = new ArrayList<>();

    Scans(RobustnessOptions options, Result.Builder result) {
        this.options = options;
        this.result = result;
    }

    /** A patient's scan that fails is left out. A phantom's stops the analysis, since each carries much of the verdict. */
    List<Reading> read(Design design, Workers workers, Progress progress) {
        InputTable table = design.table();
        Cohort.Outcome<Examination.Findings> outcome = Cohort.withRepeats(table, options.images())
                .run(
                        workers,
                        progress,
                        (subject, row, threads) ->
                                Examination.of(subject, design.rows().get(row), options, threads));
        outcome.warnings().forEach(result::warning);
        Map<Integer, Design.Row> byLine =
                design.rows().stream().collect(Collectors.toMap(Design.Row::line, row -> row));
        Set<List<Object>> read = new HashSet<>();
        outcome.done()
                .forEach(done -> done.value()
                        .readings()
                        .forEach(one ->
                                read.add(List.of(one.protocol(), one.row().method()))));
        for (Cohort.Failure failure : outcome.failed()) {
            Design.Row row = Objects.requireNonNull(byLine.get(failure.row()));
            if (row.protocols().stream()
                    .anyMatch(protocol -> protocol.isPhantom() || !read.contains(List.of(protocol, row.method())))) {
                throw table.fault("row " + failure.row() + ", case '" + failure.id() + "': " + failure.reason());
            }
            failures.row(table.file().toString(), failure.id(), failure.row(), failure.reason());
        }
        outcome.failed().stream()
                .findFirst()
                .ifPresent(first -> result.warning(
                        table.file() + ": " + Prose.count(outcome.failed().size(), "row")
                                + " gave no features, as the table failed_cases lists. Row " + first.row() + ": "
                                + first.reason()));
        List<Examination.Findings> found =
                outcome.done().stream().map(Cohort.Done::value).toList();
        Map<String, List<Examination.Findings>> inserts = found.stream()
                .filter(one -> !one.parts().isEmpty())
                .collect(Collectors.groupingBy(one -> one.row().method(), LinkedHashMap::new, Collectors.toList()));
        inserts.values().forEach(this::compare);
        List<Reading> readings = new ArrayList<>();
        for (Examination.Findings one : found) {
            one.inputs().forEach(result::input);
            one.warnings().forEach(result::warning);
            one.pictures()
                    .forEach(picture -> pictures.putIfAbsent(
                            List.of(one.row().protocols(), one.row().method()), picture));
            readings.addAll(labelled(one, inserts.getOrDefault(one.row().method(), List.of())));
        }
        all.addAll(readings);
        return readings;
    }

    /** Numbers the parts of an insert as in the scan with the fewest, and leaves out those which that scan lacks. */
    private List<Reading> labelled(Examination.Findings scan, List<Examination.Findings> inserts) {
        List<Reading> readings = new ArrayList<>(scan.readings());
        scan.places().stream()
                .filter(place -> place.protocol() == Protocol.VOLUME)
                .forEach(place -> add(scan.row(), place, place.label()));
        if (!scan.parts().isEmpty()) {
            List<Reading> parts = readings.stream()
                    .filter(one -> one.protocol() == Protocol.REPEATABILITY)
                    .toList();
            readings.removeAll(parts);
            List<Examination.Place> places = scan.places().stream()
                    .filter(place -> place.protocol() == Protocol.REPEATABILITY)
                    .toList();
            int[] match = Matching.of(
                    Collections.min(
                                    inserts,
                                    Comparator.comparingInt(one -> one.parts().size()))
                            .parts(),
                    scan.parts());
            for (int part = 0; part < match.length; part++) {
                String label = match.length == 1 ? "insert" : "part " + (part + 1);
                readings.add(parts.get(match[part]).labelled(label));
                add(scan.row(), places.get(match[part]), label);
            }
        }
        return readings;
    }

    private void compare(List<Examination.Findings> scans) {
        String what = Sample.describe(Protocol.REPEATABILITY, scans.get(0).row().method());
        if (scans.stream().map(scan -> scan.parts().size()).distinct().count() > 1) {
            result.warning(
                    "For " + what + ", the insert falls into "
                            + Prose.list(scans.stream()
                                    .map(scan -> String.valueOf(scan.parts().size()))
                                    .toList())
                            + " parts in the scans. Only as many as all have are matched and judged: check them in the table regions, or name masks.");
        }
        DoubleSummaryStatistics backgrounds = scans.stream()
                .flatMap(scan -> scan.places().stream())
                .mapToDouble(Examination.Place::background)
                .filter(Double::isFinite)
                .summaryStatistics();
        if (backgrounds.getMax() > (1 + MOST_BACKGROUND_CHANGE) * backgrounds.getMin()) {
            result.warning(
                    "For " + what + ", the background runs from " + Numbers.rounded(backgrounds.getMin(), 3) + " to "
                            + Numbers.rounded(backgrounds.getMax(), 3)
                            + " over the scans, which counts against every intensity feature. Correct all scans for decay to one time, or use SUV.");
        }
    }

    private void add(Design.Row row, Examination.Place place, String label) {
        Vec3 centre = place.centre();
        regions.row(
                place.protocol().text(),
                row.method(),
                row.id(),
                row.replicate(),
                label,
                place.volumeMl(),
                centre.x(),
                centre.y(),
                centre.z(),
                place.background(),
                Insert.RATIO * place.background());
    }

    /** Adds the regions, their pictures and every value that was computed. */
    void report() {
        result.section("Regions");
        List<OutlinePicture> shown =
                pictures.values().stream().limit(MOST_PICTURES).toList();
        IntStream.range(0, shown.size()).forEach(at -> result.add(shown.get(at).numbered(at + 1)));
        result.table(
                "regions",
                "Regions that Merit placed",
                "Centres are in LPS millimetres.",
                regions.build(),
                NamedTable.Shown.DATA);
        Table failed = failures.build();
        result.table(
                "failed_cases",
                "Cases left out",
                "Each row that gave no features, and why.",
                failed,
                failed.rows().isEmpty() ? NamedTable.Shown.DATA : NamedTable.Shown.REPORT);
        Table.Builder values = Table.withColumns(Stream.concat(
                        Stream.of("protocol", "method", "case", "patient", "replicate", "scanner", "label", "copy"),
                        Radiomics.tags(options.recipe().settings()).stream())
                .toArray(String[]::new));
        for (Reading one : all) {
            Design.Row row = one.row();
            values.row(Stream.<Object>concat(
                            Stream.of(
                                    one.protocol().text(),
                                    row.method(),
                                    row.id(),
                                    row.patient(),
                                    row.replicate(),
                                    row.scanner(),
                                    one.label(),
                                    one.copy()),
                            Arrays.stream(one.values()).boxed())
                    .toArray());
        }
        result.table("features", "Features", "The values behind every verdict.", values.build(), NamedTable.Shown.DATA);
    }
}
