package org.merit.io.measurement;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.io.measurement.MeasurementLayout.Kind;
import org.merit.io.measurement.Measurements.Case;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.stats.study.Ids;

/** Reads repeated measurements from a long table, a wide one, or the table {@code measurements} of a trial. */
public final class MeasurementFiles {
    private final InputTable table;
    private final MeasurementChoice choice;
    private final CaseKeys keys;
    private final MeasurementLayout layout;
    private final Map<Measurements.Key, Double> measured = new HashMap<>();
    private final Map<Measurements.Key, Integer> rows = new HashMap<>();
    private final Map<String, Double> truth = new HashMap<>();

    private MeasurementFiles(InputTable table, MeasurementChoice choice, Consumer<String> warnings) {
        this.table = table;
        this.choice = choice;
        this.keys = new CaseKeys(table);
        this.layout = MeasurementLayout.of(table, choice, keys.headings(), warnings);
    }

    /**
     * The true values of a trial's table are those of the {@code lesions.csv} beside it.
     *
     * @param opened is told of each file that is read
     * @param warnings is told of what was taken in a way that the user may not expect
     * @throws InputException that names the file, the row and the mend
     */
    public static Measurements read(
            Path path, MeasurementChoice choice, Consumer<Path> opened, Consumer<String> warnings) {
        InputTable table = Tables.read(path, CaseKeys.CASE);
        opened.accept(table.file());
        MeasurementFiles reader = new MeasurementFiles(table, choice, warnings);
        int[] kept = reader.kept();
        reader.readValues(kept);
        reader.readTruth(kept, opened);
        try {
            return new Measurements(reader.measured, reader.truth);
        } catch (InputException e) {
            throw e.in(table.file());
        }
    }

    private int[] kept() {
        int[] kept = IntStream.range(0, table.size()).toArray();
        for (Map.Entry<String, String> wanted : choice.where().entrySet()) {
            kept = among(kept, table.column(wanted.getKey()), List.of(wanted.getValue()));
        }
        Optional<Column> method = table.find("method");
        return method.isEmpty() || choice.methods().isEmpty() ? kept : among(kept, method.get(), choice.methods());
    }

    private int[] among(int[] kept, Column column, List<String> wanted) {
        String[] texts = column.texts();
        List<String> known = Arrays.stream(kept)
                .mapToObj(row -> texts[row])
                .distinct()
                .sorted(Ids.ORDER)
                .toList();
        List<String> names = wanted.stream()
                .map(name -> MethodChoice.spelt(table, column.heading(), name, known))
                .toList();
        return Arrays.stream(kept).filter(row -> names.contains(texts[row])).toArray();
    }

    private void readValues(int[] kept) {
        Map<String, String> patients = keys.patients();
        Optional<Column> method = table.find("method");
        Optional<Column> condition = table.find("condition");
        IntFunction<String> arm = arms(kept);
        boolean across = layout.kind() == Kind.REPLICATES;
        if (across && !keys.key(0).replicate().isEmpty()) {
            throw table.fault(
                    "replicates stand both in rows and in columns. Keep one form, or choose one column with --measure.");
        }
        for (int row : kept) {
            CaseKeys.Key own = keys.measuredKey(row);
            for (Column column : layout.values()) {
                Measurements.Key key = new Measurements.Key(
                        method.map(one -> one.filled(row)).orElse(across ? "measured" : column.heading())
                                + arm.apply(row),
                        new Case(patients.getOrDefault(own.id(), own.id()), own.id()),
                        condition.map(one -> one.filled(row)).orElse(""),
                        across ? column.heading() : own.replicate());
                add(key, row, MethodChoice.ALL.value(column, row));
            }
        }
    }

    /** What follows a method's name, such as " at 5M by threshold-40", where doses or segmentations differ. */
    private IntFunction<String> arms(int[] kept) {
        Optional<Column> dose = varying("dose", kept);
        Optional<Column> segmentation = varying("segmentation", kept);
        return row -> dose.map(one -> " at " + one.filled(row)).orElse("")
                + segmentation.map(one -> " by " + one.filled(row)).orElse("");
    }

    private Optional<Column> varying(String name, int[] kept) {
        return table.find(name)
                .filter(column -> isTrial()
                        && Arrays.stream(kept).anyMatch(row -> !column.text(row).equals(column.text(kept[0]))));
    }

    private boolean isTrial() {
        return Stream.of("dose", "true_counts", "realization", "segmentation")
                .allMatch(name -> table.find(name).isPresent());
    }

    private void add(Measurements.Key key, int row, double value) {
        Integer earlier = rows.putIfAbsent(key, row);
        if (earlier != null) {
            throw table.fault(
                    row,
                    "the case " + Ids.quote(key.subject().name()) + " of " + Ids.quote(key.method())
                            + (key.replicate().isEmpty() ? "" : ", replicate " + Ids.quote(key.replicate()) + ",")
                            + " is also in row " + table.line(earlier)
                            + ". Remove one, tell them apart in a column 'replicate',"
                            + " 'condition' or 'lesion', or keep some rows with --where COLUMN=VALUE.");
        }
        measured.put(key, value);
    }

    private void readTruth(int[] kept, Consumer<Path> opened) {
        String measure = layout.values().get(0).heading();
        Optional<Column> own = table.find(MethodTables.TRUTH + (layout.kind() == Kind.LONG ? "|true " + measure : ""));
        Path file = choice.truth();
        Path beside = table.file().resolveSibling("lesions.csv");
        if (file == null && own.isEmpty() && isTrial() && Files.isRegularFile(beside)) {
            file = beside;
        }
        if (file == null) {
            own.ifPresent(column -> addTruths(table, column, kept));
            return;
        }
        if (own.isPresent()) {
            throw table.fault(
                    "true values stand both under " + Ids.quote(own.get().heading()) + " and in --truth. Keep one.");
        }
        InputTable other = Tables.read(file, CaseKeys.CASE);
        opened.accept(other.file());
        addTruths(
                other,
                other.column(MethodTables.TRUTH + "|" + measure),
                IntStream.range(0, other.size()).toArray());
        if (measured.keySet().stream()
                .noneMatch(key -> truth.containsKey(key.subject().name()))) {
            throw other.fault(
                    "no measured case has a true value here. Give both tables the same columns of case and lesion, with the same ids.");
        }
    }

    private void addTruths(InputTable source, Column column, int[] kept) {
        CaseKeys cases = new CaseKeys(source);
        Map<String, Integer> firstRows = new HashMap<>();
        for (int row : kept) {
            double value = MethodChoice.ALL.value(column, row);
            if (!Double.isNaN(value)) {
                String subject = cases.key(row).id();
                int first = firstRows.computeIfAbsent(subject, key -> row);
                if (truth.computeIfAbsent(subject, key -> value) != value) {
                    throw source.fault(
                            row,
                            "the true value of the case " + Ids.quote(subject) + " is " + column.text(row)
                                    + " here, but " + column.text(first) + " in row " + source.line(first)
                                    + ". A case has one true value: correct one.");
                }
            }
        }
    }
}
