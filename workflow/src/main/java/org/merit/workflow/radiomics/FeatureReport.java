package org.merit.workflow.radiomics;

import static org.merit.workflow.comparison.Prose.count;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.measure.shape.Quantiles;
import org.merit.workflow.Cohort;

/** The tables of {@code radiomics}. The wide ones are data only; people get a row for each region or feature. */
final class FeatureReport {
    private static final List<String> HEADLINES = List.of("stat_mean", "stat_max", "ih_entropy", "morph_sphericity");

    private final List<String> tags;
    private final List<Line> lines = new ArrayList<>();
    private final int images;

    private record Line(Cohort.Case subject, CaseFeatures.Region region) {}

    FeatureReport(List<String> tags, List<Cohort.Done<CaseFeatures>> cases) {
        this.tags = tags;
        images = cases.size();
        cases.forEach(one -> one.value().regions().forEach(region -> lines.add(new Line(one.subject(), region))));
    }

    int regions() {
        return lines.size();
    }

    void addTo(Result.Builder result, String settings, boolean diagnosed) {
        result.answer("Computed " + count(tags.size(), "feature") + " of " + count(lines.size(), "region") + " in "
                + count(images, "image") + ", with " + settings + ".");
        Table undefined = undefined();
        int missing = undefined.rows().size();
        if (missing > 0) {
            result.answer(count(missing, "value") + (missing == 1 ? " is" : " are") + " undefined, and left empty.");
        }
        result.answer("The table features, which --json and --out give, has them all.");
        result.table(
                        "overview",
                        "Regions",
                        "Voxels and volume are those of the mask as given. Entropy is that of the histogram.",
                        overview(),
                        Shown.SUMMARY)
                .table("features", "Features", "A row for each region, a column for each tag.", features(), Shown.DATA)
                .table("undefined", "Undefined values", "Why each empty cell is empty.", undefined, Shown.DATA)
                .table(
                        "undefined_reasons",
                        "Undefined features",
                        "The table undefined lists each one.",
                        reasons(),
                        missing == 0 ? Shown.DATA : Shown.SUMMARY)
                .table(
                        "by_feature",
                        "Each feature",
                        lines.size() == 1 ? "By IBSI's tag." : "Over the regions in which it is defined.",
                        lines.size() == 1 ? values() : spreads(),
                        Shown.REPORT);
        if (diagnosed) {
            result.table(
                    "diagnostics",
                    "Diagnostics",
                    "IBSI's sizes, counts and intensities at first, after resampling and after re-segmentation.",
                    diagnostics(),
                    Shown.REPORT);
        }
    }

    private Table overview() {
        List<String> shown = HEADLINES.stream().filter(tags::contains).toList();
        Table.Builder table = columns(
                List.of("case", "label", "voxels", "volume_ml"),
                shown.stream().map(tag -> tag.substring(tag.indexOf('_') + 1)).toList());
        for (Line line : lines) {
            CaseFeatures.Region region = line.region();
            List<Object> cells =
                    new ArrayList<>(List.of(line.subject().id(), region.label(), region.voxels(), region.volumeMl()));
            shown.forEach(tag -> cells.add(region.values()[tags.indexOf(tag)]));
            table.row(cells.toArray());
        }
        return table.build();
    }

    private Table features() {
        List<String> own = Stream.concat(Stream.of("case", "label"), tags.stream())
                .map(tag -> tag.toLowerCase(Locale.ROOT))
                .toList();
        List<String> leading = new ArrayList<>(List.of("case", "label"));
        lines.stream()
                .limit(1)
                .map(Line::subject)
                .forEach(first ->
                        first.passed().keySet().forEach(heading -> leading.add(first.headingAmong(heading, own))));
        Table.Builder table = columns(leading, tags);
        for (Line line : lines) {
            List<Object> cells =
                    new ArrayList<>(List.of(line.subject().id(), line.region().label()));
            cells.addAll(line.subject().passed().values());
            Arrays.stream(line.region().values()).forEach(cells::add);
            table.row(cells.toArray());
        }
        return table.build();
    }

    private Table undefined() {
        Table.Builder table = Table.withColumns("case", "label", "feature", "reason");
        for (Line line : lines) {
            line.region()
                    .reasons()
                    .forEach((tag, reason) ->
                            table.row(line.subject().id(), line.region().label(), tag, reason));
        }
        return table.build();
    }

    private Table reasons() {
        Map<String, Set<String>> features = new LinkedHashMap<>();
        Map<String, Integer> regions = new LinkedHashMap<>();
        for (Line line : lines) {
            Map<String, String> reasons = line.region().reasons();
            reasons.forEach((tag, reason) -> features.computeIfAbsent(reason, unused -> new LinkedHashSet<>())
                    .add(tag));
            Set.copyOf(reasons.values()).forEach(reason -> regions.merge(reason, 1, Integer::sum));
        }
        Table.Builder table = Table.withColumns("reason", "regions", "features", "such_as");
        features.forEach((reason, lost) -> table.row(
                reason, regions.get(reason), lost.size(), lost.iterator().next()));
        return table.build();
    }

    private Table values() {
        Table.Builder table = Table.withColumns("feature", "value");
        for (int i = 0; i < tags.size(); i++) {
            table.row(tags.get(i), lines.get(0).region().values()[i]);
        }
        return table.build();
    }

    private Table spreads() {
        Table.Builder table = Table.withColumns("feature", "regions", "min", "median", "max");
        for (int i = 0; i < tags.size(); i++) {
            int column = i;
            double[] sorted = lines.stream()
                    .mapToDouble(line -> line.region().values()[column])
                    .filter(Double::isFinite)
                    .sorted()
                    .toArray();
            @Nullable Object[] cells = {tags.get(i), sorted.length, null, null, null};
            if (sorted.length > 0) {
                cells[2] = sorted[0];
                cells[3] = Quantiles.median(sorted);
                cells[4] = sorted[sorted.length - 1];
            }
            table.row(cells);
        }
        return table.build();
    }

    private Table diagnostics() {
        Table.Builder table = Table.withColumns("case", "label", "tag", "value");
        for (Line line : lines) {
            line.region()
                    .diagnostics()
                    .forEach(row -> table.row(line.subject().id(), line.region().label(), row.tag(), row.value()));
        }
        return table.build();
    }

    private static Table.Builder columns(List<String> first, List<String> then) {
        return Table.withColumns(Stream.concat(first.stream(), then.stream()).toArray(String[]::new));
    }
}
