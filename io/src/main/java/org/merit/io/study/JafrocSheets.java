package org.merit.io.study;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.io.table.InputTable;
import org.merit.io.table.NamedSheets;
import org.merit.stats.study.Ids;

/** The three sheets of a JAFROC workbook, whose columns count by position. */
final class JafrocSheets {
    private static final Pattern TRUTH = Pattern.compile("(?i)\\s*truth\\s*");
    private static final Pattern FALSE_MARKS = Pattern.compile("(?i)\\s*(FP|NL)\\s*");
    private static final Pattern LESION_MARKS = Pattern.compile("(?i)\\s*(TP|LL)\\s*");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

    private final InputTable truth;
    private final MarkRows falseMarks;
    private final MarkRows lesionMarks;

    JafrocSheets(Path file, NamedSheets sheets, Consumer<String> warnings) {
        truth = sheet(file, sheets, TRUTH, "Truth", 3);
        falseMarks = new MarkRows(sheet(file, sheets, FALSE_MARKS, "FP (or NL)", 4), false, warnings);
        lesionMarks = new MarkRows(sheet(file, sheets, LESION_MARKS, "TP (or LL)", 5), true, warnings);
        if (truth.size() == 0) {
            throw truth.fault("there are no cases. Give CaseID, LesionID and Weight below a header.");
        }
    }

    static boolean isOne(String name) {
        return TRUTH.matcher(name).matches() || holdsMarks(name);
    }

    /** A tidy workbook may have a sheet named truth too, so only the marks' sheets tell. */
    static boolean areIn(NamedSheets sheets) {
        return sheets.names().stream().anyMatch(JafrocSheets::holdsMarks);
    }

    InputTable truth() {
        return truth;
    }

    MarkRows falseMarks() {
        return falseMarks;
    }

    MarkRows lesionMarks() {
        return lesionMarks;
    }

    Set<String> readers() {
        return union(falseMarks.readers, lesionMarks.readers);
    }

    Set<String> methods() {
        return union(falseMarks.methods, lesionMarks.methods);
    }

    private static Set<String> union(String[] first, String[] second) {
        return Stream.concat(Stream.of(first), Stream.of(second)).collect(Collectors.toSet());
    }

    private static boolean holdsMarks(String name) {
        return FALSE_MARKS.matcher(name).matches() || LESION_MARKS.matcher(name).matches();
    }

    private static InputTable sheet(Path file, NamedSheets sheets, Pattern name, String title, int width) {
        List<String> found =
                sheets.names().stream().filter(name.asMatchPredicate()).toList();
        if (found.size() != 1) {
            throw new InputException(
                    file + ": there is " + (found.isEmpty() ? "no " : "more than one ") + title + " sheet among "
                            + sheets.names().stream().limit(20).map(Ids::quote).collect(Collectors.joining(", "))
                            + ". A JAFROC workbook has one each of Truth, FP and TP: rename, add or remove a sheet.");
        }
        InputTable table = sheets.table(found.get(0), width);
        if (NUMBER.matcher(table.column(width - 1).heading()).matches()) {
            throw table.fault("the header is missing, or leaves a column unnamed. Put a row of " + width
                    + " headings above the data.");
        }
        return table;
    }

    /** The FP or the TP sheet. */
    static final class MarkRows {
        final InputTable table;
        final String[] readers;
        final String[] methods;
        final String[] cases;
        /** Empty on the FP sheet. */
        final String[] lesions;

        final double[] ratings;

        private MarkRows(InputTable table, boolean onLesions, Consumer<String> warnings) {
            this.table = table;
            readers = table.column(0).ids();
            methods = table.column(1).ids();
            cases = table.column(2).ids();
            lesions = onLesions ? table.column(3).ids() : new String[0];
            ratings = Rows.ratings(table.column(onLesions ? 4 : 3), false);
            if (table.column(1).heading().matches("(?i)reader.*")) {
                warnings.accept("columns count by position, so "
                        + Ids.quote(table.column(1).heading()) + " on the " + (onLesions ? "TP" : "FP")
                        + " sheet is read as the method. Put the readers first if that is wrong.");
            }
        }
    }
}
