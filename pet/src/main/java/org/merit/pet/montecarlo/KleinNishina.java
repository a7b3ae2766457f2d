package org.merit.pet.montecarlo;

/** Compton scatter off a free electron. */
final class KleinNishina {
    private KleinNishina() {}

    /** The total cross-section, in units of {@code 2 pi r_e^2}. */
    static double total(double keV) {
        double k = keV / Photon.REST_KEV;
        double wide = 1 + 2 * k;
        double log = StrictMath.log(wide);
        return (1 + k) / (k * k) * (2 * (1 + k) / wide - log / k) + log / (2 * k) - (1 + 3 * k) / (wide * wide);
    }

    static double keVAfter(double keV, double cosine) {
        return keV / (1 + keV / Photon.REST_KEV * (1 - cosine));
    }

    /** Draws the cosine of the angle by rejection: the cross-section is greatest straight ahead. */
    static double cosine(double keV, Dice dice) {
        while (true) {
            double cosine = 2 * dice.uniform() - 1;
            if (dice.uniform() < relative(keV, cosine)) {
                return cosine;
            }
        }
    }

    /** The cross-section per solid angle, over its value straight ahead. */
    private static double relative(double keV, double cosine) {
        double kept = 1 / (1 + keV / Photon.REST_KEV * (1 - cosine));
        return kept * (1 + kept * (kept - 1 + cosine * cosine)) / 2;
    }
}
