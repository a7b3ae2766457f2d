package org.merit.pet.montecarlo;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.merit.core.Seed;

/** The random numbers of one piece of work. */
final class Dice {
    private final UniformRandomProvider random;
    private final ZigguratSampler.Exponential exponential;
    private final ZigguratSampler.NormalizedGaussian gaussian;

    Dice(Seed seed) {
        random = seed.random();
        exponential = ZigguratSampler.Exponential.of(random);
        gaussian = ZigguratSampler.NormalizedGaussian.of(random);
    }

    double uniform() {
        return random.nextDouble();
    }

    double exponential() {
        return exponential.sample();
    }

    double gaussian() {
        return gaussian.sample();
    }
}
