package org.merit.measure.observer;

import java.util.List;
import org.merit.stats.Noncentral;

/**
 * The SNR of a Hotelling observer, from m absent and n present cases with p channels. It is exact for independent
 * Gaussian outputs with one covariance.
 *
 * @param pluginSnr2 D = Δ'S⁻¹Δ, which is optimistic
 * @param scaledSnr2 D (m + n − p − 3)/(m + n − 2), which IQmodelo reports
 * @param unbiasedSnr2 that, less p (1/m + 1/n), which can be negative
 * @param f the statistic whose noncentral F distribution gives the 95% interval
 */
public record Detectability(
        double pluginSnr2, double scaledSnr2, double unbiasedSnr2, double f, double snrLower, double snrUpper) {
    private static final double MOST_NONCENTRALITY = 1e6;

    /** From channel outputs, a row a case. */
    public static Detectability of(List<double[]> absent, List<double[]> present) {
        Classes classes = new Classes(absent, present);
        double[] delta = classes.delta();
        double d = Algebra.dot(delta, classes.pooled().solve(delta));
        return of(d, absent.size(), present.size(), delta.length);
    }

    /** What too few cases leave undefined is NaN, and so is a limit whose noncentrality is above a million. */
    private static Detectability of(double d, int m, int n, int p) {
        double share = (double) m * n / (m + n);
        double df = m + n - p - 1.0;
        double f = d * share * df / (p * (m + n - 2.0));
        double scaled = df > 2 ? d * (df - 2) / (m + n - 2) : Double.NaN;
        return new Detectability(
                d,
                scaled,
                scaled - p / share,
                f,
                Math.sqrt(noncentrality(f, p, df, 0.025) / share),
                Math.sqrt(noncentrality(f, p, df, 0.975) / share));
    }

    /** Φ(SNR/√2), the AUC of Gaussian scores. */
    public static double auc(double snr) {
        return Normal.cdf(snr / Math.sqrt(2));
    }

    /** The root of the unbiased SNR², or 0 if that is negative. */
    public double snr() {
        return Math.sqrt(Math.max(0, unbiasedSnr2));
    }

    private static double noncentrality(double f, int p, double df, double tail) {
        if (Noncentral.fTail(f, p, df, 0) >= tail) {
            return 0;
        }
        double low = 0;
        double high = 1;
        while (Noncentral.fTail(f, p, df, high) < tail) {
            low = high;
            high *= 2;
            if (high > MOST_NONCENTRALITY) {
                return Double.NaN;
            }
        }
        while (high - low > 1e-9 * (1 + high)) {
            double middle = (low + high) / 2;
            if (Noncentral.fTail(f, p, df, middle) < tail) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return (low + high) / 2;
    }
}
