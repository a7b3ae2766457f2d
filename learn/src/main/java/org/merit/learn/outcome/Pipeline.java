package org.merit.learn.outcome;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Everything that turns a patient's features into a score. No patient's score depends on another's features. */
public record Pipeline(Learner learner, boolean survival, Preparation preparation, Scorer scorer) {
    public Pipeline {
        if (!learner.suits(survival && !(scorer instanceof ByHorizon))
                || !scorer.takes(preparation.features().size())) {
            throw new IllegalArgumentException("the model does not match its features or its outcome");
        }
    }

    /** The scorer, without any horizon. */
    public Scorer model() {
        return scorer instanceof ByHorizon fixed ? fixed.model() : scorer;
    }

    /** Each patient's score, in the order of their first rows. Several rows give the mean of their scores. */
    public Map<String, Double> scores(Features features) {
        double[][] rows = preparation.apply(features);
        Map<String, List<Double>> all = new LinkedHashMap<>();
        for (int row = 0; row < rows.length; row++) {
            all.computeIfAbsent(features.patients().get(row), patient -> new ArrayList<>())
                    .add(scorer.score(rows[row]));
        }
        Map<String, Double> means = new LinkedHashMap<>();
        all.forEach((patient, scores) -> means.put(
                patient, scores.stream().mapToDouble(score -> score).average().orElseThrow()));
        return means;
    }

    /**
     * The probability that a score stands for: of a binary outcome, or of the event by the horizon. It is NaN for an
     * SVM, a forest of survival, and a horizon that is NaN, beyond the training patients' follow-up, or not the one that
     * the model was {@linkplain ByHorizon fitted for}.
     */
    public double risk(double score, double horizon) {
        if (scorer instanceof ByHorizon fixed && fixed.horizon() != horizon) {
            return Double.NaN;
        }
        if (model() instanceof Linear linear) {
            return linear.risk(score, horizon);
        }
        return scorer instanceof RandomForest && !survival ? score : Double.NaN;
    }
}
