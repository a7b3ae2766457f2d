package org.merit.io.outcome;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.io.study.Flags;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.outcome.Outcomes;
import org.merit.stats.study.Ids;

/** The outcome in each row of a table, where it is known. A coding that could mean either side is refused. */
public final class OutcomeRows {
    private final @Nullable Column time;
    private final Column event;
    private final double[] times;
    private final boolean[] events;
    private final boolean[] known;
    private final List<String> otherCodes;

    OutcomeRows(InputTable table, @Nullable Column time, Column event, List<String> eventValues) {
        this.time = time;
        this.event = event;
        times = time == null ? new double[table.size()] : time.numbers();
        events = new boolean[table.size()];
        known = new boolean[table.size()];
        Set<String> chosen = eventValues.stream().map(OutcomeRows::code).collect(Collectors.toSet());
        Set<String> seen = new TreeSet<>();
        Map<String, Boolean> meanings = new HashMap<>();
        String[] texts = event.texts();
        for (int row = 0; row < texts.length; row++) {
            if (time != null && (times[row] < 0 || Double.isInfinite(times[row]))) {
                throw time.fault(
                        row,
                        "holds " + Numbers.plain(times[row])
                                + ", but a time of follow-up is a number from 0 up. Leave an unknown time empty.");
            }
            int at = row;
            // "None" may mean no event as well as no value, so it is a code.
            if (!event.isMissing(row) || texts[row].equalsIgnoreCase("none")) {
                known[row] = !Double.isNaN(times[row]);
                events[row] = meanings.computeIfAbsent(texts[row], text -> {
                    seen.add(code(text));
                    return chosen.isEmpty() ? meaning(event, at) : chosen.contains(code(text));
                });
            }
        }
        otherCodes = seen.stream()
                .filter(code -> !chosen.isEmpty() && !chosen.contains(code))
                .toList();
        if (!seen.containsAll(chosen)) {
            throw table.fault(
                    "--event-value " + String.join(",", eventValues) + " is not among the codes of the column "
                            + Ids.quote(event.heading()) + ": "
                            + seen.stream().limit(10).map(Ids::quote).collect(Collectors.joining(", ")) + ".");
        }
    }

    private static boolean meaning(Column event, int row) {
        String code = code(event.text(row));
        if (Roles.isReversed(event) && code.matches("[01ynft]|yes|no|true|false")) {
            throw event.fault(
                    row,
                    "holds " + Ids.quote(event.text(row)) + ", which under this heading could mean either side."
                            + " Say which code is the event, as in --event-value 0.");
        }
        return Flags.EVENT.meaning(event, row);
    }

    private static String code(String text) {
        return text.strip().toLowerCase(Locale.ROOT).replaceFirst("(?<=\\d)[.,]0*$", "");
    }

    /** A warning if the event's codes were named and several others remain, since one of them may mean unknown. */
    public Optional<String> caution() {
        return otherCodes.size() < 2
                ? Optional.empty()
                : Optional.of("These codes all count as no event: "
                        + otherCodes.stream().limit(10).map(Ids::quote).collect(Collectors.joining(", "))
                        + ". Leave an unknown outcome empty.");
    }

    /** Empty for a binary outcome. */
    public Optional<String> timeHeading() {
        return Optional.ofNullable(time).map(Column::heading);
    }

    public String eventHeading() {
        return event.heading();
    }

    /** Whether a row has its event, and its time if there are times. */
    public boolean isKnown(int row) {
        return known[row];
    }

    public int[] knownRows() {
        return IntStream.range(0, known.length).filter(this::isKnown).toArray();
    }

    /** Whether two known rows have one outcome. */
    public boolean agree(int row, int other) {
        return events[row] == events[other] && times[row] == times[other];
    }

    /** The outcomes of these known rows. */
    public Outcomes select(int[] rows) {
        boolean[] flags = new boolean[rows.length];
        for (int i = 0; i < rows.length; i++) {
            flags[i] = events[rows[i]];
        }
        return time == null
                ? Outcomes.binary(flags)
                : Outcomes.timed(
                        Arrays.stream(rows).mapToDouble(row -> times[row]).toArray(), flags);
    }
}
