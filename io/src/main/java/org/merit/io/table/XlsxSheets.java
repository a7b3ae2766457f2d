package org.merit.io.table;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;

/** Reads xlsx workbooks. */
final class XlsxSheets {
    private static final long MOST_CELLS = 100_000_000;

    private XlsxSheets() {}

    static void read(Path file, SheetSink choice) throws IOException {
        // Asked for formats, the library fails on a workbook that has no styles.
        boolean styled = XlsxParts.checked(file).stream().anyMatch(part -> part.matches(".*styles[^/]*\\.xml"));
        try (InputStream in = Files.newInputStream(file);
                ReadableWorkbook book = new ReadableWorkbook(in, new ReadingOptions(styled, false))) {
            long visited = 0;
            for (Sheet sheet : book.getSheets().toList()) {
                boolean hidden = sheet.getVisibility() == SheetVisibility.HIDDEN
                        || sheet.getVisibility() == SheetVisibility.VERY_HIDDEN;
                if (!choice.wants(sheet.getName(), hidden)) {
                    continue;
                }
                Cells cells = new Cells(sheet.getName(), '\0');
                try (Stream<Row> stream = sheet.openStream()) {
                    for (Iterator<Row> rows = stream.iterator(); rows.hasNext() && choice.needsMore(cells); ) {
                        Row row = rows.next();
                        visited += row.getCellCount();
                        if (visited > MOST_CELLS) {
                            throw new InputException(
                                    "the workbook spans over 100M cells. Delete its unused rows and columns.");
                        }
                        row.forEach(cell -> add(cells, cell, book.isDate1904()));
                        cells.endRow(row.getRowNum());
                    }
                }
                choice.offer(cells);
            }
        }
    }

    private static void add(Cells cells, @Nullable Cell cell, boolean from1904) {
        if (cell == null) {
            cells.add("", Cells.Kind.TEXT);
        } else if (cell.getValue() instanceof BigDecimal) {
            int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
            String format = cell.getDataFormatString() == null
                    ? BuiltinFormats.getBuiltinFormat(id)
                    : cell.getDataFormatString();
            WorkbookCell.number(cells, Double.parseDouble(cell.getRawValue()), id, format, from1904);
        } else if (cell.getType() == CellType.ERROR
                || (cell.getType() == CellType.FORMULA && isError(cell.getText()))) {
            WorkbookCell.error(cells, String.valueOf(cell.getRawValue()));
        } else if (cell.getType() == CellType.FORMULA && cell.getValue() == null) {
            WorkbookCell.uncomputed(cells);
        } else {
            cells.add(cell.getText(), Cells.Kind.TEXT);
        }
    }

    private static boolean isError(String value) {
        return value.startsWith("#") && value.matches("#(N/A|[A-Z/0]+[!?])");
    }
}
