package org.merit.io.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;

/**
 * The cells of one sheet, row after row, without its empty rows. They are parts of one text, the file's own if
 * it can be, so that a table takes little more memory than its file.
 */
final class Cells {
    static final int MAX_COLUMNS = 16_384;
    private static final long MOST_BYTES = 1_000_000_000;

    private final String sheet;
    private final char separator;
    private final StringBuilder copied = new StringBuilder();
    private final CharSequence letters;
    private final BitSet numeric = new BitSet();
    private final BitSet broken = new BitSet();
    private final long budget = budget();
    private int[] starts = new int[256];
    private int[] ends = new int[256];
    private int[] firsts = new int[64];
    private int[] lines = new int[64];
    private int count;
    private int filled;
    private int rows;
    private int expectedRows;

    /** What a cell holds besides its text. */
    enum Kind {
        TEXT,
        /** A workbook's number, written with a decimal point. */
        NUMBER,
        /** Nothing of use. The text says why. */
        BROKEN
    }

    /** A workbook's sheet has a name and the separator 0; a text file has no name. */
    Cells(String sheet, char separator) {
        this.sheet = sheet;
        this.separator = separator;
        letters = copied;
    }

    /** Cells that will be {@linkplain #addPart parts} of a text. */
    Cells(String text, char separator, int expectedRows) {
        sheet = "";
        this.separator = separator;
        letters = text;
        this.expectedRows = expectedRows;
    }

    /** The bytes that a table may take: a sixth of the heap. */
    static long budget() {
        return Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / 6);
    }

    static InputException tooLarge() {
        return new InputException("the table is too large: it may take " + Numbers.count((double) budget())
                + " bytes, a sixth of Java's memory and at most 1 GB. Remove what is not needed, or give more memory"
                + " with MERIT_JAVA_OPTS=-Xmx8g.");
    }

    String sheet() {
        return sheet;
    }

    char separator() {
        return separator;
    }

    /** Adds a cell to the open row, without the spaces around it. */
    void add(String text, Kind kind) {
        if (count - firsts[rows] >= MAX_COLUMNS) {
            throw new InputException("a table may have at most " + MAX_COLUMNS + " columns. Check that it is a table.");
        }
        if (kind != Kind.TEXT) {
            (kind == Kind.NUMBER ? numeric : broken).set(count);
        }
        int from = letters.length();
        copied.append(text);
        addPart(from, letters.length());
    }

    /** As {@link #add}, for letters that are there already. */
    void addPart(int start, int end) {
        int from = start;
        int to = end;
        while (from < to && isSpace(letters.charAt(from))) {
            from++;
        }
        while (from < to && isSpace(letters.charAt(to - 1))) {
            to--;
        }
        if (end + 4L * count + 4L * rows > 2 * budget) {
            throw tooLarge();
        }
        if (count == ends.length) {
            starts = roomy(starts, count);
            ends = Arrays.copyOf(ends, starts.length);
        }
        starts[count] = from;
        ends[count++] = to;
        filled = from < to ? count : filled;
    }

    /** Closes the open row, which has this number in the user's editor, and drops the empty cells at its end. */
    void endRow(int line) {
        count = filled;
        if (count > firsts[rows]) {
            lines = roomy(lines, rows);
            lines[rows++] = line;
            firsts = roomy(firsts, rows);
            firsts[rows] = count;
        }
    }

    int rows() {
        return rows;
    }

    int line(int row) {
        return lines[row];
    }

    /** The number of cells up to the last that is not empty. */
    int width(int row) {
        return firsts[row + 1] - firsts[row];
    }

    String text(int row, int column) {
        int cell = firsts[row] + column;
        return column < width(row)
                ? letters.subSequence(starts[cell], ends[cell]).toString()
                : "";
    }

    /** Whether a cell holds a text. Like the next two, it spares long tables from making a text for each cell. */
    boolean holds(int row, int column, String text) {
        if (column >= width(row)) {
            return text.isEmpty();
        }
        int start = starts[firsts[row] + column];
        boolean same = ends[firsts[row] + column] - start == text.length();
        for (int at = text.length() - 1; same && at >= 0; at--) {
            same = letters.charAt(start + at) == text.charAt(at);
        }
        return same;
    }

    /** A cell's {@linkplain Notation#bare bare} number. */
    double bare(int row, int column) {
        int cell = firsts[row] + column;
        return column < width(row) ? Notation.bare(letters, starts[cell], ends[cell]) : Double.NaN;
    }

    /** Whether a cell ends in a point or comma and three more letters, as 1.234 does. */
    boolean mayBeGrouped(int row, int column) {
        int cell = firsts[row] + column;
        char mark = column < width(row) && ends[cell] - starts[cell] > 4 ? letters.charAt(ends[cell] - 4) : ' ';
        return mark == '.' || mark == ',';
    }

    List<String> texts(int row) {
        return IntStream.range(0, width(row))
                .mapToObj(column -> text(row, column))
                .toList();
    }

    Kind kind(int row, int column) {
        int cell = firsts[row] + column;
        if (column >= width(row)) {
            return Kind.TEXT;
        }
        return numeric.get(cell) ? Kind.NUMBER : broken.get(cell) ? Kind.BROKEN : Kind.TEXT;
    }

    private static boolean isSpace(char letter) {
        // 26 is DOS's end of file; the last two are the zero-width spaces that come with pasted text.
        return letter <= ' '
                || (letter > 127 && (Character.isSpaceChar(letter) || letter == 0xFEFF || letter == 0x200B));
    }

    /** Once some rows show how many cells the rest will have, one step is enough. */
    private int[] roomy(int[] values, int index) {
        if (index < values.length) {
            return values;
        }
        long expected = rows < 1000 ? 0 : Math.min(budget / 2, (long) (1.01 * index / rows * expectedRows));
        return Arrays.copyOf(values, (int) Math.max(expected, index + index / 2));
    }
}
