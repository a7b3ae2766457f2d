package org.merit.io.features;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;

/** What tells the rows of a feature table apart. */
record RowKeys(
        List<String> ids,
        List<String> patients,
        Optional<List<String>> labels,
        Optional<List<String>> methods,
        Optional<List<String>> replicates) {
    private static final String ID = "case|id|patient|subject|sample";
    private static final String PATIENT = "patient|subject";
    private static final String LABEL = "label";
    private static final String METHOD = "method";
    private static final String REPLICATE = "replicate|repeat";

    /** The names of the columns that are keys. */
    static final List<String> NAMES = List.of(ID, PATIENT, LABEL, METHOD, REPLICATE);

    /** @param taken headings that the caller gave another role, as when the outcome is called label */
    static RowKeys of(InputTable table, Set<String> taken) {
        List<String> ids = table.find(ID)
                .map(column -> List.of(column.ids()))
                .orElseGet(() -> IntStream.range(0, table.size())
                        .mapToObj(row -> "row " + table.line(row))
                        .toList());
        return new RowKeys(
                ids,
                table.find(PATIENT).map(column -> List.of(column.ids())).orElse(ids),
                texts(table.find(LABEL).filter(column -> !taken.contains(column.heading()))),
                // In clinical tables, a treatment is the patient's.
                texts(table.find(METHOD).filter(column -> !column.heading().matches("(?i)treatment.*"))),
                texts(table.find(REPLICATE)));
    }

    private static Optional<List<String>> texts(Optional<Column> column) {
        return column.map(found -> List.of(found.texts()));
    }
}
