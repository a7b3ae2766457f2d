package org.merit.learn.outcome;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Features, a row for each lesion or patient.
 *
 * @param patients each row's patient, who may have several rows
 * @param batches each row's scanner or centre, or no entries if the features are not to be harmonised
 * @param columns for each name, a value for each row; NaN where it is undefined
 */
public record Features(List<String> patients, List<String> batches, List<String> names, double[][] columns) {
    public Features {
        patients = List.copyOf(patients);
        batches = List.copyOf(batches);
        names = List.copyOf(names);
    }

    public int size() {
        return patients.size();
    }

    public Features rows(int[] rows) {
        return new Features(
                pick(patients, rows),
                batches.isEmpty() ? batches : pick(batches, rows),
                names,
                Arrays.stream(columns).map(column -> pick(column, rows)).toArray(double[][]::new));
    }

    /** These features alone, in this order. All must be there. */
    public Features only(List<String> wanted) {
        Map<String, double[]> byName = new HashMap<>();
        for (int i = 0; i < columns.length; i++) {
            byName.put(names.get(i), columns[i]);
        }
        if (!byName.keySet().containsAll(wanted)) {
            throw new IllegalArgumentException("Some of these features are absent: " + wanted);
        }
        return new Features(
                patients, batches, wanted, wanted.stream().map(byName::get).toArray(double[][]::new));
    }

    public Features withoutBatches() {
        return new Features(patients, List.of(), names, columns);
    }

    static double[] pick(double[] values, int[] rows) {
        double[] picked = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            picked[i] = values[rows[i]];
        }
        return picked;
    }

    private static List<String> pick(List<String> values, int[] rows) {
        return Arrays.stream(rows).mapToObj(values::get).toList();
    }
}
