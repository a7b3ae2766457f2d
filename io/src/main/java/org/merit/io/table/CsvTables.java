package org.merit.io.table;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Table;
import org.merit.io.OutputFiles;

/**
 * Writes tables as comma-separated UTF-8. Numbers have full precision and an undefined cell is empty. Text that a
 * spreadsheet would run as a formula gets an apostrophe before it.
 */
public final class CsvTables {
    private CsvTables() {}

    public static void write(Path file, Table table) {
        OutputFiles.writeText(file, text(table));
    }

    /** Writes any lines of preamble as they are, and then the rows. */
    public static void write(Path file, String preamble, RowSource rows) {
        OutputFiles.write(file, out -> {
            out.write(preamble.getBytes(StandardCharsets.UTF_8));
            try (CsvWriter csv =
                    CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out)) {
                rows.giveTo(row ->
                        csv.writeRecord(row.stream().map(CsvTables::field).toList()));
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        });
    }

    public static String text(Table table) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            csv.writeRecord(table.columns().stream().map(CsvTables::field).toList());
            for (List<@Nullable Object> row : table.rows()) {
                csv.writeRecord(row.stream().map(CsvTables::field).toList());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static String field(@Nullable Object cell) {
        if (cell instanceof Number number) {
            return Digits.exact(number);
        }
        return Formulas.guarded(Objects.toString(cell, ""));
    }
}
