package org.merit.io.table;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.merit.core.InputException;
import org.merit.io.OutputFiles;

/** Writes workbooks. Text is stored as text, so that 007 keeps its zeros and =A1 is never run. */
public final class Workbooks {
    private static final int MOST_XLSX_ROWS = 1_048_576;
    private static final int MOST_XLS_ROWS = 65_536;
    private static final int MOST_LETTERS = 32_767;
    private static final int ROWS_HELD = 1000;

    private Workbooks() {}

    /** Writes the sheets in the map's order: as xls if the file is named so, and otherwise as xlsx. */
    public static void write(Path file, Map<String, RowSource> sheets) {
        boolean old = file.toString().toLowerCase(Locale.ROOT).endsWith(".xls");
        sheets.forEach((name, rows) -> check(file, name, rows, old ? MOST_XLS_ROWS : MOST_XLSX_ROWS));
        OutputFiles.write(file, out -> {
            try {
                if (old) {
                    xls(out, sheets);
                } else {
                    xlsx(out, sheets);
                }
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        });
    }

    private static void check(Path file, String name, RowSource rows, int mostRows) {
        AtomicInteger count = new AtomicInteger();
        rows.giveTo(row -> {
            if (count.incrementAndGet() > mostRows
                    || row.stream().anyMatch(cell -> cell instanceof String text && text.length() > MOST_LETTERS)) {
                throw new InputException(file + ": the sheet '" + name + "' would pass this format's limit of "
                        + mostRows + " rows, or of " + MOST_LETTERS + " letters a cell. Write CSV instead.");
            }
        });
    }

    private static void xlsx(OutputStream out, Map<String, RowSource> sheets) throws IOException {
        Workbook book = new Workbook(out, "Merit", null);
        for (Map.Entry<String, RowSource> entry : sheets.entrySet()) {
            Worksheet sheet = book.newWorksheet(entry.getKey());
            AtomicInteger next = new AtomicInteger();
            entry.getValue().giveTo(cells -> add(sheet, next.getAndIncrement(), cells));
            sheet.finish();
        }
        book.finish();
    }

    private static void add(Worksheet sheet, int row, List<?> cells) {
        for (int column = 0; column < cells.size(); column++) {
            if (cells.get(column) instanceof Number number) {
                sheet.value(row, column, number);
            } else if (!cells.get(column).toString().isEmpty()) {
                sheet.value(row, column, cells.get(column).toString());
            }
        }
        if (row % ROWS_HELD == ROWS_HELD - 1) {
            try {
                sheet.flush();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static void xls(OutputStream out, Map<String, RowSource> sheets) throws IOException {
        try (HSSFWorkbook book = new HSSFWorkbook()) {
            sheets.forEach((name, rows) -> {
                HSSFSheet sheet = book.createSheet(name);
                rows.giveTo(cells -> {
                    HSSFRow row = sheet.createRow(sheet.getPhysicalNumberOfRows());
                    for (int column = 0; column < cells.size(); column++) {
                        if (cells.get(column) instanceof Number number) {
                            row.createCell(column).setCellValue(number.doubleValue());
                        } else if (!cells.get(column).toString().isEmpty()) {
                            row.createCell(column)
                                    .setCellValue(cells.get(column).toString());
                        }
                    }
                });
            });
            book.write(out);
        }
    }
}
