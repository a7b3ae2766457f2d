package org.merit.pet.kinetics;

import org.jspecify.annotations.Nullable;
import org.merit.core.Require;

/**
 * The choices of a fit.
 *
 * @param tStarMin graphical fits use the frames that start at or after this time
 * @param bloodVolume vB for compartment fits; null to fit it
 */
public record FitSettings(double tStarMin, @Nullable Double bloodVolume, Weighting weighting) {
    /** At 1 there is no tissue, and its rates mean nothing. */
    public static final double MOST_BLOOD = 0.95;

    public static final FitSettings DEFAULT = new FitSettings(20, null, Weighting.COUNTS);

    public FitSettings {
        Require.between("t* in minutes", tStarMin, 0, 100_000);
        if (bloodVolume != null) {
            Require.between("The blood volume", bloodVolume, 0, MOST_BLOOD);
        }
    }
}
