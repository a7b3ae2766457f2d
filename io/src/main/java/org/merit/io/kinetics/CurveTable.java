package org.merit.io.kinetics;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.table.Column;
import org.merit.io.table.Tables;
import org.merit.pet.kinetics.Readings;

/** A table with a row for each frame, and a column for each region and perhaps for the blood. All are in one unit. */
public record CurveTable(ScanFacts facts, List<Region> regions, Map<BloodKind, Readings> blood, Result.Input input) {
    public static final int MOST_REGIONS = 5000;

    private static final String NOT_A_REGION =
            "frame(number|index|no)?|index|unnamed\\d*|weights?|decay(factor)?|(case|subject|patient)?(id)?";

    /** Whether a path is named like a table, and so is not an image. */
    public static boolean isTable(Path path) {
        return Tables.isSheet(path) || name(path).matches("(?s).*\\.(csv|tsv|txt|tac|xls[xm]?)");
    }

    static String name(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }

    public static CurveTable read(Path path, ScanOptions options, Consumer<String> warnings) {
        options.refuseClock();
        if (options.frames() != null || options.series() != null) {
            throw new InputException("--frames and --series are for images. A table gives its own times.");
        }
        Consumer<String> warn = text -> warnings.accept(path + ": " + text);
        // The curves that BIDS pipelines write are in seconds.
        boolean bids = options.timeUnit() == null && name(path).endsWith("_tacs.tsv");
        TimedTable table = new TimedTable(path, bids ? TimeUnit.SECONDS : options.timeUnit(), false);
        int[] rows = table.order();
        List<Column> columns = curves(table, warn);
        ActivityUnit stated = columns.stream()
                .map(column -> Heading.of(column.heading()).unit())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(table.unit());
        ActivityUnit unit = ScanFacts.unit(stated, options.units(), "--units", text -> {
            if (columns.stream().allMatch(column -> Heading.of(column.heading()).unit() != null)) {
                warn.accept(text);
            }
        });
        ActivityUnit bare = table.unit() != null ? table.unit() : options.units();
        ScanFacts facts = ScanFacts.plain(table.frames(rows, options.scanStartMin()), unit, options);
        List<Region> regions = new ArrayList<>();
        Map<BloodKind, Readings> blood = new EnumMap<>(BloodKind.class);
        Set<Object> seen = new HashSet<>();
        for (Column column : columns) {
            Heading heading = Heading.of(column.heading());
            Optional<BloodKind> kind = BloodKind.of(heading);
            if (!seen.add(kind.isPresent() ? kind.get() : heading.name())) {
                throw table.table().fault("the column '" + column.heading() + "' repeats an earlier one. Rename it.");
            }
            Readings curve = curve(column, rows, facts, heading.unit() == null ? bare : heading.unit());
            if (curve.count() < rows.length && !kind.equals(Optional.of(BloodKind.PARENT_FRACTION))) {
                warn.accept("'" + heading.name() + "' has no value in " + (rows.length - curve.count())
                        + " of the frames, which were left out.");
            }
            kind.ifPresentOrElse(
                    which -> blood.put(which, curve), () -> regions.add(new Region(heading.name(), curve)));
        }
        return new CurveTable(
                facts,
                List.copyOf(regions),
                blood,
                InputFiles.describe(table.table().file()));
    }

    private static Readings curve(Column column, int[] rows, ScanFacts facts, @Nullable ActivityUnit unit) {
        BloodKind kind = BloodKind.of(Heading.of(column.heading())).orElse(BloodKind.PLASMA);
        double[] stored = kind.read(column);
        boolean activity = kind != BloodKind.PARENT_FRACTION;
        double scale = unit == null || facts.unit() == null || !activity ? 1 : unit.to(facts.unit());
        double[] values = new double[rows.length];
        Arrays.setAll(values, n -> stored[rows[n]] * (activity ? scale * facts.factor(n) : 1));
        return Readings.ofFrames(facts.frames(), values);
    }

    /** The columns that hold numbers, less the usual ones that are no curves. */
    private static List<Column> curves(TimedTable table, Consumer<String> warn) {
        if (table.others().size() > MOST_REGIONS) {
            throw table.table().fault("it has over " + MOST_REGIONS + " curves. Split it, or fit the image's voxels.");
        }
        List<Column> curves = new ArrayList<>();
        for (Column column : table.others()) {
            String key = Heading.of(column.heading()).key();
            boolean numbers = IntStream.range(0, column.size())
                    .anyMatch(row -> column.text(row).matches("[-+\u2212(]?[.,]?\\d.*"));
            if (numbers && (key.isEmpty() || !key.matches(NOT_A_REGION))) {
                curves.add(column);
            } else if (!key.startsWith("frame")) {
                warn.accept("the column '" + column.heading() + "' is not a curve, and was not used.");
            }
        }
        return curves;
    }
}
