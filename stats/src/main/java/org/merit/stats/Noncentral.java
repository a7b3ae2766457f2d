package org.merit.stats;

import java.util.function.IntToDoubleFunction;
import org.apache.commons.numbers.gamma.RegularizedBeta;
import org.apache.commons.numbers.gamma.RegularizedGamma;
import org.apache.commons.statistics.distribution.PoissonDistribution;

/**
 * Upper tails of noncentral distributions, each a Poisson mixture of central ones. The noncentrality is the sum of
 * the squared means, as in R and SciPy. The absolute error is about 1e-14, and the time grows as its square root.
 */
public final class Noncentral {
    private static final double NEGLIGIBLE = 1e-18;

    private Noncentral() {}

    public static double chiSquareTail(double x, double df, double noncentrality) {
        return x <= 0 ? 1 : mixture(noncentrality, j -> RegularizedGamma.Q.value(df / 2 + j, x / 2));
    }

    /** The denominator's degrees of freedom may be infinite. */
    public static double fTail(double f, double df1, double df2, double noncentrality) {
        if (f <= 0 || df2 == Double.POSITIVE_INFINITY) {
            return chiSquareTail(df1 * f, df1, noncentrality);
        }
        double x = df1 * f / (df1 * f + df2);
        return mixture(noncentrality, j -> RegularizedBeta.complement(x, df1 / 2 + j, df2 / 2));
    }

    /** Sums outwards from the largest weight, since the first weight underflows when the noncentrality is large. */
    private static double mixture(double noncentrality, IntToDoubleFunction centralTail) {
        if (!(noncentrality >= 0 && noncentrality <= 1e9)) {
            throw new IllegalArgumentException("The noncentrality must be from 0 to 1e9: " + noncentrality);
        }
        double mean = noncentrality / 2;
        int mode = (int) mean;
        double peak = mean == 0 ? 1 : PoissonDistribution.of(mean).probability(mode);
        double sum = 0;
        double weight = peak;
        for (int j = mode; weight > NEGLIGIBLE; j++) {
            sum += weight * centralTail.applyAsDouble(j);
            weight *= mean / (j + 1);
        }
        weight = peak;
        for (int j = mode; j > 0 && weight > NEGLIGIBLE; j--) {
            weight *= j / mean;
            sum += weight * centralTail.applyAsDouble(j - 1);
        }
        return Math.min(1, sum);
    }
}
