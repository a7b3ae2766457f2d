package org.merit.measure.radiomics.shape;

/** The size of a body: the region's mesh, or a box, ellipsoid or hull that it is compared with. */
record Solid(double volumeMm3, double areaMm2) {
    static Solid box(double aMm, double bMm, double cMm) {
        return new Solid(aMm * bMm * cMm, 2 * (aMm * bMm + bMm * cMm + cMm * aMm));
    }

    /**
     * An ellipsoid with semi-axes a &ge; b &ge; c. Its area is IBSI's Legendre series up to degree 20, on which the
     * reference values rest. The standard takes both eccentricities against a, so the series is the true area only of a
     * sphere: for semi-axes 5, 4 and 4 it is 7% short.
     */
    static Solid ellipsoid(double aMm, double bMm, double cMm) {
        double alpha2 = 1 - bMm * bMm / (aMm * aMm);
        double beta2 = 1 - cMm * cMm / (aMm * aMm);
        // Bonnet's recursion on (alpha beta)^n P_n, which needs no division by an eccentricity.
        double previous = 0;
        double term = 1;
        double sum = 0;
        for (int n = 0; n <= 20; n++) {
            sum += term / (1 - 4 * n * n);
            double next = ((2 * n + 1) * (alpha2 + beta2) / 2 * term - n * alpha2 * beta2 * previous) / (n + 1);
            previous = term;
            term = next;
        }
        return new Solid(4 * Math.PI / 3 * aMm * bMm * cMm, 4 * Math.PI * aMm * bMm * sum);
    }
}
