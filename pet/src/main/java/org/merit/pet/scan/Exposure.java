package org.merit.pet.scan;

import org.merit.core.Require;

/**
 * An injection of fluorine-18 and one bed position's scan.
 *
 * @param activityMBq at the time of injection
 * @param uptakeMin from the injection to the start of the scan
 * @param referenceTrueCounts the true counts that the population's reference patient would give
 */
public record Exposure(double activityMBq, double uptakeMin, double durationS, double referenceTrueCounts) {
    /** The effective dose of FDG in adults (ICRP Publication 128). */
    public static final double MSV_PER_MBQ = 0.019;

    /** Per second, from a half-life of 6584.04 s. */
    private static final double DECAY = Math.log(2) / 6584.04;

    public Exposure {
        Require.positive("activity_mbq", activityMBq);
        Require.between("uptake_min", uptakeMin, 0, 600);
        Require.positive("duration_s", durationS);
        Require.between("The reference patient's true counts", referenceTrueCounts, 0, 1e13);
    }

    /** The activity in a cubic millimetre of SUV 1 at the start of the scan. */
    public double bqPerMm3(double weightKg) {
        return activityMBq * StrictMath.exp(-DECAY * 60 * uptakeMin) / weightKg;
    }

    /** The integral over the scan of a rate that starts at 1 and goes with this power of the activity. */
    public double effectiveS(int power) {
        return -StrictMath.expm1(-power * DECAY * durationS) / (power * DECAY);
    }

    /** The duration whose {@code effectiveS(1)} is the given one: NaN or infinite if the activity decays too soon. */
    public static double durationFor(double effectiveS) {
        return -StrictMath.log1p(-DECAY * effectiveS) / DECAY;
    }
}
