package org.merit.io.measurement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Ids;

/** What each row of a table of measurements is about. A lesion of a case becomes the case {@code case/lesion}. */
final class CaseKeys {
    private static final String PATIENT = "patient|subject";
    private static final String LESION = "lesion|label|region";
    private static final String REPLICATE = "replicate|repeat|realization|realisation";
    private static final Pattern SUMMARY = Pattern.compile("(?i)((grand )?totals?|sum|mean|average|median|sd):?");

    /** The headings that can stand for the case, the likeliest first. */
    static final String CASE = "case|" + PATIENT + "|id|" + LESION;

    private final InputTable table;
    private final List<String> headings = new ArrayList<>();
    private final String[] cases;
    private final String[] patients;
    private final String @Nullable [] replicates;

    /** One reading of one case. Without a column for replicates, the replicate is empty. */
    record Key(String id, String replicate) {
        static final Comparator<Key> ORDER =
                Comparator.comparing(Key::id, Ids.ORDER).thenComparing(Key::replicate, Ids.ORDER);
    }

    /** Without a column for cases, each row is one. */
    CaseKeys(InputTable table) {
        this.table = table;
        String[] ids = Objects.requireNonNullElseGet(
                take(CASE),
                () -> IntStream.range(0, table.size())
                        .mapToObj(row -> "row " + table.line(row))
                        .toArray(String[]::new));
        String[] lesions = take(LESION);
        patients = Objects.requireNonNullElse(take(PATIENT), ids);
        replicates = take(REPLICATE);
        cases = lesions == null
                ? ids
                : IntStream.range(0, ids.length)
                        .mapToObj(row -> ids[row] + "/" + lesions[row])
                        .toArray(String[]::new);
    }

    /** The headings of the columns that identify a row. */
    List<String> headings() {
        return headings;
    }

    Key key(int row) {
        return new Key(cases[row], replicates == null ? "" : replicates[row]);
    }

    /** The key of a row that is to be analysed, which must not be a spreadsheet's row of totals. */
    Key measuredKey(int row) {
        if (SUMMARY.matcher(cases[row]).matches()) {
            throw table.fault(
                    row,
                    Ids.quote(cases[row])
                            + " seems to sum up the cases, and not to be one. Remove the row, or rename the case.");
        }
        return key(row);
    }

    /** Each case's patient. */
    Map<String, String> patients() {
        Map<String, String> owners = new HashMap<>();
        for (int row = 0; row < cases.length; row++) {
            String other = owners.putIfAbsent(cases[row], patients[row]);
            if (other != null && !other.equals(patients[row])) {
                throw table.fault(
                        row,
                        "the case " + Ids.quote(cases[row]) + " belongs to the patient " + Ids.quote(patients[row])
                                + " here, and to " + Ids.quote(other)
                                + " above. Give each case one patient; if cases are numbered within patients, name their column 'lesion'.");
            }
        }
        return owners;
    }

    private String @Nullable [] take(String name) {
        Column column = table.find(name).orElse(null);
        if (column == null || headings.contains(column.heading())) {
            return null;
        }
        headings.add(column.heading());
        return column.ids();
    }
}
