package org.merit.io.measurement;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Spelling;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Ids;

/** A table with a row for each case and method. */
final class LongLayout implements MethodLayout {
    private static final String METHOD = "method|segmentation";
    private static final String VALUE = "measured|value|measurement";

    private final List<String> methods;
    private final int[] places;
    private final Column values;
    private final String measure;

    /** @param taken the headings that have another use */
    LongLayout(InputTable table, MethodChoice choice, List<String> taken) {
        Column method = table.column(METHOD);
        String[] names = method.ids();
        String asked = choice.measure();
        Optional<Column> kinds =
                table.find("measure").filter(column -> table.find(VALUE).isPresent());
        String[] measures = kinds.isPresent() ? kinds.get().ids() : new String[0];
        List<String> offered = Stream.of(measures).distinct().toList();
        if (offered.isEmpty()) {
            values = values(table, asked, method, taken);
            measure = values.heading();
        } else if (asked == null && offered.size() > 1) {
            throw table.fault("it holds several measures. Name one with --measure: " + quoted(offered) + ".");
        } else {
            values = table.column(VALUE);
            measure = asked == null || (asked.equalsIgnoreCase(values.heading()) && offered.size() == 1)
                    ? offered.get(0)
                    : MethodChoice.spelt(table, "measure", asked, offered);
        }
        IntPredicate wanted = row -> offered.isEmpty() || measures[row].equals(measure);
        methods = choice.among(
                table,
                IntStream.range(0, names.length)
                        .filter(wanted)
                        .mapToObj(row -> names[row])
                        .collect(Collectors.toCollection(LinkedHashSet::new)));
        MethodTables.requireFew(table, methods);
        places = IntStream.range(0, names.length)
                .map(row -> wanted.test(row) ? methods.indexOf(names[row]) : -1)
                .toArray();
    }

    /** Whether a table is long: it names methods in a column, and those that were chosen are not columns. */
    static boolean fits(InputTable table, MethodChoice choice) {
        boolean columnsChosen = choice.methods().stream()
                .anyMatch(name -> table.columns().stream()
                        .anyMatch(column -> column.heading().equalsIgnoreCase(name)));
        return !columnsChosen && table.find(METHOD).isPresent();
    }

    @Override
    public List<String> methods() {
        return methods;
    }

    @Override
    public String measure() {
        return measure;
    }

    @Override
    public IntStream methodsIn(int row) {
        return places[row] < 0 ? IntStream.empty() : IntStream.of(places[row]);
    }

    @Override
    public Column column(int method) {
        return values;
    }

    private static Column values(InputTable table, @Nullable String asked, Column method, List<String> taken) {
        Optional<Column> named = table.find(asked == null ? VALUE : asked);
        if (named.isPresent()) {
            return named.get();
        }
        List<Column> numeric = table.columns().stream()
                .filter(column ->
                        !taken.contains(column.heading()) && !column.heading().equals(method.heading()))
                .filter(column -> ColumnKind.of(column) == ColumnKind.MEASUREMENT)
                .toList();
        List<String> headings = numeric.stream().map(Column::heading).toList();
        if (asked != null) {
            throw table.fault("there is no column " + Ids.quote(asked) + " for --measure. "
                    + Spelling.suggestion(asked, headings));
        }
        if (numeric.size() != 1) {
            throw table.fault("the column " + Ids.quote(method.heading())
                    + " names the methods, but no column 'measured' holds their values. Name it with --measure"
                    + (numeric.isEmpty() ? "" : ": " + quoted(headings))
                    + ". If each method has a column of its own, name those with --methods.");
        }
        return numeric.get(0);
    }

    private static String quoted(List<String> names) {
        return names.stream().limit(20).map(Ids::quote).collect(Collectors.joining(", "));
    }
}
