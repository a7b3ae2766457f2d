package org.merit.stats.robustness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;

/**
 * The coefficient of variation of regions that were all measured on the same few scans: SD / |mean| with the divisor
 * n − 1, and the root of its mean square over regions.
 *
 * @param cv undefined if a mean is near zero. Its interval is McKay's with Vangel's correction (The American
 *     Statistician 1996; 50:21), on n − 1 degrees of freedom however many regions there are, as they share the scans
 */
public record Variation(Estimate cv, boolean nearZero) {
    /**
     * @param scans [scan][region], all finite, for two or more scans
     * @param signed see {@link #isNearZero}
     */
    public static Variation of(double[][] scans, boolean signed) {
        List<Repeats> regions = new ArrayList<>();
        for (int region = 0; region < scans[0].length; region++) {
            int at = region;
            double[] values = Arrays.stream(scans).mapToDouble(scan -> scan[at]).toArray();
            if (isNearZero(values, signed)) {
                return new Variation(Estimate.undefined("the mean is near zero"), true);
            }
            regions.add(Repeats.of(
                    "",
                    String.valueOf(region),
                    Double.NaN,
                    Arrays.stream(values).map(Math::abs).toArray()));
        }
        double cv = Figure.WCV.estimate(regions).value();
        int n = scans.length;
        ChiSquaredDistribution chiSquared = ChiSquaredDistribution.of(n - 1.0);
        return new Variation(
                Estimate.between(
                        cv,
                        limit(cv, chiSquared.inverseSurvivalProbability(0.025), n),
                        limit(cv, chiSquared.inverseCumulativeProbability(0.025), n),
                        n),
                false);
    }

    /**
     * Whether a ratio to the mean says nothing: the values are all zero, or have both signs, or could have and the 95%
     * interval of their mean holds zero.
     *
     * @param signed whether the feature can be negative even though these values are not, as skewness can
     */
    public static boolean isNearZero(double[] values, boolean signed) {
        DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
        if ((range.getMin() < 0 && range.getMax() > 0) || (range.getMin() == 0 && range.getMax() == 0)) {
            return true;
        }
        Repeats all = Repeats.of("", "", Double.NaN, values);
        return (signed || range.getMin() < 0)
                && Math.abs(all.mean()) < Estimate.tQuantile(all.count() - 1) * Math.sqrt(all.variance() / all.count());
    }

    /** Infinite where so few scans set no limit. */
    private static double limit(double cv, double chiSquared, int n) {
        double square = ((chiSquared + 2) / n - 1) * cv * cv + chiSquared / (n - 1);
        return square > 0 ? cv / Math.sqrt(square) : Double.POSITIVE_INFINITY;
    }
}
