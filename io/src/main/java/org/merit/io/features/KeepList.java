package org.merit.io.features;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.merit.core.Spelling;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;

/**
 * The features that passed a screen: a table with {@code feature}, and optionally {@code keep} and {@code method}. A
 * row without a method holds for every method. A feature that is not listed is not kept.
 */
public final class KeepList {
    private static final Set<String> YES = Set.of("true", "yes", "y", "1", "keep");
    private static final Set<String> NO = Set.of("false", "no", "n", "0", "drop");

    private final InputTable table;
    private final Map<String, Map<String, Boolean>> byMethod = new TreeMap<>();

    private KeepList(InputTable table) {
        this.table = table;
        Column features = table.column("feature");
        Optional<Column> keep = table.find("keep");
        Optional<Column> methods = table.find("method");
        for (int row = 0; row < table.size(); row++) {
            String method = methods.isPresent() && !methods.get().isMissing(row)
                    ? methods.get().text(row)
                    : "";
            byMethod.computeIfAbsent(method, key -> new HashMap<>())
                    .merge(key(features.filled(row)), keep.isEmpty() || isYes(keep.get(), row), Boolean::logicalAnd);
        }
    }

    public static KeepList read(Path path) {
        return new KeepList(Tables.read(path, "feature"));
    }

    /** The methods that have rows of their own. */
    public List<String> methods() {
        return byMethod.keySet().stream().filter(method -> !method.isEmpty()).toList();
    }

    /** Those of the names that are kept for one method. */
    public List<String> kept(List<String> names, String method) {
        if (!byMethod.containsKey(method) && !byMethod.containsKey("")) {
            throw table.fault(
                    "it has no rows for the method '" + method + "'. " + Spelling.suggestion(method, methods()));
        }
        return kept(names, List.of("", method), " for the method '" + method + "'");
    }

    /** Those of the names that no method drops. */
    public List<String> kept(List<String> names) {
        return kept(names, byMethod.keySet(), "");
    }

    private List<String> kept(List<String> names, Collection<String> methods, String whose) {
        Map<String, Boolean> verdicts = new HashMap<>();
        for (String method : methods) {
            byMethod.getOrDefault(method, Map.of())
                    .forEach((feature, keep) -> verdicts.merge(feature, keep, Boolean::logicalAnd));
        }
        List<String> kept = names.stream()
                .filter(name -> verdicts.getOrDefault(key(name), false))
                .toList();
        if (kept.isEmpty()) {
            throw table.fault(
                    names.stream().anyMatch(name -> verdicts.containsKey(key(name)))
                            ? "it keeps none of the table's features" + whose + "."
                            : "it lists none of the table's features" + whose
                                    + ". Check that both were made with the same settings.");
        }
        return kept;
    }

    private static String key(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    private static boolean isYes(Column column, int row) {
        String word = key(column.filled(row));
        if (!YES.contains(word) && !NO.contains(word)) {
            throw column.fault(row, "must hold true or false.");
        }
        return YES.contains(word);
    }
}
