package org.merit.stats.mrmc;

import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.FDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/** Upper tails, taken directly so that small p-values keep their digits. Degrees of freedom may be infinite. */
final class Tails {
    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

    /** Beyond this, t and the normal agree to ten digits. */
    private static final double MOST_DF = 1e11;

    private Tails() {}

    static double student(double t, double df) {
        return student(df).survivalProbability(t);
    }

    /** The 97.5th percentile of t. */
    static double critical(double df) {
        return student(df).inverseSurvivalProbability(0.025);
    }

    private static ContinuousDistribution student(double df) {
        return df > MOST_DF ? NORMAL : TDistribution.of(df);
    }

    static double fisher(double f, double df1, double df2) {
        return df2 > MOST_DF
                ? ChiSquaredDistribution.of(df1).survivalProbability(f * df1)
                : FDistribution.of(df1, df2).survivalProbability(f);
    }
}
