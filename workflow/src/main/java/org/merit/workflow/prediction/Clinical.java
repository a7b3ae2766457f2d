package org.merit.workflow.prediction;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.io.features.FeatureTable;
import org.merit.io.outcome.OutcomeRows;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.stats.outcome.Outcomes;
import org.merit.stats.study.Ids;

/** A table with outcomes, which may be the table of features itself. */
record Clinical(InputTable table, OutcomeRows rows) {
    static final String ID = "case|id|patient|subject|sample";
    private static final String PATIENT = "patient|subject";

    /** @param time NaN for a binary outcome */
    record Outcome(boolean event, double time) {}

    /**
     * What is known of one row of features.
     *
     * @param batch empty if none was asked for, or the row has none
     */
    record Facts(String patient, @Nullable Outcome outcome, String batch) {}

    /** For each row of features. Rows are joined by patient if both tables name one, and otherwise by case. */
    List<Facts> join(FeatureTable features, @Nullable String batch) {
        InputTable source = features.source();
        Optional<Column> ownBatches = batch == null ? Optional.empty() : source.find(batch);
        Optional<Column> batches =
                batch == null || ownBatches.isPresent() ? Optional.empty() : Optional.of(table.column(batch));
        Optional<Column> patients = source.find(PATIENT).isPresent() ? Optional.empty() : table.find(PATIENT);
        int[] matches = source.equals(table) ? IntStream.range(0, table.size()).toArray() : matches(source, batches);
        List<Facts> facts = new ArrayList<>();
        for (int row = 0; row < matches.length; row++) {
            int match = matches[row];
            facts.add(new Facts(
                    match >= 0 && patients.isPresent()
                            ? patients.get().filled(match)
                            : features.patients().get(row),
                    match >= 0 && rows.isKnown(match) ? outcome(match) : null,
                    ownBatches.isPresent()
                            ? text(ownBatches.get(), row)
                            : match >= 0 && batches.isPresent() ? text(batches.get(), match) : ""));
        }
        return facts;
    }

    private int[] matches(InputTable source, Optional<Column> batches) {
        String key = source.find(PATIENT).isPresent() && table.find(PATIENT).isPresent() ? PATIENT : ID;
        String[] ids = table.column(key).ids();
        Map<String, Integer> places = new HashMap<>();
        for (int row = 0; row < ids.length; row++) {
            Integer earlier = places.get(ids[row]);
            if (earlier == null || !rows.isKnown(earlier)) {
                places.put(ids[row], row);
            } else if (rows.isKnown(row) && !rows.agree(row, earlier)) {
                throw table.fault(
                        row,
                        Ids.quote(ids[row]) + " has another outcome in row " + table.line(earlier)
                                + ". Give each patient one.");
            } else if (batches.isPresent() && !text(batches.get(), row).equals(text(batches.get(), earlier))) {
                throw table.fault(
                        row,
                        Ids.quote(ids[row]) + " has another batch in row " + table.line(earlier)
                                + ". Put the batches in the table of features.");
            }
        }
        String[] wanted = source.column(key).ids();
        int[] matches = IntStream.range(0, wanted.length)
                .map(row -> places.getOrDefault(wanted[row], -1))
                .toArray();
        if (IntStream.of(matches).allMatch(match -> match < 0)) {
            throw source.fault("none of its cases, such as " + Ids.quote(wanted[0]) + ", is in " + table.file()
                    + ", whose first is " + Ids.quote(ids[0]) + ". Spell the ids alike in both.");
        }
        return matches;
    }

    private Outcome outcome(int row) {
        Outcomes one = rows.select(new int[] {row});
        return new Outcome(
                one.event(0), one.survival().map(survival -> survival.time(0)).orElse(Double.NaN));
    }

    private static String text(Column column, int row) {
        return column.isMissing(row) ? "" : column.text(row);
    }

    /** The outcome in words, such as "event (with time)". */
    String description() {
        return rows.eventHeading()
                + rows.timeHeading().map(time -> " (with " + time + ")").orElse("");
    }
}
