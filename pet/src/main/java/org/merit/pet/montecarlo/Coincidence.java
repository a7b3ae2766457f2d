package org.merit.pet.montecarlo;

import org.merit.pet.events.Words;

/**
 * Two singles within the window, or within the delayed window, whose line lies in the scanner's sinogram.
 *
 * @param differencePs B's measured time less A's, without a delayed's delay
 * @param label scattered if either photon scattered in the phantom; random if they come from two decays, as all delayeds do
 */
public record Coincidence(
        double timeS,
        int detectorA,
        int ringA,
        int detectorB,
        int ringB,
        double differencePs,
        boolean delayed,
        Words.Label label,
        int view,
        int radial,
        int plane,
        int tofBin) {}
