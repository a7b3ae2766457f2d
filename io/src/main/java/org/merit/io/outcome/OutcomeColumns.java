package org.merit.io.outcome;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.io.features.FeatureTables;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.study.Ids;

/**
 * Where a table keeps its outcome. What is null is found by its heading.
 *
 * @param time "none" makes the outcome binary
 * @param eventValues the codes that mean the event; empty for 1, yes, true, dead and the like
 */
public record OutcomeColumns(
        @Nullable String time, @Nullable String event, List<String> eventValues) {
    public static final OutcomeColumns DEFAULT = new OutcomeColumns(null, null, List.of());

    private static final String NO_TIME = "none";

    public OutcomeColumns {
        eventValues = List.copyOf(eventValues);
    }

    /** The columns that were named, which also show the header's row. */
    public List<String> named() {
        return Stream.of(NO_TIME.equals(time) ? null : time, event)
                .flatMap(Stream::ofNullable)
                .toList();
    }

    /** Whether a column's heading is that of events, of censoring or of times of follow-up. */
    public static boolean mayHoldOutcomes(Column column) {
        return Roles.isTime(column) || Roles.isEvent(column) || Roles.isEndpoint(column) || Roles.isReversed(column);
    }

    /** Each row's outcome. */
    public OutcomeRows read(InputTable table) {
        Optional<Column> times = NO_TIME.equals(time)
                ? Optional.empty()
                : time != null
                        ? Optional.of(table.column(time))
                        : table.find("time").or(() -> only(table, Roles::isTime, "--time"));
        Column events = event != null
                ? table.column(event)
                : table.find("event")
                        .or(() -> only(table, Roles::isEvent, "--event"))
                        .or(() -> only(table, Roles::isReversed, "--event"))
                        .orElseThrow(() ->
                                table.fault("there is no column 'event' or 'outcome' among " + headings(table.columns())
                                        + ". Name the column of outcomes with --event." + join(table)));
        List<Column> doubtful = table.columns().stream()
                .filter(column -> Roles.isEndpoint(column) && !column.heading().equals(events.heading()))
                .toList();
        if (time == null && times.isEmpty() && !doubtful.isEmpty()) {
            throw table.fault("there is no column 'time', but " + headings(doubtful) + " may hold times."
                    + " Name them with --time COLUMN, or give --time none for a binary outcome.");
        }
        return new OutcomeRows(table, times.orElse(null), events, eventValues);
    }

    private static String join(InputTable table) {
        return table.columns().stream().anyMatch(column -> FeatureTables.isTag(column.heading()))
                ? " To fit a --model to these features, --outcomes TABLE joins outcomes by case."
                : "";
    }

    private static Optional<Column> only(InputTable table, Predicate<Column> role, String option) {
        List<Column> found = table.columns().stream().filter(role).toList();
        if (found.size() > 1) {
            throw table.fault("the columns " + headings(found) + " could each be the " + option.substring(2)
                    + ". Choose one with " + option + ".");
        }
        return found.stream().findFirst();
    }

    static String headings(List<Column> columns) {
        return columns.stream()
                .limit(20)
                .map(column -> Ids.quote(column.heading()))
                .collect(Collectors.joining(", "));
    }
}
