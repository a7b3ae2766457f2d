package org.merit.io.measurement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Ids;

/** A table with a row for each case and a column for each method. */
final class WideLayout implements MethodLayout {
    private final List<String> methods;
    private final List<Column> columns;

    /** @param taken the headings that have another use */
    WideLayout(InputTable table, MethodChoice choice, List<String> taken, Consumer<String> warnings) {
        List<Column> free = table.columns().stream()
                .filter(column -> !taken.contains(column.heading()))
                .toList();
        List<Column> offered = choice.methods().isEmpty() ? likelyMethods(table, choice, free, warnings) : free;
        List<String> headings = offered.stream().map(Column::heading).toList();
        methods = choice.among(table, headings);
        MethodTables.requireFew(table, methods);
        for (String method : methods) {
            if (headings.indexOf(method) != headings.lastIndexOf(method)) {
                throw table.fault("two columns are headed " + Ids.quote(method) + ". Rename or remove one.");
            }
        }
        columns = methods.stream()
                .map(method -> offered.get(headings.indexOf(method)))
                .toList();
    }

    @Override
    public List<String> methods() {
        return methods;
    }

    @Override
    public String measure() {
        return "";
    }

    @Override
    public IntStream methodsIn(int row) {
        return IntStream.range(0, methods.size());
    }

    @Override
    public Column column(int method) {
        return columns.get(method);
    }

    private static List<Column> likelyMethods(
            InputTable table, MethodChoice choice, List<Column> free, Consumer<String> warnings) {
        boolean lesions =
                table.find("voxels").isPresent() && table.find("volume_ml").isPresent();
        if (choice.measure() != null || lesions) {
            throw table.fault("there is no column 'method' to say which method measured each row. Add one"
                    + (lesions
                            ? ", and name the values with --measure: the columns here are different quantities, not methods."
                            : ", or leave out --measure if each method has a column of its own."));
        }
        List<Column> likely = new ArrayList<>();
        List<String> others = new ArrayList<>();
        for (Column column : free) {
            ColumnKind kind = ColumnKind.of(column);
            if (kind.isDoubtful()) {
                throw table.fault("the column " + Ids.quote(column.heading()) + " " + kind.words()
                        + ". Remove it, or name the methods' columns with --methods.");
            }
            if (kind == ColumnKind.MEASUREMENT) {
                likely.add(column);
            } else {
                others.add(Ids.quote(column.heading()) + " (" + kind.words() + ")");
            }
        }
        if (!others.isEmpty()) {
            warnings.accept("Columns that were not taken for methods: "
                    + String.join(", ", others.subList(0, Math.min(20, others.size())))
                    + (others.size() > 20 ? " and more" : "") + ". To choose for yourself, give --methods.");
        }
        return likely;
    }
}
