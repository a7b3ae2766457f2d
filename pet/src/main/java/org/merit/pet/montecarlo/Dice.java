package org.merit.pet.montecarlo;

import java.util.random.RandomGenerator;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.merit.core.Seed;

/** The random numbers of one piece of work. Hot loops cut one {@link #nextLong} into several. */
final class Dice implements RandomGenerator {
    private static final long ONE = Double.doubleToLongBits(1);

    private final UniformRandomProvider random;
    private final ZigguratSampler.Exponential exponential;
    private final ZigguratSampler.NormalizedGaussian gaussian;

    Dice(Seed seed) {
        random = seed.random();
        exponential = ZigguratSampler.Exponential.of(random);
        gaussian = ZigguratSampler.NormalizedGaussian.of(random);
    }

    /** A uniform number between 0 and 1 from the upper half of the bits. */
    static double upper(long bits) {
        return Double.longBitsToDouble(ONE | bits >>> 32 << 20) - (1 - 0x1p-33);
    }

    /** Another, from the lower half. */
    static double lower(long bits) {
        return upper(bits << 32);
    }

    @Override
    public long nextLong() {
        return random.nextLong();
    }

    @Override
    public double nextDouble() {
        return upper(random.nextLong());
    }

    @Override
    public double nextExponential() {
        return exponential.sample();
    }

    @Override
    public double nextGaussian() {
        return gaussian.sample();
    }
}
