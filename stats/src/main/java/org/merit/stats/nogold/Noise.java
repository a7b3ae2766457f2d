package org.merit.stats.nogold;

/** How the errors that the methods make on one case relate. */
public enum Noise {
    /** A diagonal covariance (Hoppin 2002, Jha 2016). */
    INDEPENDENT,
    /** A full covariance (Liu 2022). */
    CORRELATED;

    /** How many parameters a fit of so many methods has. It needs more cases than that. */
    public int parameters(int methods) {
        return 3 * methods + 2 + (this == CORRELATED ? methods * (methods - 1) / 2 : 0);
    }
}
