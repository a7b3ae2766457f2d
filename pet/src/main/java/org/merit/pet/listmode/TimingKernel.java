package org.merit.pet.listmode;

import org.merit.core.Require;
import org.merit.pet.scanner.TofBins;

/** The timing Gaussian integrated over a bin, tabulated by a point's distance from the bin's centre. */
public final class TimingKernel {
    /** Across the whole kernel. At a reach of 5 standard deviations the nearest entry is within 0.08% of the peak. */
    private static final int PLACES = 4096;

    final double binMm;
    final double reachMm;
    final double placesPerMm;

    /** Entry {@code n} is for the distances from {@code n} to {@code n + 1} places, counted from {@code -reachMm}. */
    final float[] weights = new float[PLACES + 1];

    /** The kernel is cut so many standard deviations from a bin's centre. The number of bins plays no part. */
    public TimingKernel(TofBins bins, double reachSigmas) {
        Require.between("The timing kernel's reach in standard deviations", reachSigmas, 1, 20);
        binMm = bins.widthMm();
        reachMm = reachSigmas * bins.sigmaMm();
        placesPerMm = PLACES / (2 * reachMm);
        for (int n = 0; n <= PLACES; n++) {
            weights[n] = (float) bins.share(0.5 + ((n + 0.5) / placesPerMm - reachMm) / binMm, 0);
        }
    }
}
