package org.merit.io.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;

/**
 * The cells of one sheet, row after row, without its empty rows. They share one buffer, so that a table takes little
 * more memory than its file.
 */
final class Cells {
    private static final int MAX_COLUMNS = 16_384;
    private static final long MOST_BYTES = 1_000_000_000;

    private final String sheet;
    private final char separator;
    private final StringBuilder letters = new StringBuilder();
    private final BitSet numeric = new BitSet();
    private final BitSet broken = new BitSet();
    private final long budget = budget();
    private int[] ends = new int[256];
    private int[] firsts = new int[64];
    private int[] lines = new int[64];
    private int count;
    private int filled;
    private int rows;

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
    }

    /** The bytes that a table may take: a tenth of the heap. */
    static long budget() {
        return Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / 10);
    }

    static InputException tooLarge() {
        return new InputException("the table is too large: it may take " + Numbers.count((double) budget())
                + " bytes, a tenth of Java's memory and at most 1 GB. Remove what is not needed, or give more memory"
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
        if (letters.length() + text.length() + 2L * count + 4L * rows > 2 * budget) {
            throw tooLarge();
        }
        int from = 0;
        int to = text.length();
        while (from < to && isSpace(text.charAt(from))) {
            from++;
        }
        while (from < to && isSpace(text.charAt(to - 1))) {
            to--;
        }
        letters.append(text, from, to);
        if (kind != Kind.TEXT) {
            (kind == Kind.NUMBER ? numeric : broken).set(count);
        }
        ends = roomy(ends, count + 1);
        ends[++count] = letters.length();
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
        return column < width(row) ? letters.substring(ends[cell], ends[cell + 1]) : "";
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

    private static int[] roomy(int[] values, int index) {
        return index < values.length ? values : Arrays.copyOf(values, index + index / 2);
    }
}
