package org.merit.io.measurement;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Ids;

/**
 * Where a table of repeated measurements keeps its values.
 *
 * @param values one column in a long table, and several in a wide one
 */
record MeasurementLayout(Kind kind, List<Column> values) {
    /** The first group is what was repeated, such as "SUV " in "SUV retest". It may be empty. */
    private static final Pattern REPEAT = Pattern.compile(
            "(?i)(|.*?[\\W_])(test|re[\\W_]?test|(replicate|rep|repeat|scan|measurement|measured)[\\W_]*\\d+)");

    /** What the columns of values stand for. */
    enum Kind {
        LONG,
        METHODS,
        REPLICATES
    }

    /** @param ids the headings that identify a row */
    static MeasurementLayout of(
            InputTable table, MeasurementChoice choice, List<String> ids, Consumer<String> warnings) {
        if (!choice.replicates().isEmpty()) {
            return new MeasurementLayout(
                    Kind.REPLICATES,
                    choice.replicates().stream().map(table::column).toList());
        }
        String measure = choice.measure();
        Optional<Column> measured =
                measure == null ? table.find("measured|value|measurement") : Optional.of(table.column(measure));
        boolean columnsChosen =
                table.find("method").isEmpty() && !choice.methods().isEmpty();
        if (columnsChosen && measure != null) {
            throw table.fault(
                    "there is no column 'method', so --methods names columns of values, as --measure does. Give only one of them.");
        }
        if (measured.isPresent() && !columnsChosen) {
            return new MeasurementLayout(Kind.LONG, List.of(measured.get()));
        }
        return unnamed(table, choice, ids, warnings);
    }

    /** For a table in which no one column is named as that of the values. */
    private static MeasurementLayout unnamed(
            InputTable table, MeasurementChoice choice, List<String> ids, Consumer<String> warnings) {
        boolean named = table.find("method").isPresent();
        boolean columnsChosen = !named && !choice.methods().isEmpty();
        List<String> taken = new ArrayList<>(ids);
        Stream.concat(Stream.of("method", "condition", MethodTables.TRUTH), choice.where().keySet().stream())
                .forEach(name -> table.find(name).ifPresent(column -> taken.add(column.heading())));
        List<Column> free = table.columns().stream()
                .filter(column -> !taken.contains(column.heading()))
                .toList();
        List<Column> numeric = free.stream()
                .filter(column ->
                        stem(column).equals(Optional.of("")) || ColumnKind.of(column) == ColumnKind.MEASUREMENT)
                .toList();
        long repeats = mostRepeats(numeric);
        if (!columnsChosen && repeats > 1 && repeats == numeric.size()) {
            return new MeasurementLayout(
                    Kind.REPLICATES,
                    numeric.stream().map(one -> table.column(one.heading())).toList());
        }
        if (named && numeric.size() == 1) {
            return new MeasurementLayout(Kind.LONG, numeric);
        }
        if (!columnsChosen
                && !numeric.isEmpty()
                && (named || repeats > 1 || table.find("voxels").isPresent())) {
            throw table.fault("any of the columns "
                    + numeric.stream()
                            .limit(20)
                            .map(column -> Ids.quote(column.heading()))
                            .collect(Collectors.joining(", "))
                    + " could hold the measurements. Choose one with --measure COLUMN, or name "
                    + (named ? "" : "methods with --methods A,B or ") + "repeats with --replicates A,B.");
        }
        List<Column> columns = named ? List.of() : methods(table, choice, taken, warnings);
        if (columns.isEmpty()) {
            throw table.fault("there is no column of measurements. Head it 'measured', or name it with --measure.");
        }
        return new MeasurementLayout(columns.size() == 1 ? Kind.LONG : Kind.METHODS, columns);
    }

    private static List<Column> methods(
            InputTable table, MeasurementChoice choice, List<String> taken, Consumer<String> warnings) {
        MethodLayout wide = new WideLayout(table, new MethodChoice(choice.methods(), null, false), taken, warnings);
        return IntStream.range(0, wide.methods().size()).mapToObj(wide::column).toList();
    }

    /** The most columns that are headed as repeats of one thing. */
    private static long mostRepeats(List<Column> columns) {
        return columns.stream()
                .flatMap(column -> stem(column).stream())
                .collect(Collectors.groupingBy(stem -> stem, Collectors.counting()))
                .values()
                .stream()
                .reduce(0L, Math::max);
    }

    private static Optional<String> stem(Column column) {
        Matcher heading = REPEAT.matcher(column.heading());
        return heading.matches() ? Optional.of(heading.group(1).toLowerCase(Locale.ROOT)) : Optional.empty();
    }
}
