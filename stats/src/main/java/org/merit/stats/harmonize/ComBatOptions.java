package org.merit.stats.harmonize;

import org.jspecify.annotations.Nullable;

/**
 * How ComBat is fitted.
 *
 * @param locationOnly whether the batches keep their own spreads
 * @param reference the batch that stays as it is, and that the others are brought to; null for the pooled samples
 */
public record ComBatOptions(
        Prior prior, boolean locationOnly, @Nullable String reference) {
    public static final ComBatOptions DEFAULT = new ComBatOptions(Prior.PARAMETRIC, false, null);

    /** What a batch's effect on one feature borrows from its effects on the others. */
    public enum Prior {
        /** A normal prior for the shifts, and an inverse gamma for the variances. */
        PARAMETRIC,
        /** The other features' estimates, weighted by their likelihood. */
        NONPARAMETRIC,
        /** Nothing, so a feature's result does not depend on the others. */
        NONE
    }
}
