package org.merit.workflow.prediction;

import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.Numbers;
import org.merit.core.result.Result;
import org.merit.learn.outcome.CrossValidation;
import org.merit.stats.outcome.MethodScores;
import org.merit.stats.outcome.Outcomes;
import org.merit.workflow.outcome.CompareScores;
import org.merit.workflow.outcome.Origin;
import org.merit.workflow.outcome.OutcomeOptions;

/** Reports cross-validated scores, whose variances are greater than those of a frozen model's. */
final class HeldOut {
    private static final String WIDENED =
            "Scores are from " + CrossValidation.FOLDS + "-fold cross-validation, and variances are multiplied by "
                    + Numbers.plain(CrossValidation.VARIANCE_FACTOR)
                    + " to allow for the patients that the folds' models share.";
    private static final Origin ORIGIN = new Origin(
            "Models of the features, screened, tuned and fitted inside folds that were split by patient. " + WIDENED,
            "The models were not tested at another centre, and the best of several looks better than it is.",
            false,
            CrossValidation.VARIANCE_FACTOR);

    private HeldOut() {}

    /** Finds faults in the options before the fitting, by a trial on arbitrary scores. */
    static void check(Outcomes outcomes, List<String> methods, OutcomeOptions options) {
        double[] any = IntStream.range(0, outcomes.size())
                .mapToDouble(i -> (i + 0.5) / outcomes.size())
                .toArray();
        CompareScores.addTo(
                Result.builder("", ""),
                outcomes,
                methods.stream().map(name -> new MethodScores(name, any, null)).toList(),
                options,
                ORIGIN);
    }

    static void addTo(Result.Builder result, Outcomes outcomes, List<PatientScores> methods, OutcomeOptions options) {
        CompareScores.addTo(
                result, outcomes, methods.stream().map(PatientScores::compared).toList(), options, ORIGIN);
        result.answer(WIDENED);
    }
}
