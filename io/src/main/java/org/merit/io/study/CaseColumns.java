package org.merit.io.study;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;

/** The case and the patient of each row of a tidy table. A region of a case becomes the case {@code case/region}. */
final class CaseColumns {
    /** Without a column for cases, each patient is one. */
    static final String CASE = "case|patient";

    private final String[] ids;
    private final String[] patients;
    private final boolean namesPatients;

    CaseColumns(InputTable table, boolean byRegion) {
        String[] cases = table.column(CASE).ids();
        Optional<Column> patient = table.find("patient");
        namesPatients = patient.isPresent() && table.find("case").isPresent();
        patients = namesPatients ? patient.orElseThrow().ids() : cases;
        ids = byRegion ? joined(cases, table.column("region").ids()) : cases;
    }

    String id(int row) {
        return ids[row];
    }

    String patient(int row) {
        return patients[row];
    }

    /** Whether patients have a column of their own. */
    boolean namesPatients() {
        return namesPatients;
    }

    private static String[] joined(String[] cases, String[] regions) {
        Map<String, String> shared = new HashMap<>();
        String[] ids = new String[cases.length];
        Arrays.setAll(ids, row -> shared.computeIfAbsent(cases[row] + "/" + regions[row], id -> id));
        return ids;
    }
}
