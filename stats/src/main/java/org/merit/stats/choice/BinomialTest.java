package org.merit.stats.choice;

import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BinomialDistribution;

/** The exact test of a count against a chance. */
public final class BinomialTest {
    private BinomialTest() {}

    /**
     * The two-sided p, as R and SciPy define it: the probability of all counts that are no likelier than this one. At
     * a chance of one half it is twice the smaller tail.
     */
    public static double p(int successes, int trials, double chance) {
        BinomialDistribution counts = BinomialDistribution.of(trials, chance);
        // Counts that are equally likely must not be told apart by rounding.
        double seen = counts.probability(successes) * (1 + 1e-7);
        return Math.min(
                1,
                IntStream.rangeClosed(0, trials)
                        .mapToDouble(counts::probability)
                        .filter(probability -> probability <= seen)
                        .sum());
    }
}
