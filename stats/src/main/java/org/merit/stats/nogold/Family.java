package org.merit.stats.nogold;

/** The form of the distribution of the true values, on [0, 1]. */
public enum Family {
    /** Shapes α and β, each from 1 to 50. */
    BETA,
    /** Location μ from −1 to 2 and scale τ from 0.05 to 3. */
    TRUNCATED_NORMAL
}
