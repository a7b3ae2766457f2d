package org.merit.stats.concordance;

import org.merit.stats.PatientMoments;

/** The first and second moments of pairs, with the divisor n, about an origin among the data. */
record Scatter(double meanX, double meanY, double xx, double yy, double xy) {
    private static final double ROUNDING = 1e-13;

    static PatientMoments moments(Pairs pairs, double x0, double y0) {
        return new PatientMoments(pairs.patients, i -> {
            double x = pairs.x[i] - x0;
            double y = pairs.y[i] - y0;
            return new double[] {x, y, x * x, y * y, x * y};
        });
    }

    /** From the means of {@link #moments}. A covariance that rounding alone could give is exactly zero. */
    static Scatter of(double[] m) {
        double xy = m[4] - m[0] * m[1];
        boolean rounding = Math.abs(xy) <= ROUNDING * Math.sqrt(m[2]) * Math.sqrt(m[3]);
        return new Scatter(m[0], m[1], m[2] - m[0] * m[0], m[3] - m[1] * m[1], rounding ? 0 : xy);
    }
}
