package org.merit.io.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Ids;

/** A truth table's lists of who read each row's case, and under which methods. */
final class ReadingLists {
    private static final Pattern BRACKETS = Pattern.compile("c?\\((.*)\\)|\\[(.*)]", Pattern.DOTALL);

    private final InputTable table;
    private final List<List<String>> readers;
    private final List<List<String>> methods;

    /**
     * An absent column stands for all who have marks.
     *
     * @param knownReaders those with marks. A cell that is one of them is not cut at its commas
     */
    ReadingLists(
            InputTable table,
            Optional<Column> readers,
            Optional<Column> methods,
            Set<String> knownReaders,
            Set<String> knownMethods) {
        this.table = table;
        this.readers = lists(readers, knownReaders);
        this.methods = lists(methods, knownMethods);
    }

    /** What a row lists. */
    List<List<String>> of(int row) {
        return List.of(methods.get(row), readers.get(row));
    }

    /** Gives each method and reader of each row. */
    void forEach(Listed step) {
        Rows.each(table, row -> {
            for (String method : methods.get(row)) {
                for (String reader : readers.get(row)) {
                    step.accept(method, reader, row);
                }
            }
        });
    }

    /** The fault of a mark that the lists do not allow. */
    static InputException unlisted(String method, String reader, String caseId) {
        return new InputException(
                "the truth does not list reader " + Ids.quote(reader) + " and method " + Ids.quote(method)
                        + " for case " + Ids.quote(caseId) + ". Correct this row, or add them to that case's lists.");
    }

    /** One reading of a row's case. */
    interface Listed {
        void accept(String method, String reader, int row);
    }

    private List<List<String>> lists(Optional<Column> column, Set<String> known) {
        if (column.isEmpty()) {
            return Collections.nCopies(table.size(), List.copyOf(known));
        }
        Map<String, List<String>> shared = new HashMap<>();
        List<List<String>> lists = new ArrayList<>();
        for (String cell : column.get().ids()) {
            List<String> list = shared.computeIfAbsent(cell, key -> split(cell, known));
            if (list.isEmpty()) {
                throw column.get().fault(lists.size(), "names nobody. List the ids, with commas between them.");
            }
            lists.add(list);
        }
        return lists;
    }

    /** The ids in a cell such as {@code (1, 2, 3)}. */
    static List<String> split(String cell, Set<String> known) {
        if (known.contains(cell)) {
            return List.of(cell);
        }
        List<String> plain = cut(cell);
        Matcher brackets = BRACKETS.matcher(cell);
        return !known.containsAll(plain) && brackets.matches()
                ? cut(Objects.requireNonNullElse(brackets.group(1), brackets.group(2)))
                : plain;
    }

    private static List<String> cut(String list) {
        return Stream.of(list.split("[,;]", -1))
                .map(String::strip)
                .filter(id -> !id.isEmpty())
                .distinct()
                .sorted(Ids.ORDER)
                .toList();
    }
}
