package org.merit.io.measurement;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.merit.io.table.Column;

/** What a column seems to hold, by its heading and its cells. It keeps other columns from passing for methods. */
public enum ColumnKind {
    MEASUREMENT(""),
    EMPTY("empty"),
    TEXT("text"),
    INDEX("an id or a row number"),
    TRUTH("true values"),
    COVARIATE("a covariate"),
    /** It could be a method as well as not. */
    REFERENCE("could be a method or the truth"),
    CONSTANT("is constant"),
    CODES("holds only a few whole numbers, as codes do"),
    SUMMARY("could be a method or a summary of the others");

    private static final int MOST_CODES = 5;
    private static final int ROWS_THAT_SHOW_A_PATTERN = 10;
    private static final Pattern NUMBER = Pattern.compile("[-+\u2212]?[.,]?\\d[\\d.,' \u00a0\u202f]*([eE][-+]?\\d+)?");
    private static final Map<ColumnKind, Pattern> HEADINGS = new TreeMap<>(Map.of(
            INDEX,
                    Pattern.compile(
                            "(.* )?(id|uid|index|idx|mrn|accession)|row( .*)?|no|nr|number|unnamed.*|(case|patient|subject|lesion|scan|study) ?(id|no|nr|num|number)?"),
            TRUTH, Pattern.compile("(.* )?(true|truth)( .*)?|truevalue|groundtruth|gold( ?standard)?|gt"),
            COVARIATE,
                    Pattern.compile(
                            "(patient )?(age|sex|gender|weight|height|bmi|bsa|site|cent(er|re)|scanner|stage|grade|group|arm|year|date|time|visit|session|dose|glucose|event|status|outcome|survival|batch|fold)"
                                    + "( (kg|g|lbs?|cm|m|y|yrs?|years?|months?|days?|min|s|mbq|mci|at .*))?"),
            REFERENCE, Pattern.compile("ref|reference( value| standard)?|actual|nominal|known"),
            SUMMARY, Pattern.compile("mean|average|avg|median|sum|total|sd|std|diff|difference")));

    private final String words;

    ColumnKind(String words) {
        this.words = words;
    }

    String words() {
        return words;
    }

    /** Whether only the user can say if such a column is a method. */
    boolean isDoubtful() {
        return compareTo(REFERENCE) >= 0;
    }

    public static ColumnKind of(Column column) {
        List<String> cells = IntStream.range(0, column.size())
                .filter(row -> !column.textOrEmpty(row).isEmpty() && !column.isMissing(row))
                .mapToObj(column::text)
                .toList();
        if (cells.isEmpty()) {
            return EMPTY;
        }
        String heading = column.heading()
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip();
        for (Map.Entry<ColumnKind, Pattern> known : HEADINGS.entrySet()) {
            if (known.getValue().matcher(heading).matches()) {
                return known.getKey();
            }
        }
        // One number, even with a unit after it, is enough: its neighbours are then faults to be named, not text.
        if (cells.stream().noneMatch(ColumnKind::startsAsANumber)) {
            return TEXT;
        }
        return cells.size() < ROWS_THAT_SHOW_A_PATTERN ? MEASUREMENT : byPattern(cells);
    }

    public static boolean startsAsANumber(String cell) {
        Matcher number = NUMBER.matcher(cell);
        return number.lookingAt() && cell.substring(number.end()).matches("\\s?[\\p{L}%/\u00b3]{0,6}");
    }

    private static ColumnKind byPattern(List<String> cells) {
        if (cells.stream().allMatch(cells.get(0)::equals)) {
            return CONSTANT;
        }
        if (!cells.stream().allMatch(cell -> cell.matches("\\d{1,15}([.,]0)?"))) {
            return MEASUREMENT;
        }
        long[] whole = cells.stream()
                .mapToLong(cell -> Long.parseLong(cell.split("[.,]", 2)[0]))
                .sorted()
                .distinct()
                .toArray();
        if (whole.length == cells.size() && whole[whole.length - 1] - whole[0] == whole.length - 1) {
            return INDEX;
        }
        return whole.length <= MOST_CODES ? CODES : MEASUREMENT;
    }
}
