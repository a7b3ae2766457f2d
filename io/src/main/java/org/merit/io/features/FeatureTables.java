package org.merit.io.features;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.io.measurement.ColumnKind;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.measure.radiomics.Radiomics;
import org.merit.measure.radiomics.RadiomicsSettings;
import org.merit.measure.radiomics.feature.Aggregation;

/**
 * Reads tables of features. If any heading is one of Merit's tags, with or without a filter's name before it, those
 * are the features, so that passed-through columns never are by accident. Otherwise they are the numeric columns that
 * have no role and are not named like an id, a covariate or an outcome.
 */
public final class FeatureTables {
    private static final Set<String> TAGS = Radiomics.tags(RadiomicsSettings.builder()
                    .aggregations(List.of(Aggregation.values()))
                    .autocorrelation(true)
                    .build())
            .stream()
            .map(tag -> tag.toLowerCase(Locale.ROOT))
            .collect(Collectors.toUnmodifiableSet());
    private static final Pattern OUTCOME = Pattern.compile(
            "(?i)(.*[ _.-])?(outcome|event|survival|censored|death|dead|died|relapse|recurrence|progression|responder|malignant|os|pfs|dfs)([ _.-].*)?"
                    + "|(vital[ _.]?)?status|(treatment[ _.]?)?response|time|class|target|y");
    private static final Pattern NO_FEATURE = Pattern.compile(
            "(?i)diagnostics_.*|(.*[ _.])?(status|follow.?up)([ _.].*)?|time[ _.](days|weeks|months|years)|label|patient|subject|method|replicate|repeat");
    private static final Set<ColumnKind> OTHER_KINDS =
            Set.of(ColumnKind.EMPTY, ColumnKind.TEXT, ColumnKind.INDEX, ColumnKind.TRUTH, ColumnKind.COVARIATE);

    private FeatureTables() {}

    public static FeatureTable read(Path path) {
        return read(path, List.of(), List.of());
    }

    /**
     * Reads a table.
     *
     * @param features headings, or patterns with * and ?, in any letter case; empty for the default
     * @param roles columns that must be there and are no features, such as the batch, covariates and outcome
     * @throws InputException that names the file, the row and the cause
     */
    public static FeatureTable read(Path path, List<String> features, List<String> roles) {
        return of(Tables.read(path, roles.toArray(String[]::new)), features, roles);
    }

    /** As {@link #read(Path, List, List)}, for a table that is at hand. */
    public static FeatureTable of(InputTable table, List<String> features, List<String> roles) {
        Set<String> taken =
                roles.stream().map(role -> table.column(role).heading()).collect(Collectors.toCollection(HashSet::new));
        RowKeys keys = RowKeys.of(table, taken);
        RowKeys.NAMES.forEach(name -> table.find(name).ifPresent(column -> taken.add(column.heading())));
        List<Column> free = table.columns().stream()
                .filter(column -> !taken.contains(column.heading()))
                .toList();
        List<Column> columns = features.isEmpty() ? byDefault(free) : named(table, free, features);
        if (columns.isEmpty()) {
            throw table.fault("no column holds a feature. Name the features with --features.");
        }
        Set<String> seen = new HashSet<>();
        double[][] values = new double[table.size()][columns.size()];
        for (int j = 0; j < columns.size(); j++) {
            Column column = columns.get(j);
            if (!seen.add(column.heading())) {
                throw table.fault("two columns are called '" + column.heading() + "'. Rename or remove one.");
            }
            for (int row = 0; row < values.length; row++) {
                values[row][j] = number(column, row);
            }
        }
        return new FeatureTable(
                table, keys, columns.stream().map(Column::heading).toList(), seen, values);
    }

    private static double number(Column column, int row) {
        try {
            return column.number(row);
        } catch (InputException e) {
            throw new InputException(
                    e.getMessage() + " Leave an undefined value empty. If the column is no feature, name those that"
                            + " are with --features.",
                    e);
        }
    }

    /** Whether a heading is one of Merit's tags, with or without a filter's name before it. */
    public static boolean isTag(String heading) {
        String text = "_" + heading.toLowerCase(Locale.ROOT);
        return IntStream.range(0, text.length())
                .anyMatch(at -> text.charAt(at) == '_' && TAGS.contains(text.substring(at + 1)));
    }

    public static boolean isNamedLikeAnOutcome(String heading) {
        return OUTCOME.matcher(heading).matches();
    }

    /** Those of some columns that are features unless the user names others. */
    public static List<Column> byDefault(List<Column> free) {
        List<Column> tagged =
                free.stream().filter(column -> isTag(column.heading())).toList();
        return !tagged.isEmpty()
                ? tagged
                : free.stream()
                        .filter(column -> !NO_FEATURE.matcher(column.heading()).matches()
                                && !isNamedLikeAnOutcome(column.heading())
                                && !OTHER_KINDS.contains(ColumnKind.of(column)))
                        .toList();
    }

    private static List<Column> named(InputTable table, List<Column> free, List<String> patterns) {
        List<String> headings = free.stream().map(Column::heading).toList();
        Set<String> written = new HashSet<>(headings);
        Set<String> chosen = new HashSet<>();
        for (String pattern : patterns) {
            List<String> found = written.contains(pattern)
                    ? List.of(pattern)
                    : headings.stream().filter(glob(pattern)).toList();
            if (found.isEmpty()) {
                throw table.fault("no column that could be a feature matches '" + pattern + "'."
                        + FeatureTable.nearest(pattern, headings));
            }
            chosen.addAll(found);
        }
        return free.stream().filter(column -> chosen.contains(column.heading())).toList();
    }

    private static Predicate<String> glob(String pattern) {
        String regex = Arrays.stream(pattern.strip().split("\\*+", -1))
                .map(part ->
                        Arrays.stream(part.split("\\?", -1)).map(Pattern::quote).collect(Collectors.joining(".")))
                .collect(Collectors.joining(".*"));
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                .asMatchPredicate();
    }
}
