package org.merit.trial.analysis;

import org.jspecify.annotations.Nullable;
import org.merit.stats.Estimate;
import org.merit.stats.Verdict;

/**
 * A paired difference in one figure.
 *
 * @param adjustedP by Holm, over all the pairs for this figure, quantity and stratum
 * @param verdict present against the reference, where the study sets a margin
 */
public record Difference(
        Pair pair,
        Estimate estimate,
        double adjustedP,
        @Nullable Verdict verdict) {
    /** The p below which chance is taken to be ruled out. */
    public static final double LEVEL = 0.05;

    /** Whether chance is ruled out at the 5% level, after adjustment. */
    public boolean isResolved() {
        return adjustedP < LEVEL;
    }
}
