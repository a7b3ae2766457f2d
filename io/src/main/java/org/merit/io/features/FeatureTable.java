package org.merit.io.features;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Spelling;
import org.merit.core.result.Table;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;

/**
 * Features by row, in the file's order. A row is a case, or one label, method or replicate of a case; rows are not
 * checked for repeats, since that depends on the design.
 */
public final class FeatureTable {
    private final InputTable source;
    private final RowKeys keys;
    private final List<String> names;
    private final Set<String> allNames;
    private final double[][] values;
    private final Map<String, Integer> places = new HashMap<>();

    FeatureTable(InputTable source, RowKeys keys, List<String> names, Set<String> allNames, double[][] values) {
        this.source = source;
        this.keys = keys;
        this.names = List.copyOf(names);
        this.allNames = allNames;
        this.values = values;
        names.forEach(name -> places.put(name, places.size()));
    }

    /** The whole table, with the same rows: for its other columns, and for faults that name the file and row. */
    public InputTable source() {
        return source;
    }

    public int size() {
        return values.length;
    }

    /** Each row's case: the column case, id, patient, subject or sample, or else the row's number in the file. */
    public List<String> ids() {
        return keys.ids();
    }

    /** Each row's patient: the column patient or subject, or else its case. */
    public List<String> patients() {
        return keys.patients();
    }

    public Optional<List<String>> labels() {
        return keys.labels();
    }

    public Optional<List<String>> methods() {
        return keys.methods();
    }

    public Optional<List<String>> replicates() {
        return keys.replicates();
    }

    /** The features' headings, as written. */
    public List<String> names() {
        return names;
    }

    /** [row][feature], with NaN where undefined. It is not a copy, and must not be changed. */
    public double[][] values() {
        return values;
    }

    /** One feature in all rows. */
    public double[] feature(int feature) {
        return Arrays.stream(values).mapToDouble(row -> row[feature]).toArray();
    }

    /** A feature's place among the {@linkplain #names names}, or -1. */
    public int indexOf(String name) {
        return places.getOrDefault(name, -1);
    }

    /** The table with only these features, in this order. */
    public FeatureTable keeping(List<String> kept) {
        int[] from = new int[kept.size()];
        for (int j = 0; j < from.length; j++) {
            from[j] = indexOf(kept.get(j));
            if (from[j] < 0) {
                throw source.fault("there is no feature '" + kept.get(j) + "'." + nearest(kept.get(j), names));
            }
        }
        double[][] chosen = Arrays.stream(values)
                .map(row -> Arrays.stream(from).mapToDouble(j -> row[j]).toArray())
                .toArray(double[][]::new);
        return new FeatureTable(source, keys, kept, allNames, chosen);
    }

    /** The columns that were not read as features. */
    public List<Column> others() {
        return source.columns().stream()
                .filter(column -> !allNames.contains(column.heading()))
                .toList();
    }

    /**
     * The file's table with other values for the features. The {@linkplain #others other columns} keep their text and
     * places; features that were not {@linkplain #keeping kept} are left out.
     */
    public Table with(double[][] changed) {
        List<Column> columns = new ArrayList<>(source.columns());
        columns.removeIf(column -> allNames.contains(column.heading()) && indexOf(column.heading()) < 0);
        // R and pandas write the rows' names first, under no heading.
        Column first = source.column(0);
        if (first.heading().isEmpty() && !first.textOrEmpty(0).isEmpty()) {
            columns.add(0, first);
        }
        int[] features =
                columns.stream().mapToInt(column -> indexOf(column.heading())).toArray();
        Table.Builder table =
                Table.withColumns(columns.stream().map(Column::heading).toArray(String[]::new));
        IntStream.range(0, size()).forEach(row -> {
            @Nullable Object[] cells = new Object[features.length];
            for (int k = 0; k < cells.length; k++) {
                cells[k] = features[k] < 0 ? columns.get(k).textOrEmpty(row) : changed[row][features[k]];
            }
            table.row(cells);
        });
        return table.build();
    }

    /** A suggestion that never lists thousands of names. */
    static String nearest(String typed, List<String> known) {
        return Spelling.nearest(typed, known)
                .map(name -> " Did you mean '" + name + "'?")
                .orElse("");
    }
}
