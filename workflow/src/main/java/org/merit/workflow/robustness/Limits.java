package org.merit.workflow.robustness;

import org.merit.core.Require;

/**
 * What a feature must meet, as fractions.
 *
 * @param maxTrend of the change per tenfold volume above 30 ml, and of the scatter about it
 */
public record Limits(double maxTrend, double maxCv, double minIcc) {
    public static final Limits DEFAULT = new Limits(0.1, 0.1, 0.75);

    public Limits {
        Require.between("--max-trend (a fraction, such as 0.1)", maxTrend, 0.001, 0.99);
        Require.between("--max-cv (a fraction, such as 0.1)", maxCv, 0.001, 0.99);
        Require.between("--min-icc", minIcc, 0, 1);
    }

    double of(Protocol protocol) {
        return protocol == Protocol.VOLUME ? maxTrend : protocol == Protocol.REPEATABILITY ? maxCv : minIcc;
    }
}
