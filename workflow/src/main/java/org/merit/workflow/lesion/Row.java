package org.merit.workflow.lesion;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Table;
import org.merit.measure.shape.Agreement;

/** A table's row, built cell by cell. */
final class Row {
    private final Map<String, @Nullable Object> cells = new LinkedHashMap<>();

    Row with(String column, @Nullable Object cell) {
        cells.put(column, cell);
        return this;
    }

    Row with(Row other) {
        cells.putAll(other.cells);
        return this;
    }

    Row with(Agreement agreement) {
        return with("dice", agreement.dice())
                .with("jaccard", agreement.jaccard())
                .with("hausdorff_mm", agreement.hausdorffMm())
                .with("hausdorff_95_mm", agreement.hausdorff95Mm())
                .with("mean_surface_distance_mm", agreement.meanSurfaceMm());
    }

    @Nullable
    Object get(String column) {
        return cells.get(column);
    }

    /** Every column that any row has, in order of appearance. */
    static List<String> columns(List<Row> rows) {
        return rows.stream()
                .flatMap(row -> row.cells.keySet().stream())
                .distinct()
                .toList();
    }

    static Table table(List<Row> rows) {
        return table(rows, columns(rows));
    }

    /** The named columns, with null where a row lacks one. */
    static Table table(List<Row> rows, List<String> columns) {
        Table.Builder table = Table.withColumns(columns.toArray(String[]::new));
        for (Row row : rows) {
            @Nullable Object[] cells = new Object[columns.size()];
            for (int i = 0; i < cells.length; i++) {
                cells[i] = row.get(columns.get(i));
            }
            table.row(cells);
        }
        return table.build();
    }
}
