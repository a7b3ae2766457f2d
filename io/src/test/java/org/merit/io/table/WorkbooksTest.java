package org.merit.io.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;

class WorkbooksTest {
    private static final String HEADER =
            "<row r='3'>" + text("B3", "Case") + text("C3", "Rating") + text("D3", "When") + "</row>";
    private static final String ROWS = "<row r='1'>" + text("A1", "Ratings") + "</row>" + HEADER
            + "<row r='4'><c r='B4' s='1'><v>7</v></c><c r='C4'><f>1+0.234</f><v>1.234</v></c><c r='D4' s='2'><v>45000.5</v></c></row>"
            + "<row r='6'><c r='B6'><v>1.2E+3</v></c>" + text("C6", "2,5")
            + "<c r='D6' t='e'><f>NA()</f><v>#N/A</v></c></row>";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void cellsAreReadAsTheUserMeantThem(boolean old) throws IOException {
        InputTable table = Tables.read(
                write(old ? xls() : xlsx("<row r='1'>" + text("A1", "Notes") + "</row>", ROWS)), "case", "rating");
        assertThat(TablesTest.texts(table, "case")).containsExactly("007", "1200");
        assertThat(table.column("rating").numbers()).containsExactly(1.234, 2.5);
        assertThat(TablesTest.texts(table, "when")).containsExactly("2023-03-15T12:00:00", "");
        assertThat(table.line(1)).isEqualTo(6);
    }

    @Test
    void oneOfTwoFittingSheetsMustBeNamed() throws IOException {
        Path file = write(xlsx(ROWS, ROWS.replace(">7<", ">8<")));
        assertThatThrownBy(() -> Tables.read(file, "case")).hasMessageContainingAll("'s0' and 's1'", file + "/s1");
        assertThat(Tables.read(file.resolve("S1"), "case").column("case").text(0))
                .isEqualTo("008");
        assertThatThrownBy(() -> Tables.read(file.resolve("s2"), "case")).hasMessageContaining("no sheet 's2'");
    }

    @ParameterizedTest
    @CsvSource({
        "<c r='C4'><f>1+1</f></c>, no saved value",
        "<c r='C4'><f>1+1</f><v/></c>, no saved value",
        "<c r='C4' t='e'><f>1/0</f><v>#DIV/0!</v></c>, error #DIV/0!"
    })
    void aFormulaWithoutAValueIsRefusedWhenItIsUsed(String cell, String cause) throws IOException {
        InputTable table = Tables.read(write(xlsx(HEADER + "<row r='4'>" + text("B4", "a") + cell + "</row>")), "case");
        assertThatThrownBy(() -> table.column("rating").numbers()).hasMessageContainingAll("sheet 's0', row 4", cause);
        assertThat(table.column("rating").textOrEmpty(0)).isEmpty();
    }

    @Test
    void aWorkbookNeedsNoStyles() throws IOException {
        Path file = write(xlsx(HEADER + "<row r='4'><c r='B4'><v>7</v></c></row>"));
        assertThat(Tables.read(file, "case").column("case").text(0)).isEqualTo("7");
    }

