package org.merit.workflow.prediction;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.merit.core.Spelling;
import org.merit.io.features.FeatureTable;
import org.merit.learn.outcome.Retest;
import org.merit.stats.accuracy.Replicates;
import org.merit.workflow.comparison.Prose;

/** Reads a table in which the rows of one patient and label are repeated measurements. */
final class Retests {
    /** An ICC of fewer lesions is mostly chance. A fold may hold out a fifth of them or more. */
    private static final int LEAST_LESIONS = 10;

    private Retests() {}

    /** @param owners from each case of the cohort to its patient, so that a fold can leave out its repeats */
    static Retest of(FeatureTable table, String method, List<String> features, Map<String, String> owners) {
        List<String> methods = table.methods().orElse(List.of());
        if (!methods.isEmpty() && !methods.contains(method)) {
            throw table.source()
                    .fault("it has no rows for the method '" + method + "'. "
                            + Spelling.suggestion(
                                    method, methods.stream().distinct().toList()));
        }
        Map<List<String>, List<Integer>> lesions = new LinkedHashMap<>();
        for (int row = 0; row < table.size(); row++) {
            if (methods.isEmpty() || methods.get(row).equals(method)) {
                String label = table.labels().isPresent() ? table.labels().get().get(row) : "";
                lesions.computeIfAbsent(List.of(table.patients().get(row), label), key -> new ArrayList<>())
                        .add(row);
            }
        }
        lesions.values().removeIf(rows -> rows.size() < 2);
        if (lesions.size() < LEAST_LESIONS) {
            throw table.source()
                    .fault("an ICC screen needs " + LEAST_LESIONS + " or more lesions with repeated"
                            + " measurements, and there are " + lesions.size()
                            + ". Give each repeat a row with the same patient and label.");
        }
        List<String> absent =
                features.stream().filter(name -> table.indexOf(name) < 0).toList();
        if (!absent.isEmpty()) {
            throw table.source()
                    .fault("it lacks " + Prose.some(absent)
                            + ". Extract both tables with the same settings, or choose features with --features.");
        }
        // Any one of a lesion's repeats may be the cohort's scan.
        Map<List<String>, String> patients = new HashMap<>();
        lesions.forEach((key, rows) -> patients.put(
                key,
                rows.stream()
                        .map(row -> owners.get(table.ids().get(row)))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(key.get(0))));
        Map<String, List<Replicates>> replicates = new HashMap<>();
        for (String name : features) {
            double[] values = table.feature(table.indexOf(name));
            List<Replicates> all = new ArrayList<>();
            lesions.forEach((key, rows) -> all.add(new Replicates(
                    Objects.requireNonNull(patients.get(key)),
                    key.toString(),
                    Double.NaN,
                    rows.stream().mapToDouble(row -> values[row]).toArray())));
            replicates.put(name, all);
        }
        return new Retest(replicates);
    }
}
