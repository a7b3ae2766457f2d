package org.merit.io.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** The sheets of a workbook that a format knows by name, and whose columns it knows by position. */
public final class NamedSheets {
    private final Path file;
    private final List<String> names = new ArrayList<>();
    private final Map<String, Cells> sheets = new HashMap<>();

    /** Reads the sheets whose names are wanted, hidden or not. */
    public NamedSheets(Path workbook, Predicate<String> wanted) {
        file = workbook;
        Tables.readSheets(workbook, new SheetSink() {
            @Override
            public boolean wants(String sheet, boolean hidden) {
                names.add(sheet);
                return wanted.test(sheet);
            }

            @Override
            public void offer(Cells cells) {
                sheets.put(cells.sheet(), cells);
            }
        });
    }

    /** The names of all sheets, wanted or not. */
    public List<String> names() {
        return List.copyOf(names);
    }

    /**
     * A wanted sheet, for {@link InputTable#column(int)}. Its header is the first row that fills the first columns, and
     * rows with nothing in those are skipped, so that stray cells to their right do no harm. It may have no rows.
     */
    public InputTable table(String name, int width) {
        return InputTable.byPosition(file, Objects.requireNonNull(sheets.get(name)), width);
    }
}
