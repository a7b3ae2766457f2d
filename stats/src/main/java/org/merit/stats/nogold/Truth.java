package org.merit.stats.nogold;

/**
 * A distribution of the true values on [0, 1]. Both families have the form ln f(a) = η₁T₁(a) + η₂T₂(a) − ln Z, so the
 * likelihood needs only the expectations of the two statistics T. It is searched through two coordinates.
 */
sealed interface Truth permits BetaTruth, TruncatedTruth {
    /** The member with the given shapes: α and β, or μ and τ. */
    static Truth of(Family family, double first, double second) {
        return family == Family.BETA ? new BetaTruth(first, second) : new TruncatedTruth(first, second);
    }

    /** The member at the given coordinates: ln α and ln β, or μ and ln τ. */
    static Truth at(Family family, double x, double y) {
        return of(family, family == Family.BETA ? Math.exp(x) : x, Math.exp(y));
    }

    /** The least and then the greatest coordinates. */
    static double[][] box(Family family) {
        return family == Family.BETA
                ? new double[][] {{0, 0}, {Math.log(50), Math.log(50)}}
                : new double[][] {{-1, Math.log(0.05)}, {2, Math.log(3)}};
    }

    /** The coordinates of a member with roughly the given skewness. */
    static double[] start(Family family, double skewness) {
        double mean = Math.max(0.17, Math.min(0.83, 0.5 - 0.35 * skewness));
        return family == Family.BETA
                ? new double[] {Math.log(6 * mean), Math.log(6 * (1 - mean))}
                : new double[] {0.5 + 1.5 * (mean - 0.5), Math.log(0.25)};
    }

    double shape(int index);

    double mean();

    double sd();

    /** The distribution of 1 − a. */
    Truth reflected();

    /** T₁, given a and an accurate 1 − a. */
    double first(double a, double rest);

    /** T₂, given a and an accurate 1 − a. */
    double second(double a, double rest);

    /** ln f where the statistics have these values. */
    double logDensity(double first, double second);

    /** The derivatives along one coordinate, given the averages of T₁ and T₂ over the cases. */
    Derivatives along(int coordinate, double first, double second);

    /** Derivatives of the average of ln f, of the mean and of ln SD. */
    record Derivatives(double logDensity, double mean, double logSd) {}
}
