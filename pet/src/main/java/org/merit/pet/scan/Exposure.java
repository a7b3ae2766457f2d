package org.merit.pet.scan;

import org.merit.core.Require;

/**
 * An injection and one bed position's scan.
 *
 * @param activityMBq at the time of injection
 * @param uptakeMin from the injection to the start of the scan
 * @param referenceTrueCounts the true counts that the population's reference patient would give
 */
public record Exposure(
        double activityMBq, double uptakeMin, double durationS, double referenceTrueCounts, Isotope isotope) {
    /** The effective dose of FDG in adults (ICRP Publication 128). It holds for no other tracer. */
    public static final double MSV_PER_MBQ = 0.019;

    public Exposure {
        Require.positive("activity_mbq", activityMBq);
        // Later parts of a scan start after the latest start that a dose may have.
        Require.between("uptake_min", uptakeMin, 0, 2 * Math.max(600, isotope.latestUptakeMin()));
        Require.positive("duration_s", durationS);
        Require.between("The reference patient's true counts", referenceTrueCounts, 0, 1e13);
    }

    /** Of fluorine-18. To change an exposure of any isotope, use {@link #during} or {@link #scaled}. */
    public Exposure(double activityMBq, double uptakeMin, double durationS, double referenceTrueCounts) {
        this(activityMBq, uptakeMin, durationS, referenceTrueCounts, Isotope.F18);
    }

    /** The activity in a cubic millimetre of SUV 1 at the start of the scan. */
    public double bqPerMm3(double weightKg) {
        return activityMBq * StrictMath.exp(-isotope.decayPerS() * 60 * uptakeMin) / weightKg;
    }

    /** The activity of fluorine-18 that gives as many positrons as {@link #bqPerMm3}: what a sensitivity multiplies. */
    public double equivalentBqPerMm3(double weightKg) {
        return bqPerMm3(weightKg) * isotope.relativeYield();
    }

    /** The integral over the scan of a rate that starts at 1 and goes with this power of the activity. */
    public double effectiveS(int power) {
        double decay = isotope.decayPerS();
        return -StrictMath.expm1(-power * decay * durationS) / (power * decay);
    }

    /** The duration whose {@code effectiveS(1)} is the given one: NaN or infinite if the activity decays too soon. */
    public double durationFor(double effectiveS) {
        return -StrictMath.log1p(-isotope.decayPerS() * effectiveS) / isotope.decayPerS();
    }

    /** The same injection, scanned for {@code seconds} from {@code startS} after this scan's start. */
    public Exposure during(double startS, double seconds) {
        Exposure part = new Exposure(activityMBq, uptakeMin + startS / 60, seconds, 0, isotope);
        double share = part.bqPerMm3(1) * part.effectiveS(1) / (bqPerMm3(1) * effectiveS(1));
        return new Exposure(activityMBq, part.uptakeMin, seconds, share * referenceTrueCounts, isotope);
    }

    /** The same scan of a share of the activity. */
    public Exposure scaled(double share) {
        return new Exposure(share * activityMBq, uptakeMin, durationS, share * referenceTrueCounts, isotope);
    }
}
