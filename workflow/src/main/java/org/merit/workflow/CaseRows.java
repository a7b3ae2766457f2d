package org.merit.workflow;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.io.image.ImageOptions;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;

/** Turns the rows of a table of cases into cases. */
final class CaseRows {
    private static final Map<String, String> SEXES =
            Map.of("m", "M", "male", "M", "f", "F", "female", "F", "o", "O", "other", "O");
    private static final List<String> OPTIONS =
            List.of("mask", "series", "frame", "units", "weight_kg", "height_cm", "sex", "dose_mbq", "injected_at");

    private final InputTable table;
    private final ImageOptions defaults;
    private final boolean needsMask;
    private final Column ids;
    private final Column images;
    private final Map<String, Column> optional = new HashMap<>();
    private final List<Column> passed;

    CaseRows(InputTable table, ImageOptions defaults, boolean needsMask) {
        this(table, defaults, needsMask, "case", "image");
    }

    CaseRows(InputTable table, ImageOptions defaults, boolean needsMask, String idColumn, String imageColumn) {
        this.table = table;
        this.defaults = defaults;
        this.needsMask = needsMask;
        ids = table.column(idColumn);
        images = table.column(imageColumn);
        OPTIONS.forEach(name -> table.find(name).ifPresent(column -> optional.put(name, column)));
        Set<String> own = Stream.of(ids, images, optional.getOrDefault("mask", ids))
                .map(Column::heading)
                .collect(Collectors.toSet());
        passed = table.columns().stream()
                .filter(column -> !own.contains(column.heading()))
                .toList();
        Set<String> headings = new HashSet<>();
        for (Column column : passed) {
            if (!headings.add(column.heading())) {
                throw table.fault("two columns are headed '" + column.heading() + "'. Rename or remove one.");
            }
        }
    }

    /** Refuses two rows with one id. */
    CaseRows distinct() {
        Map<String, Integer> seen = new HashMap<>();
        for (int row = 0; row < table.size(); row++) {
            Integer first = seen.putIfAbsent(id(row), row);
            if (first != null && !id(row).isEmpty()) {
                throw ids.fault(
                        row, "repeats '" + id(row) + "' from row " + table.line(first) + ". Give each row its own id.");
            }
        }
        return this;
    }

    List<String> passedColumns() {
        return passed.stream().map(Column::heading).toList();
    }

    String id(int row) {
        return ids.text(row);
    }

    Cohort.Case at(int row) {
        Map<String, String> others = new LinkedHashMap<>();
        passed.forEach(column -> others.put(column.heading(), column.textOrEmpty(row)));
        String id = ids.filled(row);
        Column masks = needsMask ? optional.get("mask") : given("mask", row).orElse(null);
        return new Cohort.Case(id, path(images, row), masks == null ? null : path(masks, row), options(row), others);
    }

    /** The row's count level, written as 5M or as a number, or null if it gives none. */
    @Nullable
    Double trueCounts(int row) {
        Column column = Stream.of("true_counts", "count_level", "counts", "trues", "level")
                .flatMap(name -> table.find(name).stream())
                .findFirst()
                .orElse(null);
        if (column == null || column.isMissing(row)) {
            return null;
        }
        String text = column.text(row);
        try {
            boolean suffixed = Character.isLetter(text.charAt(text.length() - 1));
            return Require.between(
                    "it",
                    suffixed ? Numbers.parseCount(text.replaceFirst(",(\\d\\d?\\D)", ".$1")) : column.number(row),
                    1000,
                    1e12);
        } catch (InputException e) {
            throw column.fault(row, "must be true counts of 1k or more, such as 5M or 250k.");
        }
    }

    Path path(Column column, int row) {
        try {
            // A table made on Windows has backslashes, and Windows takes slashes too.
            return table.file().resolveSibling(column.filled(row).replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw column.fault(row, "is not a path (" + e.getReason() + ").");
        }
    }

    private ImageOptions options(int row) {
        return new ImageOptions(
                given("series", row).map(column -> column.text(row)).orElse(defaults.series()),
                given("frame", row).map(column -> frame(column, row)).orElse(defaults.frame()),
                given("units", row)
                        .map(column -> ImageOptions.parseUnit(column.text(row)))
                        .orElse(defaults.units()),
                defaults.suv(),
                given("weight_kg", row).map(column -> column.number(row)).orElse(defaults.weightKg()),
                given("height_cm", row).map(column -> column.number(row)).orElse(defaults.heightCm()),
                given("sex", row)
                        .map(column -> SEXES.get(column.text(row).toLowerCase(Locale.ROOT)))
                        .orElse(defaults.sex()),
                given("dose_mbq", row).map(column -> column.number(row)).orElse(defaults.doseMBq()),
                given("injected_at", row).map(column -> column.text(row)).orElse(defaults.injectedAt()));
    }

    private Optional<Column> given(String name, int row) {
        return Optional.ofNullable(optional.get(name)).filter(column -> !column.isMissing(row));
    }

    private static int frame(Column column, int row) {
        double frame = column.number(row);
        if (frame < 1 || frame != (int) frame) {
            throw column.fault(row, "must be a whole number from 1 up.");
        }
        return (int) frame;
    }
}
