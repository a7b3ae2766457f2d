package org.merit.trial.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.measure.Site;
import org.merit.trial.run.LesionFeatures;
import org.merit.trial.run.LesionFeatures.Values;
import org.merit.trial.run.Outcome;
import org.merit.trial.run.PatientOutcome;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Study;

/** Each lesion's radiomic features, in the form that the commands for feature tables read. */
final class FeatureTables {
    private final List<String> tags;
    private final Table.Builder measured;
    private final Table.Builder truths;
    private final Map<String, Map<String, int[]>> undefined = new TreeMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private long outlines;
    private long empty;
    private long limited;

    FeatureTables(Study study, Outcome outcome) {
        tags = study.radiomics().tags();
        measured = columns("case", "label", "method", "true_counts", "replicate");
        truths = columns("case", "label", "method");
        for (PatientOutcome patient : outcome.patients()) {
            for (int lesion = 0; lesion < patient.truth().lesions().size(); lesion++) {
                String label = patient.truth().lesions().get(lesion).id();
                for (Arm arm : study.arms()) {
                    String method = study.protocol().doses().size() > 1 ? arm.label() : arm.method();
                    List<LesionFeatures> scans = patient.features(arm, lesion);
                    add(truths, scans.get(0).truth(), 1, patient.id(), label, method);
                    double counts = outcome.trueCounts(arm.dose());
                    for (int i = 0; i < scans.size(); i++) {
                        add(measured, scans.get(i).measured(), 0, patient.id(), label, method, counts, i + 1);
                        count(scans.get(i).measured());
                    }
                }
            }
        }
    }

    private void count(Values values) {
        warnings.addAll(values.warnings());
        outlines++;
        empty += values.reasons().size() == tags.size() ? 1 : 0;
        limited += values.reachedLimit() ? 1 : 0;
    }

    private Table.Builder columns(String... keys) {
        return Table.withColumns(Stream.concat(Stream.of(keys), tags.stream()).toArray(String[]::new));
    }

    /** Undefined values are counted at {@code side}: 0 for images and 1 for the truth. */
    private void add(Table.Builder table, Values values, int side, Object... keys) {
        List<Object> cells = new ArrayList<>(List.of(keys));
        Arrays.stream(values.values()).forEach(cells::add);
        table.row(cells.toArray());
        values.reasons()
                .forEach((tag, reason) -> undefined.computeIfAbsent(tag, unused -> new TreeMap<>())
                        .computeIfAbsent(reason, unused -> new int[2])[side]++);
    }

    void addTo(Result.Builder result) {
        warnings.forEach(text -> result.warning("Radiomics, in some lesions: " + text));
        String ofAll = " of " + Words.count(outlines, "outline") + " for radiomics";
        if (empty > 0) {
            result.warning(
                    empty + ofAll
                            + " gave no feature and are left out of the figures, which may flatter the arms that lose them. The table undefined_features says why.");
        }
        if (limited > 0) {
            result.warning(limited + ofAll + " ran into the surroundings and were stopped "
                    + Numbers.plain(Site.SEARCH_MARGIN_MM) + " mm from the lesion, which flatters this segmentation.");
        }
        Table.Builder reasons = Table.withColumns("feature", "reason", "measured_values", "true_values");
        for (String tag : tags) {
            undefined
                    .getOrDefault(tag, Map.of())
                    .forEach((reason, counts) -> reasons.row(tag, reason, counts[0], counts[1]));
        }
        result.table(
                        "features",
                        "Radiomic features",
                        "A row for each lesion in each image.",
                        measured.build(),
                        Shown.DATA)
                .table("true_features", "True features", "A row for each lesion and arm.", truths.build(), Shown.DATA)
                .table(
                        "undefined_features",
                        "Undefined features",
                        "The empty cells of the tables features and true_features, counted by reason.",
                        reasons.build(),
                        undefined.isEmpty() ? Shown.DATA : Shown.REPORT);
    }
}
