package org.merit.stats.accuracy;

import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.merit.stats.Estimate;

/** The interval of a pooled variance v on ν degrees of freedom: v ν / χ²(0.975, ν) to v ν / χ²(0.025, ν). */
final class VarianceInterval {
    private static final String UNEQUAL = "the interval takes all patients to have one variance, but they differ,"
            + " so it is too narrow for the population";

    private VarianceInterval() {}

    /**
     * With one lesion a patient, ν = Σ(k − 1), as QIBA has it. With several, a patient still gives only k − 1, as if
     * its lesions moved together, and ν is cut further to Satterthwaite's 2 v² / se² where the spread between patients
     * asks for that. That se is first widened by t / z, since it is itself estimated.
     */
    static Estimate of(Estimate variance, double pooledDf, boolean clustered) {
        double v = variance.value();
        double spreadDf = variance.se() > 0 ? 2 * Math.pow(v / variance.se(), 2) : Double.POSITIVE_INFINITY;
        double widening = Estimate.tQuantile(variance.patients() - 1) / Estimate.Z;
        double df = clustered ? Math.min(pooledDf, Math.max(1, spreadDf / (widening * widening))) : pooledDf;
        Estimate limits = of(v, df, variance.patients());
        return new Estimate(
                v,
                variance.se(),
                limits.lower(),
                limits.upper(),
                variance.patients(),
                spreadDf < df / 2 ? UNEQUAL : "");
    }

    static Estimate of(double variance, double df, int patients) {
        ChiSquaredDistribution chiSquared = ChiSquaredDistribution.of(df);
        return Estimate.between(
                variance,
                variance * df / chiSquared.inverseSurvivalProbability(0.025),
                variance * df / chiSquared.inverseCumulativeProbability(0.025),
                patients);
    }
}
