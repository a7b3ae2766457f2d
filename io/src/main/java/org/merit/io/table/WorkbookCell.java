package org.merit.io.table;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.DateUtil;
import org.jspecify.annotations.Nullable;

/** Gives the cells of xlsx and xls files one meaning. */
final class WorkbookCell {
    private static final Pattern PADDED = Pattern.compile("0{2,30}");

    private WorkbookCell() {}

    /** Adds a number in full, whatever digits its format shows. A date is in ISO form, and the format 000 gives 007. */
    static void number(Cells cells, double value, int formatId, @Nullable String format, boolean from1904) {
        if (format != null && !format.equals("General") && value >= 0) {
            if (value < 3e6 && DateUtil.isADateFormat(formatId, format)) {
                LocalDateTime time = DateUtil.getLocalDateTime(value, from1904, true);
                DateTimeFormatter form = value < 1
                        ? DateTimeFormatter.ISO_LOCAL_TIME
                        : value == Math.rint(value)
                                ? DateTimeFormatter.ISO_LOCAL_DATE
                                : DateTimeFormatter.ISO_LOCAL_DATE_TIME;
                cells.add(form.format(time), Cells.Kind.TEXT);
                return;
            }
            if (value == Math.rint(value) && PADDED.matcher(format).matches()) {
                String digits = Digits.exact(value);
                cells.add("0".repeat(Math.max(0, format.length() - digits.length())) + digits, Cells.Kind.NUMBER);
                return;
            }
        }
        cells.add(Digits.exact(value), Cells.Kind.NUMBER);
    }

    /** #N/A stands for a missing value; any other error is a fault once the cell is used. */
    static void error(Cells cells, String code) {
        if (code.equals("#N/A")) {
            cells.add("", Cells.Kind.TEXT);
        } else {
            cells.add("holds the error " + code + ". Mend its formula.", Cells.Kind.BROKEN);
        }
    }

    static void uncomputed(Cells cells) {
        cells.add(
                "holds a formula with no saved value. Open the workbook in a spreadsheet and save it.",
                Cells.Kind.BROKEN);
    }
}
