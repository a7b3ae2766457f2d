package org.merit.stats.choice;

import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;

/**
 * The detectability of an unbiased observer with equal-variance normal responses, from the proportion correct among M
 * alternatives: PC = ∫ φ(x − d′) Φ(x)^(M−1) dx, which for M = 2 gives d′ = √2 Φ⁻¹(PC).
 */
public final class DPrime {
    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);
    private static final double STEP = 0.1;
    private static final int STEPS = 120;

    private DPrime() {}

    /** Negative below chance, and NaN unless the proportion is strictly between 0 and 1. */
    public static double of(double proportion, int alternatives) {
        if (!(proportion > 0 && proportion < 1)) {
            return Double.NaN;
        }
        if (alternatives == 2) {
            return Math.sqrt(2) * NORMAL.inverseCumulativeProbability(proportion);
        }
        double[] othersBelow = IntStream.rangeClosed(-STEPS, STEPS)
                .mapToDouble(i -> Math.pow(NORMAL.cumulativeProbability(i * STEP), alternatives - 1.0))
                .toArray();
        double low = -12;
        double high = 12;
        while (high - low > 1e-13) {
            double middle = (low + high) / 2;
            if (proportionAt(middle, othersBelow) < proportion) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return (low + high) / 2;
    }

    /** The trapezoid rule, which converges geometrically for such an integrand. Beyond the grid Φ is 0 or 1. */
    private static double proportionAt(double dPrime, double[] othersBelow) {
        double sum = 0;
        for (int i = -STEPS; i <= 2 * STEPS; i++) {
            sum += NORMAL.density(i * STEP - dPrime) * (i > STEPS ? 1 : othersBelow[i + STEPS]);
        }
        return sum * STEP;
    }
}
