package org.merit.io.table;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;

/**
 * A table that a user gave. Cells are text until a {@link Column} is asked for numbers, so ids are never altered. Rows
 * count from 0 here; messages give the numbers that the user's editor shows.
 */
public final class InputTable {
    private final Path file;
    private final Cells cells;
    private final Headings headings;
    private final int[] rows;
    private volatile @Nullable Set<Notation> notations;

    InputTable(Path file, Cells cells, List<String> required) {
        this.file = file;
        this.cells = cells;
        if (cells.rows() == 0) {
            throw fault("the table is empty. It needs a header and rows.");
        }
        int header = Headings.find(cells, required).row();
        List<String> written = cells.texts(header);
        headings = new Headings(written);
        List<String> missing = headings.missing(required);
        if (!missing.isEmpty()) {
            throw noColumn(
                    missing.get(0),
                    " The table needs a header with "
                            + required.stream().map(Headings::preferred).collect(Collectors.joining(", ")) + ".");
        }
        int[] data = new int[cells.rows()];
        int count = 0;
        for (int row = header + 1; row < cells.rows(); row++) {
            data[count] = row;
            count += isData(row, written) ? 1 : 0;
        }
        rows = Arrays.copyOf(data, count);
        if (rows.length == 0) {
            throw fault("the table has no rows below its header.");
        }
        for (int row = 0; row < rows.length && cells.separator() != 0; row++) {
            if (cells.width(rows[row]) > written.size()) {
                throw fault(
                        row,
                        "it has " + cells.width(rows[row]) + " cells, but the header has " + written.size()
                                + ". Name every column, and put quotes around cells that hold the separator, such as decimal commas.");
            }
        }
    }

    private InputTable(Path file, Cells cells, Headings headings, int[] rows) {
        this.file = file;
        this.cells = cells;
        this.headings = headings;
        this.rows = rows;
    }

    /** See {@link NamedSheets#table}. */
    static InputTable byPosition(Path file, Cells cells, int width) {
        IntUnaryOperator filled = row -> (int) IntStream.range(0, width)
                .filter(place -> !cells.text(row, place).isEmpty())
                .count();
        int header = IntStream.range(0, Math.min(cells.rows(), Headings.MOST_TITLE_ROWS + 1))
                .filter(row -> filled.applyAsInt(row) == width)
                .findFirst()
                .orElse(0);
        int[] rows = IntStream.range(header + 1, cells.rows())
                .filter(row -> filled.applyAsInt(row) > 0)
                .toArray();
        return new InputTable(file, cells, new Headings(cells.rows() == 0 ? List.of() : cells.texts(header)), rows);
    }

    /** The file that was read, which for a sheet is its workbook. */
    public Path file() {
        return file;
    }

    public int size() {
        return rows.length;
    }

    /** Every column that has a heading, from left to right. */
    public List<Column> columns() {
        return IntStream.range(0, headings.written().size())
                .filter(place -> !headings.written().get(place).isEmpty())
                .mapToObj(this::column)
                .toList();
    }

    /** The column with a name or an alias of it, whatever the case, spaces and punctuation of its heading. A name such as "case|patient" takes the first that is there. */
    public Optional<Column> find(String name) {
        List<Integer> places = headings.places(name);
        if (places.size() > 1) {
            throw fault("the columns " + quote(headings.written().get(places.get(0))) + " and "
                    + quote(headings.written().get(places.get(1))) + " both mean " + Headings.preferred(name)
                    + ". Rename or remove one.");
        }
        return places.stream().findFirst().map(this::column);
    }

    /** As {@link #find}, for a column that must be there. */
    public Column column(String name) {
        return find(name).orElseThrow(() -> noColumn(name, ""));
    }

    /** The column at a place, counted from 0, whether or not it has a heading or cells. */
    public Column column(int place) {
        return new Column(
                this,
                place,
                place < headings.written().size() ? headings.written().get(place) : "");
    }

    /** A row's number in the user's editor. */
    public int line(int row) {
        return cells.line(rows[row]);
    }

    /** A fault of the whole table. */
    public InputException fault(String cause) {
        return new InputException(place() + ": " + cause);
    }

    /** A fault in one row. */
    public InputException fault(int row, String cause) {
        return new InputException(place() + ", row " + line(row) + ": " + cause);
    }

    String text(int row, int place) {
        return cells.text(rows[row], place);
    }

    boolean holds(int row, int place, String text) {
        return cells.holds(rows[row], place, text);
    }

    double bare(int row, int place) {
        return cells.bare(rows[row], place);
    }

    boolean mayBeGrouped(int row, int place) {
        return cells.mayBeGrouped(rows[row], place);
    }

    Cells.Kind kind(int row, int place) {
        return cells.kind(rows[row], place);
    }

    /** The notations that any column shows. They are found once, since thousands of columns may ask. */
    Set<Notation> notations() {
        if (notations == null) {
            notations = columns().stream()
                    .flatMap(column -> column.shown().stream())
                    .collect(Collectors.toSet());
        }
        return notations;
    }

    char separator() {
        return cells.separator();
    }

    /** A cell for a message: short, and on one line. */
    static String quote(String text) {
        return "'" + (text.length() > 60 ? text.substring(0, 60) + "..." : text).replaceAll("\\p{Cc}", " ") + "'";
    }

    private String place() {
        return cells.sheet().isEmpty() ? file.toString() : file + ", sheet " + quote(cells.sheet());
    }

    private InputException noColumn(String name, String advice) {
        return fault("there is no column '" + Headings.preferred(name) + "' among "
                + headings.named().stream().limit(20).map(InputTable::quote).collect(Collectors.joining(", ")) + "."
                + advice);
    }

    /** Not a comment, nor the header again, as in files that were joined. */
    private boolean isData(int row, List<String> header) {

        if (header.size() == 1) {
            return true;
        }
        return !(cells.width(row) == 1
                        && (cells.text(row, 0).startsWith("#")
                                || cells.text(row, 0).startsWith("```")))
                && !(cells.holds(row, 0, header.get(0)) && cells.texts(row).equals(header));
    }
}
