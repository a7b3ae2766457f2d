package org.merit.io.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.merit.core.InputException;

/** Cuts text into cells, at the separator under which the header reads best. */
final class TextSheet {
    private static final String SEPARATORS = ",;\t| ";
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=([^\"\\r\\n])\"?[,;\\t]*(?=[\\r\\n])");
    private static final int SAMPLE_CHARS = 1 << 20;
    static final int MOST_CELL_CHARS = 1 << 20;

    private TextSheet() {}

    static Cells parse(String text, List<String> required) {
        if (text.indexOf(0) >= 0) {
            throw new InputException(
                    "this is not a table in text with a known encoding. Save it as CSV UTF-8 or xlsx.");
        }
        Matcher declared = DECLARED.matcher(text);
        if (declared.lookingAt()) {
            return whole(text.substring(declared.end()), declared.group(1).charAt(0));
        }
        String sample = text.substring(0, Math.min(text.length(), SAMPLE_CHARS));
        Headings.Match best = Headings.find(cut(sample, ',', true), required);
        boolean blank = best.cells().rows() == 0;
        for (char separator : SEPARATORS.substring(1).toCharArray()) {
            if (sample.indexOf(separator) < 0 && best.found() == required.size() && best.width() > 1) {
                continue;
            }
            Headings.Match match = Headings.find(cut(sample, separator, true), required);
            // Headings hold spaces, so spaces separate only where nothing else gives a header.
            boolean better = separator == ' '
                    ? best.found() == 0 && match.found() > 1 && match.found() == required.size()
                    : Headings.Match.BY_FIT.compare(match, best) > 0;
            best = better ? match : best;
        }
        return whole(text, blank && best.found() == 0 ? ',' : best.cells().separator());
    }

    private static Cells whole(String text, char separator) {
        return PlainRows.cut(text, separator).orElseGet(() -> cut(text, separator, false));
    }

    static Cells cut(String text, char separator, boolean sample) {
        Cells cells = new Cells("", separator);
        // The parser that allows spaces around quotes is more forgiving, and several times slower.
        boolean padded =
                separator > ' ' && (sample || text.contains(separator + " \"") || text.contains("\" " + separator));
        CsvReader<CsvRecord> records = CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(padded)
                .allowUnclosedQuote(sample)
                .maxBufferSize(MOST_CELL_CHARS)
                .ofCsvRecord(text);
        int line = 0;
        int before = 0;
        int last = 0;
        try {
            for (CsvRecord record : records) {
                line = (int) record.getStartingLineNumber();
                before = last;
                last = record.getFieldCount();
                for (int field = 0; field < last; field++) {
                    cells.add(Formulas.unguarded(record.getField(field)), Cells.Kind.TEXT);
                }
                cells.endRow(line);
                if (sample && cells.rows() > Headings.MOST_TITLE_ROWS) {
                    break;
                }
            }
        } catch (CsvParseException e) {
            if (!sample) {
                throw new InputException(
                        "row " + (line + 1) + " has a quotation mark that is not closed or is out of"
                                + " place, or is past the limits of 16,384 cells and a million characters a cell. Mend it, or export the table again.",
                        e);
            }
        }
        boolean open = cells.rows() > 0
                && cells.line(cells.rows() - 1) == line
                && !text.endsWith("\n")
                && !text.endsWith("\r");
        if (!sample && open && last < before) {
            throw new InputException("the file seems cut off: it ends in row " + line + " after " + last + " of "
                    + before + " cells. Copy it again, or complete that row.");
        }
        return cells;
    }
}
