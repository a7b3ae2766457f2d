package org.merit.pet.phantom;

import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.Seed;
import org.merit.core.image.Vec3;

/** How one body departs from the median. Draws are normal, cut off at two standard deviations so that no body is absurd. */
public final class Variation {
    private static final double LIMIT = 2;

    private final UniformRandomProvider random;
    private final boolean varies;
    private final double sizeScore;

    private Variation(Seed seed, boolean varies, double sizeScore) {
        this.random = seed.random();
        this.varies = varies;
        this.sizeScore = sizeScore;
    }

    public static Variation of(Seed seed) {
        return new Variation(seed, true, 0);
    }

    public static Variation median() {
        return new Variation(new Seed(0), false, 0);
    }

    /** Every size at its lower limit. */
    static Variation smallest() {
        return new Variation(new Seed(0), false, -LIMIT);
    }

    /** A log-normal factor with median 1. */
    public double factor(double logSd) {
        return StrictMath.exp(logSd * (varies ? score() : sizeScore));
    }

    double shift(double sd) {
        return varies ? sd * score() : 0;
    }

    /** A point near the one given. */
    Vec3 near(double x, double y, double z, double sd) {
        return new Vec3(x + shift(sd), y + shift(sd), z + shift(sd));
    }

    /** The radii of an organ, whose size and proportions both vary. */
    Vec3 radii(double x, double y, double z, double logSd) {
        double size = factor(logSd);
        return new Vec3(x * (1 + shift(0.04)), y * (1 + shift(0.04)), z * (1 + shift(0.04))).times(size);
    }

    /** For what has no median, such as the bowel's course. */
    UniformRandomProvider random() {
        return random;
    }

    private double score() {
        while (true) {
            double score = LIMIT * (2 * random.nextDouble() - 1);
            if (random.nextDouble() < StrictMath.exp(-0.5 * score * score)) {
                return score;
            }
        }
    }
}
