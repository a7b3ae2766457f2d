package org.merit.io.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Spelling;

/** Picks the one sheet of a workbook that has the required columns, as the sheets are read. */
final class SheetChoice implements SheetSink {
    private final Path file;
    private final @Nullable String named;
    private final List<String> required;
    private final List<String> sheets = new ArrayList<>();
    private Headings.@Nullable Match best;

    /** With a name, only that sheet is looked at; without, all that are not hidden. */
    SheetChoice(Path file, @Nullable String named, List<String> required) {
        this.file = file;
        this.named = named;
        this.required = required;
    }

    @Override
    public boolean wants(String sheet, boolean hidden) {
        sheets.add(sheet);
        return named == null ? !hidden : named.equalsIgnoreCase(sheet);
    }

    /** False once a sheet's first rows show that it is not the one. */
    @Override
    public boolean needsMore(Cells cells) {
        return cells.rows() != Headings.MOST_TITLE_ROWS + 1 || fits(Headings.find(cells, required));
    }

    @Override
    public void offer(Cells cells) {
        Headings.Match match = Headings.find(cells, required);
        if (best != null && holdsData(best) && holdsData(match)) {
            throw new InputException("the sheets '" + best.cells().sheet() + "' and '" + cells.sheet()
                    + "' could both be meant. Name one, as in \"" + file + "/" + cells.sheet() + "\".");
        }
        if (cells.rows() > 0 && (best == null || holdsData(match) || match.found() > best.found())) {
            best = match;
        }
    }

    /** The sheet that fits, or else the one that comes nearest. */
    Cells chosen() {
        if (named != null && sheets.stream().noneMatch(named::equalsIgnoreCase)) {
            throw new InputException("there is no sheet '" + named + "'. " + Spelling.suggestion(named, sheets));
        }
        return best == null ? new Cells("", '\0') : best.cells();
    }

    private boolean fits(Headings.Match match) {
        return match.found() == required.size();
    }

    private boolean holdsData(Headings.Match match) {
        return fits(match) && match.cells().rows() > match.row() + 1;
    }
}
