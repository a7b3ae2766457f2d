package org.merit.pet.montecarlo;

import java.util.stream.IntStream;
import org.merit.pet.scatter.Compton;

/**
 * Compton scatter off a free electron. An angle is given as its <em>bend</em>, 1 less its cosine. Bends add up: a photon
 * from an annihilation has {@code 511 / (1 + their sum)} keV.
 */
final class KleinNishina {
    private static final double[] TOTAL = IntStream.rangeClosed(0, (int) Photon.REST_KEV)
            .mapToDouble(keV -> Compton.total(Math.max(1, keV) / Photon.REST_KEV) / (2 * Math.PI))
            .toArray();

    private KleinNishina() {}

    /** The total cross-section, in units of {@code 2 pi r_e^2}: the integral of {@link #relative} over the bend. */
    static double total(double keV) {
        return TOTAL[Material.row(keV)];
    }

    static double keVAfter(double keV, double bend) {
        return keV * Photon.REST_KEV / (Photon.REST_KEV + keV * bend);
    }

    /** Draws a bend, by rejection from a uniform share of the energy kept. */
    static double bend(double keV, Dice dice) {
        double wide = 1 + 2 * keV / Photon.REST_KEV;
        double least = 1 / wide;
        double perLoss = Photon.REST_KEV / keV;
        while (true) {
            long bits = dice.nextLong();
            double kept = least + (1 - least) * Dice.upper(bits);
            double bend = (1 / kept - 1) * perLoss;
            if (Dice.lower(bits) * (wide + least) < kept + 1 / kept - bend * (2 - bend)) {
                return bend;
            }
        }
    }

    /** 0 if {@link #bendWithin} is sure to exceed {@code most}, or else 1. For most photons it is 0, before they have moved. */
    static int mayBeWithin(double keV, double most, double lot) {
        return Queue.below(lot * total(keV), most);
    }

    /**
     * Draws a bend, for a caller to whom all those above {@code most} are alike. The cross-section lies under a box of
     * height 1, and the box's part up to {@code most} is usually smaller than the total, so that one try decides.
     *
     * @param lot a uniform number, drawn beforehand
     */
    static double bendWithin(double keV, double most, double lot, Dice dice) {
        double total = total(keV);
        if (most >= total) {
            return bend(keV, dice);
        }
        double bend = lot * total;
        return bend + Queue.below(relative(keV, bend), dice.nextDouble());
    }

    /** The cross-section per solid angle, over its value straight ahead. */
    private static double relative(double keV, double bend) {
        double kept = Photon.REST_KEV / (Photon.REST_KEV + keV * bend);
        return kept * (1 + kept * (kept - bend * (2 - bend))) / 2;
    }
}
