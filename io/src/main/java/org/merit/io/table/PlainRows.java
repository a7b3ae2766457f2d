package org.merit.io.table;

import java.util.Optional;

/**
 * Cuts the usual long table without copying it: one whose quotation marks only wrap whole cells of one line, and that
 * has no guarded formulas. Everything else is left to the CSV library, which takes several times the time and memory.
 */
final class PlainRows {
    private final String text;
    private final char separator;
    private final Cells cells;
    private int at;

    private PlainRows(String text, char separator) {
        this.text = text;
        this.separator = separator;
        cells = new Cells(text, separator, lineEnds(text) + 1);
    }

    /** The cells, unless the text is not plain or may be faulty. */
    static Optional<Cells> cut(String text, char separator) {
        if (text.indexOf('\'') >= 0) {
            return Optional.empty();
        }
        PlainRows rows = new PlainRows(text, separator);
        int widest = 0;
        int last = 0;
        for (int line = 1; rows.at < text.length(); line++) {
            widest = Math.max(widest, last);
            last = rows.row(line);
            if (last < 0) {
                return Optional.empty();
            }
        }
        boolean cutOff = rows.at > text.length() && last < widest;
        return cutOff ? Optional.empty() : Optional.of(rows.cells);
    }

    private static int lineEnds(String text) {
        int count = 0;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
            count++;
        }
        return count;
    }

    /** Reads a line and gives its number of cells, or -1 if it is not plain. */
    private int row(int line) {
        int count = 0;
        char after = separator;
        while (after == separator) {
            boolean quoted = letter(at) == '"';
            int from = quoted ? at + 1 : at;
            int to = end(from, quoted ? '"' : separator);
            at = quoted ? to + 1 : to;
            after = letter(at++);
            if ((quoted && letter(to) != '"')
                    || after == '"'
                    || to - from >= TextSheet.MOST_CELL_CHARS / 2
                    || ++count >= Cells.MAX_COLUMNS) {
                return -1;
            }
            cells.addPart(from, to);
        }
        at += after == '\r' && at < text.length() && text.charAt(at) == '\n' ? 1 : 0;
        cells.endRow(line);
        return after == '\n' || after == '\r' ? count : -1;
    }

    private int end(int from, char stop) {
        for (int to = from; to < text.length(); to++) {
            char letter = text.charAt(to);
            if (letter == stop || (letter <= '"' && (letter == '"' || letter == '\n' || letter == '\r'))) {
                return to;
            }
        }
        return text.length();
    }

    private char letter(int place) {
        return place < text.length() ? text.charAt(place) : '\n';
    }
}
