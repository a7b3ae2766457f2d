package org.merit.workflow.outcome;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.outcome.OutcomeColumns;
import org.merit.io.outcome.PerPatient;
import org.merit.io.outcome.ScoreTable;
import org.merit.stats.outcome.MethodScores;
import org.merit.workflow.comparison.Prose;

/**
 * {@code analyze outcomes} on a table of finished scores.
 *
 * @param methods empty for all
 * @param perPatient null to refuse several rows for one patient
 * @param probabilities whether the scores are probabilities; null to take as such those that lie from 0 to 1, have
 *     more than two values and, if there are times, come with a horizon
 */
public record AnalyzeOutcomes(
        Path table,
        OutcomeColumns columns,
        List<String> methods,
        @Nullable PerPatient perPatient,
        @Nullable Boolean probabilities,
        OutcomeOptions options) {
    public Result run() {
        ScoreTable scores = ScoreTable.read(table, columns, methods, perPatient);
        Result.Builder result = Result.builder("analyze outcomes", "Methods against a clinical outcome")
                .input(InputFiles.describe(scores.file()))
                .setting("time", scores.rows().timeHeading().orElse(null))
                .setting("event", scores.rows().eventHeading())
                .setting("event_values", columns.eventValues())
                .setting(
                        "per_patient",
                        perPatient == null ? null : perPatient.name().toLowerCase(Locale.ROOT));
        scores.notes().forEach(result::warning);
        boolean undated = scores.outcomes().survival().isPresent() && options.horizon() == null;
        if (undated && Boolean.TRUE.equals(probabilities)) {
            throw new InputException("--probabilities needs --horizon, the time by which they predict the event.");
        }
        List<MethodScores> all = scores.methods().stream()
                .map(one -> !undated && isProbability(one)
                        ? new MethodScores(one.method(), one.scores(), one.scores())
                        : one)
                .toList();
        List<String> calibrated = all.stream()
                .filter(one -> one.probabilities().isPresent())
                .map(MethodScores::method)
                .toList();
        result.setting("probabilities", calibrated);
        if (probabilities == null && !calibrated.isEmpty()) {
            result.warning("The scores of " + Prose.some(calibrated) + " lie from 0 to 1, so the Brier score and"
                    + " calibration take them as probabilities of the event"
                    + (options.horizon() == null ? "" : " by the horizon")
                    + ". Confirm that with --probabilities, or deny it with --no-probabilities.");
        }
        String names = Prose.some(all.stream().map(MethodScores::method).toList());
        CompareScores.addTo(
                result,
                scores.outcomes(),
                all,
                options,
                Origin.given(names, options.facts().frozen()));
        return result.build();
    }

    private boolean isProbability(MethodScores one) {
        double[] outside =
                Arrays.stream(one.scores()).filter(x -> x < 0 || x > 1).limit(1).toArray();
        if (probabilities == null) {
            return outside.length == 0
                    && Arrays.stream(one.scores())
                                    .filter(x -> !Double.isNaN(x))
                                    .distinct()
                                    .limit(3)
                                    .count()
                            > 2;
        }
        if (probabilities && outside.length > 0) {
            throw new InputException(table + ": --probabilities needs scores from 0 to 1, but " + one.method() + " has "
                    + Numbers.plain(outside[0]) + ". Divide percentages by 100, or choose with --methods.");
        }
        return probabilities;
    }
}
