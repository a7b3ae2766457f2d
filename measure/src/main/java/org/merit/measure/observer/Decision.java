package org.merit.measure.observer;

/**
 * The ideal observer's answer in a joint task.
 *
 * @param logRatio ln Λ, the ideal score for detection alone
 * @param estimate the amplitude with the greatest posterior expected utility
 * @param expectedUtility that utility, U
 */
public record Decision(double logRatio, double estimate, double expectedUtility) {
    /** The ideal EROC score T = ΛU as ±ln(1 + |T|), which keeps its order, never overflows and allows U below 0. */
    public double score() {
        double log = logRatio + StrictMath.log(Math.abs(expectedUtility));
        return Math.signum(expectedUtility) * (Math.max(log, 0) + StrictMath.log1p(StrictMath.exp(-Math.abs(log))));
    }
}
