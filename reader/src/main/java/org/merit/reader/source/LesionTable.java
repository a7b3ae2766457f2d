package org.merit.reader.source;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Spelling;
import org.merit.core.image.Vec3;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.reader.design.Lesion;

/** The table of lesions. A row with neither a lesion nor a position stands for a normal case, and is passed over. */
final class LesionTable {
    private final InputTable table;
    private final Map<String, Integer> firstRows = new LinkedHashMap<>();
    private final Map<String, List<Lesion>> lesions = new HashMap<>();

    /** @param trueValues the column that every lesion must fill, if readers measure */
    LesionTable(Path file, @Nullable String trueValues) {
        table = CaseTable.limited(Tables.read(file, "case|patient", "x_mm", "y_mm"));
        Column cases = table.column("case|patient");
        Column values = trueValues == null ? null : table.column(trueValues);
        Optional<Column> ids = table.find("lesion");
        Places places = new Places(table);
        List<Integer> rows = IntStream.range(0, table.size())
                .filter(row -> places.at(row) != null
                        || ids.filter(id -> !id.isMissing(row) && !id.text(row).equals("0"))
                                .isPresent())
                .boxed()
                .toList();
        Groups.by(rows, cases::filled).forEach((id, own) -> {
            firstRows.put(id, own.get(0));
            double[] weights = weights(own);
            List<Lesion> found = new ArrayList<>();
            for (int row : own) {
                String name = ids.map(column -> column.filled(row)).orElse(String.valueOf(found.size() + 1));
                Vec3 centre = places.at(row);
                if (centre == null) {
                    throw table.fault(row, "the lesion has no position. Give it in millimetres.");
                }
                if (found.stream()
                        .anyMatch(other ->
                                other.id().equals(name) || other.centreMm().equals(centre))) {
                    throw table.fault(
                            row,
                            "case '" + id
                                    + "' already has a lesion with this id or position. Give each lesion one row, whatever the methods.");
                }
                found.add(new Lesion(
                        name, centre, weights[found.size()], values == null ? null : trueValue(values, row)));
            }
            lesions.put(id, List.copyOf(found));
        });
    }

    List<Lesion> of(String caseId) {
        return lesions.getOrDefault(caseId, List.of());
    }

    /** Without a column for truth, a misspelt case here would silently turn a diseased case into a normal one. */
    void checkCases(Set<String> known, boolean truthIsGiven, Consumer<String> warnings) {
        List<String> strays =
                firstRows.keySet().stream().filter(id -> !known.contains(id)).toList();
        if (!strays.isEmpty() && !truthIsGiven) {
            String id = strays.get(0);
            throw table.fault(
                    Objects.requireNonNull(firstRows.get(id)),
                    "case '" + id + "' is not in the table of cases. "
                            + Spelling.nearest(id, known)
                                    .map(near -> "Did you mean '" + near + "'? ")
                                    .orElse("")
                            + "Correct it, or remove the row.");
        }
        if (!strays.isEmpty()) {
            warnings.accept("The table of lesions has cases that the table of cases lacks: " + Words.list(strays)
                    + ". They are left out.");
        }
    }

    private static double trueValue(Column values, int row) {
        if (!Double.isFinite(values.number(row))) {
            throw values.fault(row, "has no number. Readers measure each lesion, so each needs its true value.");
        }
        return values.number(row);
    }

    /** Shares that sum to 1. They are equal if none is given, or, as in JAFROC's files, if all are 0. */
    private double[] weights(List<Integer> rows) {
        Column column = table.find("weight").orElse(null);
        if (column == null || rows.stream().allMatch(row -> column.isMissing(row) || column.number(row) == 0)) {
            return rows.stream().mapToDouble(row -> 1.0 / rows.size()).toArray();
        }
        for (int row : rows) {
            if (!(column.number(row) > 0 && Double.isFinite(column.number(row)))) {
                throw column.fault(row, "must be above 0. Give every lesion of a case a weight, or none.");
            }
        }
        double sum = rows.stream().mapToDouble(column::number).sum();
        return rows.stream().mapToDouble(row -> column.number(row) / sum).toArray();
    }
}
