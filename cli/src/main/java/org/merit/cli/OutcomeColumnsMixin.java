package org.merit.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.io.outcome.OutcomeColumns;
import picocli.CommandLine.Option;

/** Where a table keeps its outcome. */
final class OutcomeColumnsMixin {
    @Option(
            names = "--time",
            paramLabel = "COLUMN",
            order = 2,
            description = "The column of follow-up times, if it is not 'time'; none makes the outcome binary.")
    @Nullable
    String time;

    @Option(
            names = {"--event", "--outcome"},
            paramLabel = "COLUMN",
            order = 3,
            description = "The column of events, if it is not 'event' or 'outcome'.")
    @Nullable
    String event;

    @Option(
            names = "--event-value",
            paramLabel = "CODE",
            split = ",",
            order = 4,
            description = "The codes that mean the event, such as 2 (default: 1, yes, true, dead and the like).")
    List<String> eventValues = new ArrayList<>();

    OutcomeColumns columns() {
        return new OutcomeColumns(time, event, eventValues);
    }
}
