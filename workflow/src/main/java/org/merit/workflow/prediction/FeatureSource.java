package org.merit.workflow.prediction;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.io.features.FeatureTable;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;

/**
 * The rows of one method in a table of features.
 *
 * @param name the method's name, or else the file's
 */
record FeatureSource(String name, FeatureTable table, int[] rows) {
    /** A source for each file, or for each value in its column {@code method}. */
    static List<FeatureSource> of(List<FeatureTable> tables) {
        List<Path> files = tables.stream().map(table -> table.source().file()).toList();
        boolean distinct = files.stream().map(FeatureSource::stem).distinct().count() == files.size();
        List<FeatureSource> sources = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (FeatureTable table : tables) {
            String own = distinct
                    ? stem(table.source().file())
                    : folder(table.source().file(), files);
            Optional<Column> methods = table.methods().map(any -> table.source().column("method"));
            Map<String, List<Integer>> byMethod = new LinkedHashMap<>();
            for (int row = 0; row < table.size(); row++) {
                String method = methods.isPresent() ? methods.get().filled(row) : own;
                byMethod.computeIfAbsent(method, key -> new ArrayList<>()).add(row);
            }
            byMethod.forEach((method, rows) -> {
                if (!names.add(method)) {
                    throw table.source()
                            .fault("another table is also called '" + method
                                    + "'. Give each file, or each value in the column method, a name of its own.");
                }
                sources.add(new FeatureSource(
                        method, table, rows.stream().mapToInt(row -> row).toArray()));
            });
        }
        return sources;
    }

    /** A column by its heading as written, or else in another spelling. */
    static Optional<Column> column(InputTable table, String name) {
        return table.columns().stream()
                .filter(column -> column.heading().equals(name))
                .findFirst()
                .or(() -> table.find(name));
    }

    boolean has(String name) {
        return column(table.source(), name).isPresent();
    }

    /** What tells a row from the method's others. */
    List<String> key(int row) {
        return List.of(
                table.patients().get(row),
                table.ids().get(row),
                table.labels().map(labels -> labels.get(row)).orElse(""),
                table.replicates().map(replicates -> replicates.get(row)).orElse(""));
    }

    /** False for a case whose extraction failed. */
    boolean hasValues(int row) {
        return !Arrays.stream(table.values()[row]).allMatch(Double::isNaN);
    }

    /** Some rows of a feature, or of another column that the table {@link #has}. */
    double[] values(String name, int[] chosen) {
        int place = table.indexOf(name);
        IntToDoubleFunction value = place >= 0
                ? row -> table.values()[row][place]
                : column(table.source(), name).orElseThrow()::number;
        for (int row : chosen) {
            if (Math.abs(value.applyAsDouble(row)) > 1e100) {
                throw table.source().fault(row, name + " is infinite or huge. Leave an undefined value empty.");
            }
        }
        return Arrays.stream(chosen).mapToDouble(value).toArray();
    }

    private static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** For files of one name, such as bins16/tables/features.csv: the nearest folder that tells them all apart. */
    private static String folder(Path file, List<Path> files) {
        return IntStream.rangeClosed(1, file.toAbsolutePath().getNameCount())
                .filter(up ->
                        files.stream().map(other -> part(other, up)).distinct().count() == files.size())
                .mapToObj(up -> part(file, up))
                .findFirst()
                .orElse(stem(file));
    }

    private static String part(Path file, int fromEnd) {
        Path whole = file.toAbsolutePath().normalize();
        return whole.getName(Math.max(0, whole.getNameCount() - fromEnd)).toString();
    }
}
