package org.merit.core.result;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tidy table. A cell is text, a number, a boolean, or null where it is undefined; NaN and infinities become null. */
public record Table(List<String> columns, List<List<@Nullable Object>> rows) {
    public Table {
        columns = List.copyOf(columns);
        rows = List.copyOf(rows);
    }

    public static Builder withColumns(String... columns) {
        return new Builder(List.of(columns));
    }

    /** The cell in a row and a named column. */
    public @Nullable Object get(int row, String column) {
        int index = columns.indexOf(column);
        if (index < 0) {
            throw new IllegalArgumentException("No column " + column + " among " + columns);
        }
        return rows.get(row).get(index);
    }

    /** A numeric cell, or NaN where it is undefined. */
    public double number(int row, String column) {
        return get(row, column) instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    /** The table without one of its columns. */
    public Table without(String column) {
        Builder table = new Builder(
                columns.stream().filter(name -> !name.equals(column)).toList());
        for (List<@Nullable Object> row : rows) {
            List<@Nullable Object> cells = new ArrayList<>(row);
            cells.remove(columns.indexOf(column));
            table.row(cells.toArray());
        }
        return table.build();
    }

    /** Collects rows. */
    public static final class Builder {
        private final List<String> columns;
        private final List<List<@Nullable Object>> rows = new ArrayList<>();

        private Builder(List<String> columns) {
            this.columns = columns;
        }

        public Builder row(@Nullable Object... cells) {
            if (cells.length != columns.size()) {
                throw new IllegalArgumentException(cells.length + " cells for the columns " + columns);
            }
            List<@Nullable Object> row = new ArrayList<>(cells.length);
            for (Object cell : cells) {
                row.add(cell instanceof Number number && !Double.isFinite(number.doubleValue()) ? null : cell);
            }
            rows.add(Collections.unmodifiableList(row));
            return this;
        }

        public Table build() {
            return new Table(columns, rows);
        }
    }
}
