package org.merit.io.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Ids;

/** A truth table's lists of who read each row's case, and under which methods. */
final class ReadingLists {
    private static final Pattern BRACKETS = Pattern.compile("^(?:c?\\(|\\[)|[)\\]]$");

    private final InputTable table;
    private final IntFunction<String> cases;
    private final List<Set<String>> readers;
    private final List<Set<String>> methods;
    private final Map<String, Set<Integer>> rowsOfCase = new HashMap<>();

    /** The lists are by row, from {@link #lists}. */
    ReadingLists(InputTable table, IntFunction<String> cases, List<Set<String>> readers, List<Set<String>> methods) {
        this.table = table;
        this.cases = cases;
        this.readers = readers;
        this.methods = methods;
        for (int row = 0; row < table.size(); row++) {
            rowsOfCase.computeIfAbsent(cases.apply(row), id -> new HashSet<>(2)).add(row);
        }
    }

    /** One reading of a case. */
    interface Listed {
        void accept(String method, String reader, String caseId);
    }

    /**
     * Each row's list, from cells such as {@code (1, 2, 3)}.
     *
     * @param known the ids that have marks. They are never cut, and an absent column stands for all of them
     */
    static List<Set<String>> lists(InputTable table, Optional<Column> column, Set<String> known) {
        if (column.isEmpty()) {
            return Collections.nCopies(table.size(), known);
        }
        Map<String, Set<String>> shared = new HashMap<>();
        List<Set<String>> lists = new ArrayList<>();
        for (String cell : column.get().ids()) {
            Set<String> list = shared.computeIfAbsent(cell, key -> split(cell, known));
            if (list.isEmpty()) {
                throw column.get().fault(lists.size(), "names nobody. List the ids, with commas between them.");
            }
            lists.add(list);
        }
        return lists;
    }

    /** Whether an id comes out of a list as it went in. */
    static boolean canList(String id) {
        return split(id, Set.of()).equals(Set.of(id));
    }

    /** What a row lists. */
    List<Set<String>> of(int row) {
        return List.of(methods.get(row), readers.get(row));
    }

    /** Gives every reading that is listed, once for each row that lists it. */
    void forEach(Listed step) {
        Rows.each(table, row -> {
            for (String method : methods.get(row)) {
                for (String reader : readers.get(row)) {
                    step.accept(method, reader, cases.apply(row));
                }
            }
        });
    }

    /** Refuses a mark on a known case that the lists do not allow. */
    void require(String method, String reader, String caseId) {
        Set<Integer> rows = rowsOfCase.getOrDefault(caseId, Set.of());
        for (int row : rows) {
            if (methods.get(row).contains(method) && readers.get(row).contains(reader)) {
                return;
            }
        }
        if (!rows.isEmpty()) {
            throw new InputException("the truth does not list reader " + Ids.quote(reader) + " with method "
                    + Ids.quote(method) + " for case " + Ids.quote(caseId)
                    + ". Correct this row, or add them to that case's lists.");
        }
    }

    private static Set<String> split(String cell, Set<String> known) {
        if (known.contains(cell)) {
            return Set.of(cell);
        }
        return Stream.of(cell.split("[,;]", -1))
                .map(String::strip)
                .map(id -> known.contains(id)
                        ? id
                        : BRACKETS.matcher(id).replaceAll("").strip())
                .filter(id -> !id.isEmpty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
