package org.merit.pet.scan;

import java.util.random.RandomGenerator;
import org.merit.core.Require;

/**
 * Where positrons annihilate in water, about their decay. Along any one axis the profile is a cusp and a tail, {@code C
 * exp(-k1 |x|) + (1 - C) exp(-k2 |x|)} (Levin and Hoffman 1999). In other tissue, divide distances by its density.
 */
public record PositronRange(double cuspShare, double cuspPerMm, double tailPerMm) {
    public PositronRange {
        Require.between("The cusp's share", cuspShare, 0, 1);
        Require.positive("The cusp's slope", cuspPerMm);
        Require.positive("The tail's slope", tailPerMm);
    }

    /** The same shape with another mean distance. */
    PositronRange withMeanMm(double meanMm) {
        double shrink = meanMm() / meanMm;
        return new PositronRange(cuspShare, cuspPerMm * shrink, tailPerMm * shrink);
    }

    /** The mean straight distance from decay to annihilation, which is twice the mean along one axis. */
    public double meanMm() {
        return 2 * (inCusp() / cuspPerMm + (1 - inCusp()) / tailPerMm);
    }

    /** Along one axis, fewer than one positron in 1,000 goes farther than this. */
    public double reachMm() {
        return 7 / tailPerMm;
    }

    /** The integral of the profile, as written above and so not scaled to 1, from 0 to a signed distance. */
    public double integral(double mm) {
        return -Math.signum(mm)
                * (cuspShare / cuspPerMm * StrictMath.expm1(-cuspPerMm * Math.abs(mm))
                        + (1 - cuspShare) / tailPerMm * StrictMath.expm1(-tailPerMm * Math.abs(mm)));
    }

    /**
     * A straight distance, to be gone in a uniformly random direction. Distances that are the sum of two exponentials
     * give an exponential along each axis.
     */
    public double drawMm(RandomGenerator random) {
        double perMm = random.nextDouble() < inCusp() ? cuspPerMm : tailPerMm;
        return (random.nextExponential() + random.nextExponential()) / perMm;
    }

    /** The share of positrons in the cusp. */
    private double inCusp() {
        double cusp = cuspShare / cuspPerMm;
        return cusp / (cusp + (1 - cuspShare) / tailPerMm);
    }
}
