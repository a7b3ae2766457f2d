package org.merit.pet.montecarlo;

/**
 * Cross-sections from 50 to 511 keV. Compton's follows Klein and Nishina. The photoelectric one is a power law, fitted
 * to the EPICS 2017 tables between 300 and 511 keV. Coherent scatter, which hardly turns a photon, is left out.
 */
final class Material {
    static final Material WATER = new Material(0.0958, 1.78e-5, 2.9);
    static final Material BONE = new Material(0.1706, 3.55e-4, 2.85);

    /** Lutetium oxyorthosilicate, of 7.4 g/ml. */
    static final Material CRYSTAL = new Material(0.5464, 0.2806, 2.55);

    /** A photon with less energy is absorbed where it is. */
    static final int LEAST_KEV = 50;

    private final double[] perMm = new double[(int) Photon.REST_KEV + 1];
    private final double[] freeMm = new double[perMm.length];
    private final double[] absorbed = new double[perMm.length];

    /** The coefficients are per cm at 511 keV. */
    private Material(double compton, double photoelectric, double power) {
        for (int keV = LEAST_KEV; keV < perMm.length; keV++) {
            double absorbing = photoelectric * StrictMath.pow(Photon.REST_KEV / keV, power);
            double all = absorbing + compton * KleinNishina.total(keV) / KleinNishina.total(Photon.REST_KEV);
            perMm[keV] = all / 10;
            freeMm[keV] = 10 / all;
            absorbed[keV] = absorbing / all;
        }
    }

    /** The place of an energy in the tables, which have a row for each keV. */
    static int row(double keV) {
        return (int) (keV + 0.5);
    }

    double perMm(double keV) {
        return perMm[row(keV)];
    }

    /** The mean free path. */
    double freeMm(double keV) {
        return freeMm[row(keV)];
    }

    /** The coefficient over that at 511 keV. */
    double growth(double keV) {
        return perMm[row(keV)] * freeMm[perMm.length - 1];
    }

    /** The share of interactions that are photoelectric. */
    double absorbed(double keV) {
        return absorbed[row(keV)];
    }
}
