package org.merit.pet.scatter;

import org.merit.pet.scanner.EnergyWindow;

/** Compton scattering of 511 keV photons by the Klein-Nishina formula, tabulated over the angle's cosine. */
public final class Compton {
    private static final int PLACES = 1024;
    private static final int STEPS_PER_PATH = 256;
    private static final float[] SURVIVAL = new float[16 * STEPS_PER_PATH];

    /** Angles are left out when fewer of their photons than this share are accepted. */
    private static final double LEAST_ACCEPTANCE = 2e-3;

    static {
        for (int n = 0; n < SURVIVAL.length; n++) {
            SURVIVAL[n] = (float) StrictMath.exp(-(double) n / STEPS_PER_PATH);
        }
    }

    /** The chance per steradian of scattering at an angle, times the energy window's acceptance relative to 511 keV. */
    final float[] accepted = new float[PLACES + 1];

    /** The attenuation at the scattered photon's energy over that at 511 keV. */
    final float[] hardening = new float[PLACES + 1];

    /** The cosine below which nothing is accepted. */
    final float leastCosine;

    Compton(EnergyWindow window) {
        double least = 1;
        for (int n = PLACES; n >= 0; n--) {
            double cosine = 2.0 * n / PLACES - 1;
            double ratio = 1 / (2 - cosine);
            double acceptance = window.acceptance(511 * ratio) / window.acceptance(511);
            accepted[n] =
                    (float) (acceptance * ratio * ratio * (ratio + 1 / ratio - 1 + cosine * cosine) / 2 / total(1));
            hardening[n] = (float) (total(ratio) / total(1));
            least = acceptance > LEAST_ACCEPTANCE ? cosine : least;
        }
        leastCosine = (float) least;
    }

    static int place(float cosine) {
        return (int) ((cosine + 1) * (PLACES >> 1) + 0.5f);
    }

    /** {@code exp(-path)}, to 0.2%. */
    static float survival(float path) {
        return SURVIVAL[Math.min(SURVIVAL.length - 1, (int) (path * STEPS_PER_PATH + 0.5f))];
    }

    /** The total cross-section at {@code k} times 511 keV, over the square of the electron's radius. */
    public static double total(double k) {
        double log = StrictMath.log(1 + 2 * k);
        return 2
                * Math.PI
                * ((1 + k) / (k * k) * (2 * (1 + k) / (1 + 2 * k) - log / k)
                        + log / (2 * k)
                        - (1 + 3 * k) / ((1 + 2 * k) * (1 + 2 * k)));
    }
}
