package org.merit.pet.scanner;

import org.apache.commons.numbers.gamma.Erf;
import org.merit.core.Require;
import org.merit.core.image.Smoothing;

/**
 * The photon energies that a scanner accepts.
 *
 * @param resolution the FWHM at 511 keV as a fraction of it; the FWHM grows with the square root of the energy
 */
public record EnergyWindow(double lowKeV, double highKeV, double resolution) {
    public EnergyWindow {
        Require.between("The lower energy threshold in keV", lowKeV, 200, 500);
        Require.between("The upper energy threshold in keV", highKeV, 520, 1000);
        Require.between("The energy resolution", resolution, 0.01, 0.5);
    }

    /** The chance that a photon of this energy is measured inside the window. */
    public double acceptance(double keV) {
        double scale = Smoothing.FWHM_PER_SIGMA / (resolution * Math.sqrt(2 * 511 * keV));
        return (Erf.value((highKeV - keV) * scale) - Erf.value((lowKeV - keV) * scale)) / 2;
    }
}
