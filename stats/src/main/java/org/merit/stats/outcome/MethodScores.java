package org.merit.stats.outcome;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One method's score for each patient, higher for higher risk and NaN where missing. Arrays are shared, not copied. */
public final class MethodScores {
    private final String method;
    private final double[] scores;
    private final double[] thresholded;
    private final double @Nullable [] probabilities;

    /** @param probabilities of the event, by the horizon if there are times; null if the method predicts none */
    public MethodScores(String method, double[] scores, double @Nullable [] probabilities) {
        this(method, scores, probabilities, scores);
    }

    /** @param thresholded what a threshold applies to, where the scores only serve to rank the patients */
    public MethodScores(String method, double[] scores, double @Nullable [] probabilities, double[] thresholded) {
        if (probabilities != null && probabilities.length != scores.length) {
            throw new IllegalArgumentException("Each score needs its probability.");
        }
        this.method = method;
        this.scores = scores;
        this.thresholded = thresholded;
        this.probabilities = probabilities;
    }

    public String method() {
        return method;
    }

    public double[] scores() {
        return scores;
    }

    public double[] thresholded() {
        return thresholded;
    }

    public Optional<double[]> probabilities() {
        return Optional.ofNullable(probabilities);
    }

    public boolean has(int patient) {
        return !Double.isNaN(scores[patient]) && (probabilities == null || !Double.isNaN(probabilities[patient]));
    }

    public MethodScores select(int[] patients) {
        return new MethodScores(
                method,
                pick(scores, patients),
                probabilities == null ? null : pick(probabilities, patients),
                pick(thresholded, patients));
    }

    static double[] pick(double[] values, int[] patients) {
        return Arrays.stream(patients).mapToDouble(i -> values[i]).toArray();
    }
}
