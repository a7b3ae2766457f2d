package org.merit.io.outcome;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.Spelling;
import org.merit.io.measurement.ColumnKind;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Ids;

/**
 * Where each method's scores stand: in a column of its own, or in its rows of one column.
 *
 * @param ignored the columns that were passed over though nobody chose the methods
 */
record ScoreLayout(List<Source> sources, List<Column> ignored) {
    private static final int MOST_METHODS = 50;
    private static final String SCORE = "score|rating|risk|risk_score|probability|prediction|predicted|value";

    private static final String FIT = "If the columns are features, give --model to fit and compare models of them.";

    record Source(String method, Column column, List<Integer> rows) {}

    /**
     * @param taken the headings of the ids and the outcome
     * @param repeats whether some patient has several rows
     * @param chosen empty for all, in the order of their names
     */
    static ScoreLayout of(InputTable table, Set<String> taken, boolean repeats, List<String> chosen) {
        // In a table with a row for each patient, a treatment or a modality is the patient's.
        Optional<Column> methods = table.find("method|model")
                .filter(column -> repeats || column.heading().matches("(?i)method.*"));
        List<Column> free = table.columns().stream()
                .filter(column -> !taken.contains(column.heading())
                        && !column.heading().equals(methods.map(Column::heading).orElse("")))
                .toList();
        ScoreLayout layout =
                methods.isPresent() ? inRows(table, methods.get(), free, chosen) : inColumns(table, free, chosen);
        if (layout.sources.isEmpty()) {
            throw table.fault("no column holds scores. Add one for each method, or name them with --methods.");
        }
        if (layout.sources.size() > MOST_METHODS) {
            throw table.fault("there are " + layout.sources.size() + " methods, but at most " + MOST_METHODS
                    + " can be compared. Choose some with --methods. " + FIT);
        }
        Set<String> seen = new HashSet<>();
        for (Source source : layout.sources) {
            if (!seen.add(source.method())) {
                throw table.fault("the method " + Ids.quote(source.method()) + " occurs twice. Rename or remove one.");
            }
        }
        return layout;
    }

    private static ScoreLayout inColumns(InputTable table, List<Column> free, List<String> chosen) {
        List<Column> scores = chosen.isEmpty()
                ? free.stream()
                        .filter(ScoreLayout::holdsScores)
                        .sorted(Comparator.comparing(Column::heading, Ids.ORDER))
                        .toList()
                : chosen.stream().map(name -> named(table, free, name)).toList();
        List<Integer> rows = IntStream.range(0, table.size()).boxed().toList();
        List<Column> ignored = new ArrayList<>(chosen.isEmpty() ? free : List.of());
        ignored.removeAll(scores);
        return new ScoreLayout(
                scores.stream()
                        .map(column -> new Source(column.heading(), column, rows))
                        .toList(),
                ignored);
    }

    private static Column named(InputTable table, List<Column> free, String name) {
        return free.stream()
                .filter(column -> column.heading().equals(name))
                .findFirst()
                .or(() -> free.stream()
                        .filter(column -> column.heading().equalsIgnoreCase(name))
                        .findFirst())
                .orElseThrow(() -> table.fault("--methods: no column of scores is called " + Ids.quote(name) + ". "
                        + Spelling.suggestion(
                                name,
                                free.stream()
                                        .limit(MOST_METHODS)
                                        .map(Column::heading)
                                        .toList())));
    }

    private static ScoreLayout inRows(InputTable table, Column methods, List<Column> free, List<String> chosen) {
        Column scores = table.find(SCORE).orElseGet(() -> {
            List<Column> numeric =
                    free.stream().filter(ScoreLayout::holdsScores).toList();
            if (numeric.size() != 1) {
                throw table.fault("beside the column " + Ids.quote(methods.heading())
                        + " there must be one called 'score'. Rename the column that holds the scores. " + FIT);
            }
            return numeric.get(0);
        });
        String[] names = methods.ids();
        Map<String, List<Integer>> rows =
                IntStream.range(0, names.length).boxed().collect(Collectors.groupingBy(row -> names[row]));
        List<String> all = Arrays.stream(names).distinct().sorted(Ids.ORDER).toList();
        List<Source> sources = new ArrayList<>();
        for (String name : chosen.isEmpty() ? all : chosen) {
            List<Integer> own = rows.get(name);
            if (own == null) {
                throw table.fault(
                        "--methods: there is no method " + Ids.quote(name) + ". " + Spelling.suggestion(name, all));
            }
            sources.add(new Source(name, scores, own));
        }
        return new ScoreLayout(sources, List.of());
    }

    private static boolean holdsScores(Column column) {
        if (!Roles.mayBeScore(column)) {
            return false;
        }
        ColumnKind kind = ColumnKind.of(column);
        // A heading such as "sex" hides from the kind that the cells are words.
        return kind != ColumnKind.EMPTY
                && kind != ColumnKind.TEXT
                && IntStream.range(0, column.size())
                        .anyMatch(row -> column.textOrEmpty(row).matches("[-+\u2212]?[.,]?\\d.*"));
    }
}
