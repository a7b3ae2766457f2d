package org.merit.stats.estimation;

import org.apache.commons.numbers.gamma.Erf;

/**
 * What scanning-linear estimators share, in images and in projections. For data g with the background b and covariance
 * K, a signal s has the response {@code c = s' K^-1 (g - b)} and the energy {@code e = s' K^-1 s}. Its best height is
 * {@code c / e}, so only its size and place need a search.
 */
public final class ScanningLinear {
    private ScanningLinear() {}

    /** What the search maximises: {@code c^2 / (2 e)}, with the sign of c. */
    public static double objective(double response, double energy) {
        return response * Math.abs(response) / (2 * energy);
    }

    /**
     * A sphere of height 1 under a Gaussian blur, at a distance r from its centre; a disc unless {@code solid}. It sums
     * along the line through the centre, where the blurred share of each cross-section has a closed form.
     */
    public static double sphere(double r, double radius, double sigma, boolean solid) {
        int nodes = 32 + (int) (4 * radius / sigma);
        double sum = 0;
        for (int i = 0; i < nodes; i++) {
            double angle = Math.PI * (i + 0.5) / nodes;
            double along = (radius * StrictMath.cos(angle) - r) / sigma;
            double across = radius * StrictMath.sin(angle) / sigma;
            double share = solid ? -StrictMath.expm1(-across * across / 2) : Erf.value(across / Math.sqrt(2));
            sum += StrictMath.exp(-along * along / 2) * share * across;
        }
        return sum * Math.sqrt(Math.PI / 2) / nodes;
    }
}
