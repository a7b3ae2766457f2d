package org.merit.reader.source;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.io.yaml.YamlValue;
import org.merit.reader.design.Block;
import org.merit.reader.design.Lesion;

/** The table of cases: a row for each image, with its truth settled. */
final class CaseTable {
    static final int MOST_ROWS = 20_000;

    /** The method of a table that names none, as in the tables of ratings. */
    private static final String ONLY_METHOD = "1";

    private static final Pattern BLOCK = Pattern.compile("(?i)(train|test)(ing)?");

    private final InputTable table;
    private final Reach reach;
    private final boolean trial;
    private final @Nullable LesionTable lesions;
    private final Map<String, Column> columns = new HashMap<>();
    private final Places foci;
    private final List<Row> rows;

    CaseTable(StudyFile study, Reach reach, Consumer<String> warnings) {
        this.reach = reach;
        trial = study.isTrial();
        table = limited(Tables.read(study.cases(), "case|patient", "image"));
        Path lesionFile = study.lesions();
        lesions = lesionFile == null
                ? null
                : new LesionTable(lesionFile, study.task().trueValues());
        Stream.of(
                        "case|patient",
                        "image",
                        "method",
                        "truth",
                        "patient",
                        "block",
                        "ct",
                        "set",
                        "series",
                        "ct_series",
                        "frame")
                .forEach(name -> table.find(name).ifPresent(column -> columns.put(name, column)));
        // The tables of 'merit observe' call the block a set.
        if (all("set", text -> BLOCK.matcher(text).matches())) {
            columns.putIfAbsent("block", column("set"));
            columns.remove("set");
        }
        if (trial) {
            table.find("true_counts")
                    .filter(counts -> Stream.of(counts.texts()).distinct().count() > 1)
                    .ifPresent(counts -> columns.put("true_counts", counts));
        }
        if (lesions == null && !has("truth")) {
            throw table.fault(
                    "there is no truth. Add a column truth with 1 or 0, or name a table of lesions in the study file.");
        }
        foci = new Places(table);
        List<Row> all = IntStream.range(0, table.size()).mapToObj(this::row).toList();
        if (lesions != null) {
            lesions.checkCases(new LinkedHashSet<>(Groups.distinct(all, Row::caseId)), has("truth"), warnings);
        }
        rows = kept(all, study.methods());
    }

    static InputTable limited(InputTable table) {
        if (table.size() > MOST_ROWS) {
            throw table.fault("a study's table may have at most " + MOST_ROWS + " rows, and this one has "
                    + table.size() + ". Split the study.");
        }
        return table;
    }

    List<Row> rows() {
        return rows;
    }

    boolean has(String column) {
        return columns.containsKey(column);
    }

    boolean hasLesions() {
        return lesions != null;
    }

    List<Lesion> lesions(Row row) {
        return lesions == null ? List.of() : lesions.of(row.caseId());
    }

    /** A row's method without the dose that a trial adds to it. */
    String plainMethod(Row row) {
        return trial ? MethodWords.withoutCounts(row.method()) : row.method();
    }

    /** Whether positions are headed in a way that is not read, which would pass for having none. */
    boolean hasOtherPositions() {
        return Stream.of("x", "x_voxel").anyMatch(name -> table.find(name).isPresent());
    }

    /** Whether the truth is real or synthetic, not diseased or normal. */
    boolean saysRealOrSynthetic() {
        return all("truth", text -> TruthWords.isReal(text) || TruthWords.isSynthetic(text));
    }

    int line(Row row) {
        return table.line(row.index());
    }

    InputException fault(String cause) {
        return table.fault(cause);
    }

    InputException fault(Row row, String cause) {
        return table.fault(row.index(), cause);
    }

    private List<Row> kept(List<Row> all, List<YamlValue> wanted) {
        if (wanted.isEmpty()) {
            return all;
        }
        Set<String> known = new LinkedHashSet<>();
        all.forEach(row -> known.addAll(List.of(row.method(), plainMethod(row))));
        List<String> names = wanted.stream().map(name -> name.choice(known)).toList();
        return all.stream()
                .filter(row -> names.contains(row.method()) || names.contains(plainMethod(row)))
                .toList();
    }

    private Row row(int row) {
        String id = column("case|patient").filled(row);
        return new Row(
                row,
                id,
                (has("method") ? column("method").filled(row) : ONLY_METHOD)
                        + given("true_counts", row)
                                .map(counts -> " at " + Numbers.count(counts.number(row)))
                                .orElse(""),
                has("patient") ? column("patient").filled(row) : id,
                has("block") ? block(column("block"), row) : Block.TEST,
                has("truth")
                        ? TruthWords.meaning(column("truth"), row)
                        : !Objects.requireNonNull(lesions).of(id).isEmpty(),
                has("set") ? column("set").filled(row) : null,
                foci.at(row),
                new ImageFile(
                        path(column("image"), row),
                        text("series", row),
                        given("frame", row).map(column -> frame(column, row)).orElse(null)),
                given("ct", row)
                        .map(column -> new ImageFile(path(column, row), text("ct_series", row), null))
                        .orElse(null));
    }

    private Path path(Column column, int row) {
        String text = column.filled(row);
        try {
            return reach.check(table.file().resolveSibling(text.replace('\\', '/')));
        } catch (InvalidPathException e) {
            throw column.fault(row, "is not a path (" + e.getReason() + ").");
        } catch (InputException e) {
            throw column.fault(row, "cannot be used. " + e.getMessage());
        }
    }

    private static Block block(Column column, int row) {
        Matcher word = BLOCK.matcher(column.filled(row));
        if (!word.matches()) {
            throw column.fault(row, "must be training or test.");
        }
        return word.group(1).equalsIgnoreCase("test") ? Block.TEST : Block.TRAINING;
    }

    private static int frame(Column column, int row) {
        double number = column.number(row);
        if (number != Math.max(1, (int) number)) {
            throw column.fault(row, "must be a whole number from 1 up.");
        }
        return (int) number;
    }

    private boolean all(String name, Predicate<String> test) {
        return has(name) && Stream.of(column(name).texts()).allMatch(test);
    }

    private Column column(String name) {
        return Objects.requireNonNull(columns.get(name));
    }

    private Optional<Column> given(String name, int row) {
        return Optional.ofNullable(columns.get(name)).filter(column -> !column.isMissing(row));
    }

    private @Nullable String text(String name, int row) {
        return given(name, row).map(column -> column.text(row)).orElse(null);
    }
}
