package org.merit.trial.result;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Table;

/** Puts the tables of several runs under each other. */
final class Stacked {
    private Stacked() {}

    /** Each run's rows, with its label in a new first column. */
    static Table by(String column, Map<String, Table> tables) {
        return of(tables.entrySet().stream()
                .map(one -> labelled(one.getValue(), column, one.getKey()))
                .toList());
    }

    /** The table with a new first column that holds one value. */
    static Table labelled(Table table, String column, String label) {
        Table.Builder wider = Table.withColumns(
                Stream.concat(Stream.of(column), table.columns().stream()).toArray(String[]::new));
        table.rows()
                .forEach(row ->
                        wider.row(Stream.concat(Stream.of(label), row.stream()).toArray()));
        return wider.build();
    }

    /** All their rows under all their columns. A cell that a table has no column for is undefined. */
    static Table of(List<Table> tables) {
        List<String> columns = tables.stream()
                .flatMap(table -> table.columns().stream())
                .distinct()
                .toList();
        Table.Builder all = Table.withColumns(columns.toArray(String[]::new));
        for (Table table : tables) {
            int[] places = columns.stream().mapToInt(table.columns()::indexOf).toArray();
            table.rows()
                    .forEach(row -> all.row(Arrays.stream(places)
                            .<@Nullable Object>mapToObj(place -> place < 0 ? null : row.get(place))
                            .toArray()));
        }
        return all.build();
    }
}
