package org.merit.stats.nogold.verdict;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.merit.core.Numbers;

/** A distribution of true values to simulate from. Only its shape matters. */
public record TruthShape(String name, ContinuousDistribution distribution) {
    public static final TruthShape NORMAL = new TruthShape("normal", NormalDistribution.of(0, 1));

    /** Beta(1.2, 6), with skewness 1.2. */
    public static final TruthShape SKEWED = beta(1.2, 6);

    public static TruthShape beta(double alpha, double beta) {
        return new TruthShape(
                "Beta(" + Numbers.rounded(alpha, 3) + ", " + Numbers.rounded(beta, 3) + ")",
                BetaDistribution.of(alpha, beta));
    }

    boolean isNormal() {
        return distribution instanceof NormalDistribution;
    }

    /** Values from the distribution moved to mean 0 and SD 1. */
    double[] draw(int count, UniformRandomProvider random) {
        ContinuousDistribution.Sampler sampler = distribution.createSampler(random);
        double sd = Math.sqrt(distribution.getVariance());
        return Vectors.of(count, i -> (sampler.sample() - distribution.getMean()) / sd);
    }
}
