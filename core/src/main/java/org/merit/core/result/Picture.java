package org.merit.core.result;

import java.util.List;

/**
 * A grid of slices in inverse grey, all in one window: {@code low} is white and {@code high} is black.
 *
 * @param columnLabels one for each slice of a row; labels may be empty
 * @param unit what the colour bar measures, such as "SUV"
 */
public record Picture(
        String name,
        String title,
        String caption,
        List<String> columnLabels,
        List<Row> rows,
        double low,
        double high,
        String unit)
        implements Block {
    public Picture {
        Names.check(name);
        columnLabels = List.copyOf(columnLabels);
        rows = List.copyOf(rows);
        int columns = columnLabels.size();
        if (columns == 0
                || rows.isEmpty()
                || rows.stream().anyMatch(row -> row.slices().size() != columns)) {
            throw new IllegalArgumentException("Each row of the picture " + name + " needs " + columns + " slices");
        }
        if (!(low <= high && Double.isFinite(high - low))) {
            throw new IllegalArgumentException("The picture " + name + " has the window " + low + " to " + high);
        }
    }

    /** Slices side by side. */
    public record Row(String label, List<Slice> slices) {
        public Row {
            slices = List.copyOf(slices);
        }
    }
}
