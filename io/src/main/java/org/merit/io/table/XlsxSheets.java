package org.merit.io.table;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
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
import org.merit.core.Numbers;

/** Reads xlsx workbooks. */
final class XlsxSheets {
    private static final int MOST_PARTS = 10_000;
    private static final int MOST_RATIO = 200;
    private static final long ALWAYS_ALLOWED_BYTES = 20_000_000;
    private static final long MOST_CELLS = 100_000_000;

    private XlsxSheets() {}

    static void read(Path file, SheetChoice choice) throws IOException {
        requireModestSize(file);
        try (InputStream in = Files.newInputStream(file);
                ReadableWorkbook book = new ReadableWorkbook(in, new ReadingOptions(true, false))) {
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

    /** Unpacks every part once, because a zip's directory may lie about sizes. */
    private static void requireModestSize(Path file) throws IOException {
        long most = Math.min(8 * Cells.budget(), Math.max(ALWAYS_ALLOWED_BYTES, MOST_RATIO * Files.size(file)));
        try (FileSystem zip = FileSystems.newFileSystem(file);
                Stream<Path> walk = Files.walk(zip.getPath("/"))) {
            List<Path> parts =
                    walk.filter(Files::isRegularFile).limit(MOST_PARTS + 1).toList();
            if (parts.stream().noneMatch(part -> part.toString().matches("(?i).*workbook[^/]*\\.xml"))) {
                throw new InputException(
                        "this is a zip or a workbook of another kind, such as ods or xlsb. Save the table as xlsx or CSV.");
            }
            byte[] buffer = new byte[1 << 16];
            long total = 0;
            for (Path part : parts) {
                try (InputStream in = Files.newInputStream(part)) {
                    for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                        total += length;
                        if (total > most || parts.size() > MOST_PARTS) {
                            throw new InputException(
                                    "the workbook unpacks to more than its limit of " + Numbers.count((double) most)
                                            + " bytes in " + MOST_PARTS + " parts. Save the table alone as CSV.");
                        }
                    }
                }
            }
        }
    }
}
