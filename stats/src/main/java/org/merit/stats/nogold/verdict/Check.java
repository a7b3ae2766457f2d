package org.merit.stats.nogold.verdict;

import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;

/**
 * One test of an assumption.
 *
 * @param df the degrees of freedom of a χ² statistic; 0 for a standard normal one
 */
public record Check(double statistic, int df, double p) {
    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

    static Check chiSquared(double statistic, int df) {
        return new Check(statistic, df, ChiSquaredDistribution.of(df).survivalProbability(statistic));
    }

    static Check twoSided(double z) {
        return new Check(z, 0, 2 * NORMAL.survivalProbability(Math.abs(z)));
    }

    static Check upper(double z) {
        return new Check(z, 0, NORMAL.survivalProbability(z));
    }

    /** The test with Bonferroni's adjustment for being the most extreme of so many. */
    Check worstOf(int tests) {
        return new Check(statistic, df, Math.min(1, p * tests));
    }
}
