package org.merit.io.study;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Ids;
import org.merit.stats.study.Paradigm;

/** Who gave each rating of a tidy table, and to what. */
final class RatingRows {
    /** The one reader's or method's id, if there is no column for them. */
    static final String ONLY = "1";

    private final InputTable table;
    private final String[] methods;
    private final String[] readers;
    private final CaseColumns cases;
    private final double[] ratings;

    RatingRows(InputTable table, Paradigm paradigm, boolean byRegion) {
        this.table = table;
        methods = ids("method");
        readers = ids("reader");
        cases = new CaseColumns(table, byRegion);
        ratings = Rows.ratings(table.column("rating"), paradigm != Paradigm.ROC);
    }

    InputTable table() {
        return table;
    }

    String method(int row) {
        return methods[row];
    }

    String reader(int row) {
        return readers[row];
    }

    Set<String> methods() {
        return Arrays.stream(methods).collect(Collectors.toSet());
    }

    Set<String> readers() {
        return Arrays.stream(readers).collect(Collectors.toSet());
    }

    CaseColumns cases() {
        return cases;
    }

    double rating(int row) {
        return ratings[row];
    }

    /** Whether a reader has several rows for one case under one method. */
    boolean repeats() {
        Set<List<String>> seen = new HashSet<>();
        return IntStream.range(0, table.size())
                .anyMatch(row -> !seen.add(List.of(methods[row], readers[row], cases.id(row))));
    }

    /** The patient of each case in the truth, whichever of the two tables names patients. */
    IntFunction<String> patientsOf(InputTable truth, CaseColumns listed) {
        if (!cases.namesPatients()) {
            return listed::patient;
        }
        Map<String, String> patients = new HashMap<>();
        for (int row = 0; listed.namesPatients() && row < truth.size(); row++) {
            patients.put(listed.id(row), listed.patient(row));
        }
        Rows.each(table, row -> {
            String known = patients.putIfAbsent(cases.id(row), cases.patient(row));
            if (known != null && !known.equals(cases.patient(row))) {
                throw new InputException(
                        "case " + Ids.quote(cases.id(row)) + " belongs to patient " + Ids.quote(cases.patient(row))
                                + " here, but to " + Ids.quote(known) + " elsewhere. Give each case an id of its own.");
            }
        });
        return row -> patients.getOrDefault(listed.id(row), listed.patient(row));
    }

    private String[] ids(String name) {
        return table.find(name).map(Column::ids).orElseGet(() -> {
            String[] only = new String[table.size()];
            Arrays.fill(only, ONLY);
            return only;
        });
    }
}
