package org.merit.io.table;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Row;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;

/** Reads the xls workbooks of Excel 97 to 2003. */
final class XlsSheets {
    private XlsSheets() {}

    static void read(Path file, SheetSink choice) throws IOException {
        // The library holds every cell as an object.
        if (Files.size(file) > Cells.budget() / 4) {
            throw new InputException("an xls file may have at most " + Numbers.count(Cells.budget() / 4.0)
                    + " bytes. Save it as xlsx or CSV.");
        }
        try (InputStream in = Files.newInputStream(file);
                HSSFWorkbook book = new HSSFWorkbook(in)) {
            boolean from1904 = book.getInternalWorkbook().isUsing1904DateWindowing();
            for (int sheet = 0; sheet < book.getNumberOfSheets(); sheet++) {
                if (choice.wants(
                        book.getSheetName(sheet), book.isSheetHidden(sheet) || book.isSheetVeryHidden(sheet))) {
                    Cells cells = new Cells(book.getSheetName(sheet), '\0');
                    for (Row row : book.getSheetAt(sheet)) {
                        for (int column = 0; column < row.getLastCellNum(); column++) {
                            add(cells, row.getCell(column), from1904);
                        }
                        cells.endRow(row.getRowNum() + 1);
                    }
                    choice.offer(cells);
                }
            }
        } catch (EncryptedDocumentException e) {
            throw new InputException("the workbook has a password. Save a copy without one.", e);
        }
    }

    private static void add(Cells cells, @Nullable Cell cell, boolean from1904) {
        if (cell == null) {
            cells.add("", Cells.Kind.TEXT);
            return;
        }
        switch (cell.getCellType() == CellType.FORMULA ? cell.getCachedFormulaResultType() : cell.getCellType()) {
            case NUMERIC -> {
                CellStyle style = cell.getCellStyle();
                WorkbookCell.number(
                        cells,
                        cell.getNumericCellValue(),
                        style.getDataFormat(),
                        style.getDataFormatString(),
                        from1904);
            }
            case STRING -> cells.add(cell.getStringCellValue(), Cells.Kind.TEXT);
            case BOOLEAN -> cells.add(String.valueOf(cell.getBooleanCellValue()), Cells.Kind.TEXT);
            case ERROR ->
                WorkbookCell.error(
                        cells, FormulaError.forInt(cell.getErrorCellValue()).getString());
            default -> cells.add("", Cells.Kind.TEXT);
        }
    }
}
