package org.merit.io.measurement;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.stats.nogold.Readings;
import org.merit.stats.study.Ids;

/**
 * Reads what several methods measured in the same cases: a wide table ({@code case} and a column for each method) or
 * a long one ({@code case, method, measured}). Either may have {@code patient}, {@code lesion} and {@code replicate}.
 */
public final class MethodTables {
    /** The headings of true values, the likeliest first. */
    public static final String TRUTH = "true_value|truth|true|ground_truth";

    private final InputTable table;
    private final MethodChoice choice;
    private final Consumer<String> warnings;
    private final CaseKeys keys;
    private final MethodLayout layout;
    private final @Nullable Column truth;
    private final Map<CaseKeys.Key, Reading> readings = new HashMap<>();
    private final BitSet repeated = new BitSet();

    private MethodTables(InputTable table, MethodChoice choice, @Nullable Column truth, Consumer<String> warnings) {
        this.table = table;
        this.choice = choice;
        this.truth = truth;
        this.warnings = warnings;
        keys = new CaseKeys(table);
        List<String> taken = new ArrayList<>(keys.headings());
        if (truth != null) {
            taken.add(truth.heading());
        }
        layout = LongLayout.fits(table, choice)
                ? new LongLayout(table, choice, taken)
                : new WideLayout(table, choice, taken, warnings);
    }

    /** Each case once. Of replicates, which share a true value and so are not further cases, the first complete one. */
    public static MethodTable read(Path path, MethodChoice choice, Consumer<String> warnings) {
        return new MethodTables(Tables.read(path, CaseKeys.CASE), choice, null, warnings).collect();
    }

    /** Cases whose true values are known, as from a phantom or a simulation. Every replicate counts. */
    public static MethodTable withTruth(InputTable table, MethodChoice choice, Consumer<String> warnings) {
        return new MethodTables(table, choice, table.column(TRUTH), warnings).collect();
    }

    static void requireFew(InputTable table, List<String> methods) {
        if (methods.size() > Readings.MAX_METHODS) {
            throw table.fault("it has " + methods.size() + " methods, and at most " + Readings.MAX_METHODS
                    + " can be compared. Choose among them with --methods.");
        }
    }

    private MethodTable collect() {
        int count = layout.methods().size();
        if (count == 0) {
            throw table.fault(
                    "no column holds a method's values. Give a column for each method, or the columns case, method and measured.");
        }
        Map<String, String> patients = keys.patients();
        for (int row = 0; row < table.size(); row++) {
            for (int method : layout.methodsIn(row).toArray()) {
                put(row, method, layout.column(method));
                if (truth != null) {
                    put(row, count, truth);
                }
            }
        }
        if (!repeated.isEmpty()) {
            warnings.accept("Rows that repeat an earlier one were counted once: " + repeated.cardinality()
                    + ", of which the first is row " + table.line(repeated.nextSetBit(0)) + ".");
        }
        List<CaseKeys.Key> all =
                readings.keySet().stream().sorted(CaseKeys.Key.ORDER).toList();
        List<CaseKeys.Key> complete = all.stream()
                .filter(key -> Arrays.stream(values(key)).noneMatch(Double::isNaN))
                .toList();
        Set<String> ids = new HashSet<>();
        List<CaseKeys.Key> kept = complete.stream()
                .filter(key -> ids.add(key.id()) || truth != null)
                .toList();
        if (kept.isEmpty()) {
            throw table.fault("no case has a value from every method" + (truth == null ? "" : " and a true value")
                    + " (" + tally()
                    + "). Spell each case and method alike in all rows, or choose methods with --methods.");
        }
        List<String> incomplete = all.stream()
                .map(CaseKeys.Key::id)
                .filter(id -> !ids.contains(id))
                .distinct()
                .toList();
        warnOfLosses(complete.size() - kept.size(), incomplete, ids.size());
        return new MethodTable(
                table.file(),
                layout.methods(),
                kept.stream().map(CaseKeys.Key::id).toList(),
                kept.stream()
                        .map(key -> Objects.requireNonNull(patients.get(key.id())))
                        .toList(),
                kept.stream().map(key -> Arrays.copyOf(values(key), count)).toArray(double[][]::new),
                truth == null
                        ? new double[0]
                        : kept.stream().mapToDouble(key -> values(key)[count]).toArray(),
                incomplete,
                layout.measure());
    }

    /** Stores a method's value, or in the place after the methods the true one. */
    private void put(int row, int place, Column column) {
        double value = choice.value(column, row);
        CaseKeys.Key key = keys.measuredKey(row);
        Reading reading = readings.computeIfAbsent(
                key, absent -> new Reading(layout.methods().size() + (truth == null ? 0 : 1)));
        double earlier = reading.values[place];
        if (Double.isNaN(value)) {
            return;
        }
        boolean measured = place < layout.methods().size();
        if (Double.isNaN(earlier)) {
            reading.values[place] = value;
            reading.rows[place] = row;
        } else if (earlier != value) {
            throw table.fault(
                    row,
                    "the case " + Ids.quote(key.id()) + " has another "
                            + (measured
                                    ? "value from " + Ids.quote(layout.methods().get(place))
                                    : "true value") + " in row " + table.line(reading.rows[place])
                            + ". Remove one row, or tell them apart in a column 'lesion' (another lesion of the patient) or 'replicate' (the same one again).");
        } else if (measured) {
            repeated.set(row);
        }
    }

    private void warnOfLosses(int replicates, List<String> incomplete, int kept) {
        if (replicates > 0) {
            warnings.accept(
                    "Replicates share a true value, so they are not further cases: each case's first complete one was used, and "
                            + replicates + " more were left out.");
        }
        if (!incomplete.isEmpty()) {
            warnings.accept(incomplete.size() + " of " + (incomplete.size() + kept) + " cases "
                    + (incomplete.size() == 1 ? "was" : "were")
                    + " dropped as incomplete, " + (incomplete.size() == 1 ? "" : "the first being ")
                    + Ids.quote(incomplete.get(0)) + " (" + tally()
                    + "). If a method fails on hard cases, dropping them flatters it.");
        }
    }

    /** How many values each method lacks. */
    private String tally() {
        List<String> names =
                new ArrayList<>(layout.methods().stream().map(Ids::quote).toList());
        if (truth != null) {
            names.add(Ids.quote(truth.heading()));
        }
        List<String> parts = new ArrayList<>();
        for (int place = 0; place < names.size(); place++) {
            int at = place;
            long missing = readings.values().stream()
                    .filter(one -> Double.isNaN(one.values[at]))
                    .count();
            if (missing > 0) {
                parts.add(missing + " of " + names.get(place));
            }
        }
        return "values missing: " + String.join(", ", parts);
    }

    private double[] values(CaseKeys.Key key) {
        return Objects.requireNonNull(readings.get(key)).values;
    }

    /** The values of one reading of a case, NaN where there is none, and the rows that gave them. */
    private static final class Reading {
        final double[] values;
        final int[] rows;

        Reading(int places) {
            values = new double[places];
            rows = new int[places];
            Arrays.fill(values, Double.NaN);
        }
    }
}
