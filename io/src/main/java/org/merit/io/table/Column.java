package org.merit.io.table;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;

/** One column of an {@link InputTable}. Every fault names the file, the row and the column. */
public final class Column {
    private static final Set<String> MISSING = Set.of("", "na", "n/a", "#n/a", "nan", "null", "none", "-", ".");

    private final InputTable table;
    private final int place;
    private final String heading;
    private volatile @Nullable Set<Notation> notations;
    private volatile boolean pointsAreDecimal;

    Column(InputTable table, int place, String heading) {
        this.table = table;
        this.place = place;
        this.heading = heading;
    }

    /** The heading as the user wrote it. */
    public String heading() {
        return heading;
    }

    /** A cell as it was written, without the spaces around it. It may be empty. */
    public String text(int row) {
        String text = table.text(row, place);
        if (table.kind(row, place) == Cells.Kind.BROKEN) {
            throw fault(row, text);
        }
        return text;
    }

    /** As {@link #text}, for a cell that is only passed on: a formula with no value gives an empty cell. */
    public String textOrEmpty(int row) {
        return table.kind(row, place) == Cells.Kind.BROKEN ? "" : table.text(row, place);
    }

    /** A cell that must not be empty, such as an id. */
    public String filled(int row) {
        String text = text(row);
        if (text.isEmpty()) {
            throw fault(row, "is empty. Fill it in, in every row and without merged cells, or remove the row.");
        }
        return text;
    }

    public int size() {
        return table.size();
    }

    /** The {@linkplain #text texts} of all rows. Equal ones are one object, which keeps long tables small. */
    public String[] texts() {
        // Long tables repeat themselves, so the text that followed the last one before is tried first.
        Map<String, Entry> entries = new HashMap<>();
        String[] texts = new String[size()];
        Entry last = new Entry("");
        for (int row = 0; row < texts.length; row++) {
            if (!table.holds(row, place, last.next.text)) {
                last.next = entries.computeIfAbsent(text(row), Entry::new);
            }
            last = last.next;
            texts[row] = last.text;
        }
        return texts;
    }

    /** As {@link #texts}, for cells that must all be {@linkplain #filled filled}. */
    public String[] ids() {
        String[] ids = texts();
        for (int row = 0; row < ids.length; row++) {
            if (ids[row].isEmpty()) {
                filled(row);
            }
        }
        return ids;
    }

    /** Whether a cell is empty, or holds a word for that such as NA. */
    public boolean isMissing(int row) {
        String text = text(row);
        return text.length() < 5 && MISSING.contains(text.toLowerCase(Locale.ROOT));
    }

    /**
     * A cell's number, or NaN if it is {@linkplain #isMissing missing}. Whether 1,234 has decimals or thousands is
     * settled by the other cells, and refused if they do not show it.
     */
    public double number(int row) {
        double bare = table.bare(row, place);
        if (!Double.isNaN(bare) && (pointsAreDecimal || !table.mayBeGrouped(row, place))) {
            return bare;
        }
        String text = text(row);
        double point = Notation.POINT.parse(text);
        if (!Double.isNaN(point) && (table.kind(row, place) == Cells.Kind.NUMBER || !table.mayBeGrouped(row, place))) {
            return point;
        }
        double comma = Notation.COMMA.parse(text);
        if (Double.isNaN(point) && Double.isNaN(comma) && !isMissing(row)) {
            throw fault(
                    row,
                    "holds " + InputTable.quote(text)
                            + ", which is not a number. Write the number alone, without a unit.");
        }
        if (Double.isNaN(point) || Double.isNaN(comma)) {
            return Double.isNaN(point) ? comma : point;
        }
        Set<Notation> used = notations();
        if (used.size() == 1) {
            return used.contains(Notation.POINT) ? point : comma;
        }
        if (used.isEmpty() && text.contains(".") && table.separator() != ';') {
            return point;
        }
        throw fault(
                row,
                "holds " + InputTable.quote(text) + ", which could be " + Numbers.plain(point) + " or "
                        + Numbers.plain(comma) + ". Write it without a thousands mark, or with a fourth decimal.");
    }

    /** The numbers of all rows, with NaN where they are missing. */
    public double[] numbers() {
        return IntStream.range(0, table.size()).mapToDouble(this::number).toArray();
    }

    /** A fault in one cell; the cause goes on from the column's name, as in "is empty". */
    public InputException fault(int row, String cause) {
        return table.fault(row, "the column " + InputTable.quote(heading) + " " + cause);
    }

    /** This column's notations, or if it shows none, the table's. */
    private Set<Notation> notations() {
        if (notations == null) {
            Set<Notation> used = shown();
            if (used.isEmpty()) {
                used.addAll(table.notations());
                // Outside files with semicolons, commas elsewhere are too weak a sign to turn 1.234 into 1234.
                if (table.separator() != ';'
                        && IntStream.range(0, table.size())
                                .anyMatch(row -> table.text(row, place).contains("."))) {
                    used.add(Notation.POINT);
                }
            }
            notations = used;
            pointsAreDecimal = used.isEmpty() ? table.separator() != ';' : !used.contains(Notation.COMMA);
        }
        return notations;
    }

    /** The notations of the cells that can be read in only one. */
    Set<Notation> shown() {
        Set<Notation> used = EnumSet.noneOf(Notation.class);
        for (int row = 0; row < table.size(); row++) {
            String text = table.text(row, place);
            if (table.kind(row, place) == Cells.Kind.TEXT && (text.contains(".") || text.contains(","))) {
                boolean point = Notation.POINT.fits(text);
                if (point != Notation.COMMA.fits(text)) {
                    used.add(point ? Notation.POINT : Notation.COMMA);
                }
            }
        }
        return used;
    }

    /** A text, and the one that last stood below it. */
    private static final class Entry {
        final String text;
        Entry next = this;

        Entry(String text) {
            this.text = text;
        }
    }
}
