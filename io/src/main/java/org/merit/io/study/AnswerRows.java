package org.merit.io.study;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.io.table.Column;
import org.merit.io.table.Digits;
import org.merit.io.table.InputTable;

/** Who answered about what in each row of a table that needs no truth. */
final class AnswerRows {
    private static final Pattern DIGITS = Pattern.compile("[-+]?\\d*[.,]?\\d+([eE][-+]?\\d+)?");
    /** Words for a missing number that are also categories of many scales. */
    private static final Set<String> ALSO_CATEGORIES = Set.of("none", "-");

    private final String[] methods;
    private final String[] readers;
    private final CaseColumns cases;

    AnswerRows(InputTable table) {
        methods = table.find("method").map(Column::ids).orElse(new String[0]);
        readers = table.column("reader").ids();
        cases = new CaseColumns(table, table.find("region").isPresent());
    }

    String method(int row) {
        return methods.length == 0 ? "1" : methods[row];
    }

    String reader(int row) {
        return readers[row];
    }

    CaseColumns cases() {
        return cases;
    }

    /** Each row's category, with numbers in one notation, or the empty text where it is missing and not on the scale. */
    static String[] categories(Column column, List<String> scale) {
        String[] texts = column.texts();
        boolean words = IntStream.range(0, texts.length)
                .anyMatch(row ->
                        !column.isMissing(row) && !DIGITS.matcher(texts[row]).matches());
        Map<String, String> known = new HashMap<>();
        Arrays.setAll(
                texts,
                row -> known.computeIfAbsent(texts[row], text -> {
                    if (column.isMissing(row)) {
                        boolean listed = scale.stream().map(String::strip).anyMatch(text::equalsIgnoreCase);
                        return listed
                                        || (words
                                                && scale.isEmpty()
                                                && ALSO_CATEGORIES.contains(text.toLowerCase(Locale.ROOT)))
                                ? text
                                : "";
                    }
                    return DIGITS.matcher(text).matches() ? Digits.exact(column.number(row)) : text;
                }));
        return texts;
    }

    static List<String> given(String[] categories) {
        return Stream.of(categories).filter(text -> !text.isEmpty()).distinct().toList();
    }

    /** Runs a step that knows nothing of files, and is about the whole table. */
    static <T> T about(InputTable table, Supplier<T> step) {
        try {
            return step.get();
        } catch (InputException e) {
            throw table.fault(String.valueOf(e.getMessage()));
        }
    }
}
