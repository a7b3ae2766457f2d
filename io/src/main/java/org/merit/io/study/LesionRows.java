package org.merit.io.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.image.Vec3;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Case;
import org.merit.stats.study.Ids;
import org.merit.stats.study.StudyBuilder;

/** A truth table with a row for each lesion and for each normal case, as tidy FROC studies and workbooks have it. */
final class LesionRows {
    private static final Pattern NO_LESION = Pattern.compile("0(?:[.,]0+)?|NA|N/A|#N/A|NaN|nan|-|(?i:none|null)");

    private final InputTable table;
    private final String[] lesions;
    private final double[] weights;

    /** @param lesions each row's lesion, or the empty text for a normal case */
    LesionRows(InputTable table, String[] lesions, Optional<Column> weight) {
        this.table = table;
        this.lesions = lesions;
        weights = new double[lesions.length];
        Arrays.setAll(
                weights,
                row -> weight.isEmpty() || lesions[row].isEmpty()
                        ? Double.NaN
                        : weight.get().number(row));
    }

    /** Whether a cell is one of the ways in which programs write that there is no lesion. */
    static boolean meansNone(String lesion) {
        return lesion.isEmpty() || NO_LESION.matcher(lesion).matches();
    }

    /**
     * Adds the cases.
     *
     * @param centres by row, or empty if the lesions have no positions
     * @param variant rows of one lesion may repeat if they differ in this, which says who read the case
     */
    void addTo(
            StudyBuilder study,
            IntFunction<String> ids,
            IntFunction<String> patients,
            List<@Nullable Vec3> centres,
            IntFunction<?> variant) {
        Map<String, Map<String, Integer>> cases = new LinkedHashMap<>();
        Map<List<?>, Integer> seen = new HashMap<>();
        Rows.each(table, row -> {
            String id = ids.apply(row);
            Map<String, Integer> own = cases.computeIfAbsent(id, key -> new LinkedHashMap<>(2));
            Integer twin = seen.putIfAbsent(List.of(id, lesions[row], variant.apply(row)), row);
            int same = own.computeIfAbsent(lesions[row], key -> row);
            if (twin != null
                    || Double.compare(weights[same], weights[row]) != 0
                    || (!centres.isEmpty() && !Objects.equals(centres.get(same), centres.get(row)))) {
                throw new InputException("duplicate truth: "
                        + (lesions[row].isEmpty() ? "normal case " : "lesion " + Ids.quote(lesions[row]) + " of case ")
                        + Ids.quote(id) + " is also in row " + table.line(twin == null ? same : twin)
                        + ". Remove one of the rows, or correct its ids.");
            }
            int first = own.values().iterator().next();
            if (own.size() > 1 && own.containsKey("")) {
                throw new InputException(
                        "case " + Ids.quote(id) + " has two truths: here and in row " + table.line(first)
                                + " it is both normal and diseased. Remove one of the rows. A lesion's id cannot be 0 or NA.");
            }
            if (!patients.apply(first).equals(patients.apply(row))) {
                throw new InputException("case " + Ids.quote(id) + " has another patient in row " + table.line(first)
                        + ". Give each case an id of its own.");
            }
        });
        cases.forEach((id, own) -> {
            int first = own.values().iterator().next();
            List<Integer> rows = own.containsKey("") ? List.of() : List.copyOf(own.values());
            Case one = new Case(id, patients.apply(first), weighted(rows));
            Rows.at(table, first, () -> {
                if (centres.isEmpty()) {
                    study.add(one);
                } else {
                    study.add(
                            one,
                            rows.stream()
                                    .map(row -> Objects.requireNonNull(centres.get(row)))
                                    .toList());
                }
            });
        });
    }

    private List<Case.Lesion> weighted(List<Integer> rows) {
        List<Case.Lesion> weighted = new ArrayList<>();
        for (int row : rows) {
            if (Double.isNaN(weights[row]) != Double.isNaN(weights[rows.get(0)])) {
                throw table.fault(row, "only some lesions of this case have a weight. Give all of them one, or none.");
            }
            weighted.add(new Case.Lesion(lesions[row], Double.isNaN(weights[row]) ? 0 : weights[row]));
        }
        return weighted;
    }
}
