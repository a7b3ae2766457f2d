package org.merit.io.kinetics;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.table.Column;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.kinetics.Inputs;
import org.merit.pet.kinetics.Readings;

/** A file of blood samples, or of the blood's mean in frames. A BIDS recording takes its units from its sidecar. */
public final class BloodTable {
    private final Path path;
    private final TimedTable table;
    private final boolean bids;
    private final Map<BloodKind, Series> columns = new EnumMap<>(BloodKind.class);
    private final List<Result.Input> inputs = new ArrayList<>();

    private record Series(Column column, @Nullable ActivityUnit unit) {}

    /** {@code timeUnit} and {@code units} are for what the file does not say. */
    public BloodTable(Path path, @Nullable TimeUnit timeUnit, @Nullable ActivityUnit units, Consumer<String> warnings) {
        this.path = path;
        bids = CurveTable.name(path).endsWith("_blood.tsv");
        Path json = Sidecar.beside(path);
        JsonNode sidecar = bids && Files.isRegularFile(json) ? Sidecar.json(json) : null;
        TimeUnit bidsTime = sidecar == null
                ? TimeUnit.SECONDS
                : TimeUnit.named(sidecar.at("/time/Units").asText("s"));
        table = new TimedTable(path, bids ? bidsTime : timeUnit, true);
        inputs.add(InputFiles.describe(table.table().file()));
        if (sidecar != null) {
            inputs.add(InputFiles.describe(json));
        }
        for (Column column : table.others()) {
            Heading heading = Heading.of(column.heading());
            Optional<BloodKind> kind = BloodKind.of(heading);
            if (kind.isEmpty() || Arrays.stream(kind.get().read(column)).allMatch(Double::isNaN)) {
                continue;
            }
            String noted = sidecar == null
                    ? ""
                    : sidecar.path(column.heading()).path("Units").asText("");
            ActivityUnit stated = heading.unit() != null
                    ? heading.unit()
                    : noted.isEmpty() ? table.unit() : ActivityUnit.stated(noted);
            ActivityUnit unit = kind.get() == BloodKind.PARENT_FRACTION
                    ? null
                    : ScanFacts.unit(stated, units, "--input-units", text -> warnings.accept(path + ": " + text));
            if (columns.put(kind.get(), new Series(column, unit)) != null) {
                throw table.table().fault("the column '" + column.heading() + "' repeats an earlier one. Remove one.");
            }
        }
        if (columns.isEmpty()) {
            throw table.table().fault("it needs numbers in a column named plasma, whole_blood or parent_fraction.");
        }
        if (table.table().size() > Inputs.MOST_SAMPLES) {
            throw table.table().fault("it has over " + Inputs.MOST_SAMPLES + " samples. Average neighbours.");
        }
    }

    public Path path() {
        return path;
    }

    public List<Result.Input> inputs() {
        return inputs;
    }

    /** Whether it holds more than parent fractions. */
    public boolean hasActivity() {
        return columns.containsKey(BloodKind.PLASMA) || columns.containsKey(BloodKind.WHOLE_BLOOD);
    }

    /** Whether every column of activity has a unit. */
    public boolean hasUnits() {
        return columns.entrySet().stream()
                .allMatch(entry -> entry.getKey() == BloodKind.PARENT_FRACTION
                        || entry.getValue().unit() != null);
    }

    /** Its unit, if it gives one. */
    public Optional<ActivityUnit> unit() {
        return columns.values().stream()
                .flatMap(series -> Optional.ofNullable(series.unit()).stream())
                .findFirst();
    }

    /** Its columns in a unit, with times from the scan's injection and corrected to it. */
    public Map<BloodKind, Readings> match(ScanFacts scan, @Nullable ActivityUnit unit, @Nullable Correction given) {
        double zeroMin = bids && !Double.isNaN(scan.timeZeroMin()) ? scan.timeZeroMin() : 0;
        double correctedToMin = given == null ? zeroMin : given.toMin(scan.startMin());
        double decay = scan.frames().decayPerMin();
        Map<BloodKind, Readings> matched = new EnumMap<>(BloodKind.class);
        columns.forEach((kind, series) -> {
            Readings stored = readings(kind.read(series.column()), zeroMin, decay);
            try {
                double scale = series.unit() == null || unit == null
                        ? 1
                        : series.unit().to(unit);
                matched.put(
                        kind,
                        kind == BloodKind.PARENT_FRACTION
                                ? stored
                                : corrected(stored, correctedToMin, decay).times(t -> scale));
            } catch (InputException e) {
                throw e.in(path);
            }
        });
        return matched;
    }

    private static Readings corrected(Readings stored, double correctedToMin, double decay) {
        if (!stored.areFrames()) {
            return stored.times(t -> Correction.factor(decay, Double.isNaN(correctedToMin) ? t : correctedToMin));
        }
        double[] values = stored.values();
        Arrays.setAll(values, n -> values[n] * Correction.factor(stored.frames(), n, correctedToMin));
        return Readings.ofFrames(stored.frames(), values);
    }

    private Readings readings(double[] values, double zeroMin, double decay) {
        if (table.hasFrames()) {
            int[] rows = table.order();
            Frames frames = table.frames(rows, table.frames(rows, null).get(0).startMin() + zeroMin);
            return Readings.ofFrames(
                    new Frames(frames.list(), decay),
                    Arrays.stream(rows).mapToDouble(row -> values[row]).toArray());
        }
        double[] times = table.instantsMin();
        int[] rows = IntStream.range(0, values.length)
                .filter(row -> !Double.isNaN(values[row]))
                .toArray();
        return Readings.ofSamples(
                Arrays.stream(rows).mapToDouble(row -> times[row] + zeroMin).toArray(),
                Arrays.stream(rows).mapToDouble(row -> values[row]).toArray());
    }
}
