package org.merit.workflow.prediction;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.merit.core.Numbers;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.learn.outcome.Learner;
import org.merit.stats.outcome.MethodScores;
import org.merit.stats.outcome.Outcomes;
import org.merit.workflow.outcome.Horizons;
import org.merit.workflow.outcome.OutcomeOptions;

/**
 * One method's outputs for a study's patients.
 *
 * @param scores what the figures of merit are computed from
 * @param outputs the model's own scores
 * @param risks NaN where the model gives no probability
 */
record PatientScores(String method, double[] scores, double[] outputs, double[] risks) {
    /** The time that risks are for, or NaN for a binary outcome. */
    static double horizon(Outcomes outcomes, OutcomeOptions options) {
        return outcomes.survival()
                .map(survival -> Horizons.choose(survival, options.horizon()))
                .orElse(Double.NaN);
    }

    static double[] of(List<String> patients, Map<String, Double> values) {
        return patients.stream()
                .mapToDouble(patient -> Objects.requireNonNull(values.get(patient)))
                .toArray();
    }

    boolean hasRisks() {
        return Arrays.stream(risks).noneMatch(Double::isNaN);
    }

    /** A threshold applies to the risk, if there is one. */
    MethodScores compared() {
        return hasRisks()
                ? new MethodScores(method, scores, risks, risks)
                : new MethodScores(method, scores, null, outputs);
    }

    /** Says so if a model that usually gives probabilities has none for this horizon. */
    void warnOfNoRisks(Learner learner, double horizon, Result.Builder result) {
        if (!hasRisks() && (learner == Learner.COX || learner == Learner.LOGISTIC)) {
            result.warning(method + " gives no risk by " + Numbers.plain(horizon)
                    + (learner == Learner.COX
                            ? ", which is beyond its training patients' follow-up."
                            : ", since it was fitted for another --horizon.")
                    + " So it has no calibration, and any threshold applies to its own output.");
        }
    }

    /** @param folds each patient's, from 0; empty for a saved model */
    static void addTable(
            Result.Builder result, List<String> patients, Map<String, Integer> folds, List<PatientScores> methods) {
        Table.Builder table = Table.withColumns("case", "method", "fold", "score", "output", "risk");
        for (PatientScores one : methods) {
            for (int i = 0; i < patients.size(); i++) {
                Integer fold = folds.get(patients.get(i));
                table.row(
                        patients.get(i),
                        one.method,
                        fold == null ? null : fold + 1,
                        one.scores[i],
                        one.outputs[i],
                        one.risks[i]);
            }
        }
        result.table("scores", "Each patient's scores", "", table.build(), Shown.DATA);
    }
}