    @Test
    void bombsAreRefused() throws IOException {
        Path file = write(xlsx(" ".repeat(21_000_000)));
        assertThatThrownBy(() -> Tables.read(file, "case")).hasMessageContaining("unpacks to more than");
        write(xlsx(HEADER + "<row r='4'><c r='B4'><v>" + "7".repeat(1_000_000) + "</v></c></row>"));
        assertThatThrownBy(() -> Tables.read(file, "case")).hasMessageContaining("digits");
        write(xlsx(HEADER + "<row r='4'>" + text("ZZZZ4", "a") + "</row>"));
        assertThatThrownBy(() -> Tables.read(file, "case")).isInstanceOf(InputException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "xls", "xlsx", "xml"})
    void damagedFilesGiveATableOrAMessage(String kind) throws IOException {
        byte[] whole = switch (kind) {
            case "csv" -> "sep=;\nTitle\ncase;rating\n\"a;b\";1.234,5\n'=c;2\n".getBytes(StandardCharsets.UTF_8);
            case "xls" -> xls();
            case "xlsx" -> xlsx(ROWS);
            default -> ROWS.getBytes(StandardCharsets.UTF_8);
        };
        Random random = new Random(2);
        int refused = 0;
        for (int trial = 0; trial < 200; trial++) {
            byte[] bytes = Arrays.copyOf(whole, trial % 4 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            for (int change = random.nextInt(3); change >= 0; change--) {
                bytes[random.nextInt(bytes.length)] =
                        random.nextBoolean() ? (byte) random.nextInt(256) : whole[random.nextInt(whole.length)];
            }
            Path file = write(kind.equals("xml") ? xlsx(new String(bytes, StandardCharsets.UTF_8)) : bytes);
            try {
                assertThat(Tables.read(file, "case", "rating").column("rating").numbers())
                        .isNotEmpty();
            } catch (InputException e) {
                assertThat(e).hasMessageStartingWith(file.toString());
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 199);
    }

    private Path write(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("book.xlsx"), bytes);
    }

    private static String text(String cell, String text) {
        return "<c r='" + cell + "' t='inlineStr'><is><t>" + text + "</t></is></c>";
    }

    /** The least that ECMA-376 asks of a workbook with these sheets. */
    private static byte[] xlsx(String... sheets) throws IOException {
        String office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
        Map<String, String> parts = new TreeMap<>();
        StringBuilder names = new StringBuilder();
        StringBuilder links = new StringBuilder();
        for (int n = 0; n < sheets.length; n++) {
            parts.put("xl/s" + n + ".xml", "<worksheet><sheetData>" + sheets[n] + "</sheetData></worksheet>");
            names.append("<sheet name='s" + n + "' sheetId='" + (n + 1) + "' r:id='r" + n + "'/>");
            links.append("<Relationship Id='r" + n + "' Type='" + office + "/worksheet' Target='s" + n + ".xml'/>");
        }
        parts.put(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/workbook.xml' ContentType='" + type + "sheet.main+xml'/>"
                        + "<Override PartName='/xl/styles.xml' ContentType='" + type + "styles+xml'/></Types>");
        parts.put("xl/workbook.xml", "<workbook xmlns:r='" + office + "'><sheets>" + names + "</sheets></workbook>");
        parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
        parts.put(
                "xl/styles.xml",
                "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='000'/></numFmts>"
                        + "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/><xf numFmtId='22'/></cellXfs></styleSheet>");
        if (Arrays.stream(sheets).noneMatch(sheet -> sheet.contains(" s="))) {
            parts.remove("xl/styles.xml");
            parts.replaceAll((name, xml) -> xml.replaceFirst("<Override PartName='/xl/styles[^>]*>", ""));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                ZipEntry entry = new ZipEntry(part.getKey());
                entry.setTimeLocal(LocalDateTime.of(2020, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] xls() throws IOException {
        try (HSSFWorkbook book = new HSSFWorkbook()) {
            book.createSheet("Notes").createRow(0).createCell(0).setCellValue("Notes");
            Sheet sheet = book.createSheet("Data");
            sheet.createRow(0).createCell(0).setCellValue("Ratings");
            Row header = sheet.createRow(2);
            header.createCell(1).setCellValue("Case");
            header.createCell(2).setCellValue("Rating");
            header.createCell(3).setCellValue("When");
            Row first = sheet.createRow(3);
            formatted(first.createCell(1), 7, "000");
            first.createCell(2).setCellFormula("1+0.234");
            first.getCell(2).setCellValue(1.234);
            formatted(first.createCell(3), 45000.5, "m/d/yy h:mm");
            Row second = sheet.createRow(5);
            second.createCell(1).setCellValue(1200);
            second.createCell(2).setCellValue("2,5");
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            book.write(bytes);
            return bytes.toByteArray();
        }
    }

    private static void formatted(Cell cell, double value, String format) {
        CellStyle style = cell.getSheet().getWorkbook().createCellStyle();
        style.setDataFormat(cell.getSheet().getWorkbook().createDataFormat().getFormat(format));
        cell.setCellStyle(style);
        cell.setCellValue(value);
    }
}
