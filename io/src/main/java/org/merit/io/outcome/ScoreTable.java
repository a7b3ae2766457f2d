package org.merit.io.outcome;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.io.features.FeatureTables;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.stats.outcome.MethodScores;
import org.merit.stats.outcome.Outcomes;
import org.merit.stats.study.Ids;

/**
 * A wide or long table of finished scores, with one outcome for each patient.
 *
 * @param rows the outcome's columns as they were found
 * @param notes what was left out or combined
 */
public record ScoreTable(
        Path file, Outcomes outcomes, List<MethodScores> methods, OutcomeRows rows, List<String> notes) {
    private static final String ID = "patient|subject|case|id";

    /**
     * @param methods empty for all
     * @param perPatient null to refuse a patient who has several scores from one method
     */
    public static ScoreTable read(
            Path path, OutcomeColumns columns, List<String> methods, @Nullable PerPatient perPatient) {
        InputTable table = Tables.read(path, columns.named().toArray(String[]::new));
        OutcomeRows outcomes = columns.read(table);
        Optional<Column> ids = table.find(ID);
        Patients patients = new Patients(table, ids.map(Column::ids).orElse(null), outcomes);
        Set<String> taken = new HashSet<>(Set.of(outcomes.eventHeading()));
        outcomes.timeHeading().ifPresent(taken::add);
        ids.ifPresent(column -> taken.add(column.heading()));
        table.find("case").ifPresent(column -> taken.add(column.heading()));
        ScoreLayout layout = ScoreLayout.of(table, taken, patients.count < table.size(), methods);
        if (ids.isEmpty() && layout.sources().get(0).rows().size() < table.size()) {
            throw table.fault("a table with a column of methods needs a column 'case', to pair their rows.");
        }
        int[] kept = IntStream.range(0, patients.count)
                .filter(patient -> patients.outcomeRows[patient] >= 0)
                .toArray();
        List<String> notes = new ArrayList<>();
        outcomes.caution().ifPresent(notes::add);
        if (!layout.ignored().isEmpty()) {
            notes.add("These columns were not taken as scores: " + OutcomeColumns.headings(layout.ignored())
                    + ". Name the scores with --methods to choose otherwise.");
        }
        if (methods.isEmpty() && layout.sources().stream().anyMatch(one -> FeatureTables.isTag(one.method()))) {
            notes.add("Each radiomic feature was judged alone, as a finished score. To fit and compare models of the"
                    + " features, give --model.");
        }
        if (kept.length < patients.count) {
            notes.add((patients.count - kept.length) + " of " + patients.count + " patients have no "
                    + (outcomes.timeHeading().isPresent() ? "time or no event" : "outcome") + ", and were left out.");
        }
        return new ScoreTable(
                table.file(),
                outcomes.select(Arrays.stream(kept)
                        .map(patient -> patients.outcomeRows[patient])
                        .toArray()),
                layout.sources().stream()
                        .map(source -> new MethodScores(source.method(), patients.scores(source, perPatient), null)
                                .select(kept))
                        .toList(),
                outcomes,
                List.copyOf(notes));
    }

    /** Each row's patient, and for each patient a row with their outcome, or -1. Without ids each row is a patient. */
    private static final class Patients {
        private final InputTable table;
        private final String @Nullable [] ids;
        private final int[] owners;
        private final int[] outcomeRows;
        private final int count;

        Patients(InputTable table, String @Nullable [] ids, OutcomeRows outcomes) {
            this.table = table;
            this.ids = ids;
            owners = new int[table.size()];
            outcomeRows = new int[table.size()];
            Arrays.fill(outcomeRows, -1);
            Map<String, Integer> numbers = new HashMap<>();
            for (int row = 0; row < owners.length; row++) {
                owners[row] = ids == null ? row : numbers.computeIfAbsent(ids[row], id -> numbers.size());
                int earlier = outcomeRows[owners[row]];
                if (outcomes.isKnown(row) && earlier < 0) {
                    outcomeRows[owners[row]] = row;
                } else if (outcomes.isKnown(row) && !outcomes.agree(row, earlier)) {
                    throw table.fault(
                            row,
                            name(row) + " has another outcome in row " + table.line(earlier)
                                    + ". Give each patient one outcome. For lesions that each have their own, use"
                                    + " 'merit analyze roc' with a column 'patient'.");
                }
            }
            count = ids == null ? owners.length : numbers.size();
        }

        double[] scores(ScoreLayout.Source source, @Nullable PerPatient rule) {
            double[] scores = new double[count];
            int[] seen = new int[count];
            Arrays.fill(scores, Double.NaN);
            for (int row : source.rows()) {
                double score = number(source.column(), row);
                int patient = owners[row];
                if (Double.isNaN(score)) {
                    continue;
                }
                if (++seen[patient] == 1) {
                    scores[patient] = score;
                } else if (rule == null) {
                    throw table.fault(
                            row,
                            name(row) + " has a second score from " + Ids.quote(source.method())
                                    + ", and cannot count twice. Remove a repeated row; or for rows that are lesions"
                                    + " or scans, add --per-patient max or --per-patient mean.");
                } else {
                    scores[patient] = rule == PerPatient.MAX
                            ? Math.max(scores[patient], score)
                            : scores[patient] + (score - scores[patient]) / seen[patient];
                }
            }
            return scores;
        }

        private static double number(Column column, int row) {
            double score;
            try {
                score = column.number(row);
            } catch (InputException e) {
                throw new InputException(
                        e.getMessage() + " If the column is no score, name those that are with --methods.", e);
            }
            if (Math.abs(score) > 1e150) {
                throw column.fault(
                        row, "holds an infinite or huge score. Write a finite one, or leave the cell empty.");
            }
            return score;
        }

        private String name(int row) {
            return "the patient " + Ids.quote(ids == null ? "" : ids[row]);
        }
    }
}
