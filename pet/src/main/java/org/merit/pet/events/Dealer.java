package org.merit.pet.events;

import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.merit.core.Seed;

/**
 * Deals a run of counts to realisations by the rule of {@link Shares}. The gaps between counts that are kept are
 * geometric, so no random number is spent on a count that nobody gets.
 */
public final class Dealer {
    private final UniformRandomProvider random;
    private final ContinuousSampler exponential;
    private final double gapScale;
    private final int least;
    private final double oneMore;
    private final int[] order;

    public Dealer(Shares shares, Seed seed) {
        random = seed.random();
        exponential = ZigguratSampler.Exponential.of(random);
        double copies = shares.copies();
        gapScale = copies < 1 ? -1 / StrictMath.log1p(-copies) : 0;
        least = Math.max(1, (int) copies);
        oneMore = copies - least;
        order = IntStream.range(0, shares.realizations()).toArray();
    }

    /** The number of counts to pass over before the next that is kept. */
    public long gap() {
        return gapScale == 0 ? 0 : (long) (gapScale * exponential.sample());
    }

    /** Chooses the realisations that get a kept count, and gives their number. */
    public int deal() {
        int takers = oneMore > 0 && random.nextDouble() < oneMore ? least + 1 : least;
        for (int n = 0; n < takers; n++) {
            int other = n + random.nextInt(order.length - n);
            int taker = order[other];
            order[other] = order[n];
            order[n] = taker;
        }
        return takers;
    }

    /** One of the realisations of the latest {@link #deal}, numbered from 0. */
    public int taker(int n) {
        return order[n];
    }
}
