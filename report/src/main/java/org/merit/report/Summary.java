package org.merit.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.report.text.PlainText;
import org.merit.report.text.ReadableTable;

/** The terminal's view of a result: the answer, the leading tables, then the warnings. */
final class Summary {
    private static final int WIDTH = 100;
    private static final int MAX_ROWS = 30;

    private Summary() {}

    static String of(Result result) {
        List<String> parts = new ArrayList<>(List.of(result.title()));
        parts.add(result.answer().stream().map(Summary::wrapped).collect(Collectors.joining("\n")));
        for (NamedTable table : result.all(NamedTable.class)) {
            if (table.shown() == NamedTable.Shown.SUMMARY
                    && !table.table().rows().isEmpty()) {
                parts.add(table(table));
            }
        }
        int more = result.warnings().size() - MAX_ROWS;
        parts.add(result.warnings().stream()
                .limit(MAX_ROWS)
                .map(text -> wrapped("Warning: " + text))
                .collect(Collectors.joining(
                        "\n", "", more > 0 ? "\nand " + more + " more, which --json and --out give" : "")));
        parts.removeIf(String::isEmpty);
        return PlainText.printable(String.join("\n\n", parts)) + "\n";
    }

    private static String wrapped(String text) {
        return String.join("\n  ", PlainText.wrap(text, WIDTH - 2));
    }

    private static String table(NamedTable named) {
        ReadableTable table = ReadableTable.of(named.table(), MAX_ROWS);
        List<List<String>> columns =
                table.columns().stream().map(Summary::padded).toList();
        List<String> lines = new ArrayList<>(List.of(named.title()));
        for (int i = 0; i <= table.rows(); i++) {
            int row = i;
            lines.add(columns.stream()
                    .map(cells -> "  " + cells.get(row))
                    .collect(Collectors.joining())
                    .stripTrailing());
        }
        if (table.omitted() > 0) {
            lines.add("  and " + table.omitted() + " more rows, which --json and --out give");
        }
        return String.join("\n", lines);
    }

    /** The header and cells, all of one width. */
    private static List<String> padded(ReadableTable.Column column) {
        List<String> cells = Stream.concat(Stream.of(column.header()), column.cells().stream())
                .map(cell -> cell.replaceAll("\\s", " "))
                .toList();
        int width = cells.stream().mapToInt(String::length).max().orElseThrow();
        return cells.stream()
                .map(cell -> column.numeric()
                        ? " ".repeat(width - cell.length()) + cell
                        : cell + " ".repeat(width - cell.length()))
                .toList();
    }
}
