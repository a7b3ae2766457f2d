package org.merit.workflow.outcome;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.Require;
import org.merit.stats.outcome.Cox;
import org.merit.workflow.comparison.ReferenceChoice;

/**
 * How scores are judged.
 *
 * @param horizon in the unit of the times; null for {@link Horizons#usual}
 * @param figure the one that leads the answer and the claim; null for {@code harrell_c} or {@code auc}
 * @param groups how many risk groups a score without a threshold is split into
 * @param times at which survival and the numbers at risk are given; empty for round ones
 */
public record OutcomeOptions(
        @Nullable Double horizon,
        @Nullable String figure,
        ReferenceChoice reference,
        Thresholds thresholds,
        int groups,
        List<Double> times,
        Cox.Ties ties,
        ClaimFacts facts) {
    public static final OutcomeOptions DEFAULT = new OutcomeOptions(
            null, null, ReferenceChoice.NONE, Thresholds.NONE, 2, List.of(), Cox.Ties.EFRON, ClaimFacts.NONE);

    public OutcomeOptions {
        if (horizon != null) {
            Require.positive("--horizon", horizon);
        }
        Require.between("--groups", groups, 2, 6);
        Require.between("The number of values in --times", times.size(), 0, 50);
        times.forEach(time -> Require.between("--times", time, 0, 1e15));
        times = List.copyOf(times);
        reference.requireWithin(1, "figures");
    }

    /** The defaults, but for these two. */
    public static OutcomeOptions of(@Nullable Double horizon, @Nullable String figure) {
        return new OutcomeOptions(
                horizon,
                figure,
                DEFAULT.reference,
                DEFAULT.thresholds,
                DEFAULT.groups,
                DEFAULT.times,
                DEFAULT.ties,
                DEFAULT.facts);
    }

    public OutcomeOptions withHorizon(double time) {
        return new OutcomeOptions(time, figure, reference, thresholds, groups, times, ties, facts);
    }
}
