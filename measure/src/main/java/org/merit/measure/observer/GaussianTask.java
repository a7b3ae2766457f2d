package org.merit.measure.observer;

import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.merit.core.Require;

/**
 * The ideal observer of g = b + A h + N(0, K), where A is 0 when the signal is absent and N(mean, sd²) when it is
 * present. All depends on x = h'K⁻¹(g − b)/(h'K⁻¹h). An sd of 0 is a known amplitude.
 *
 * @param noiseSd of x, 1/√(h'K⁻¹h)
 */
public record GaussianTask(double mean, double sd, double noiseSd) {
    private static final int SEARCH_STEPS = 16;
    private static final double SEARCH_STEP = 0.25;

    public GaussianTask {
        Require.between("The amplitude's mean", mean, -1e100, 1e100);
        Require.between("The amplitude's SD", sd, 0, 1e100);
        Require.positive("The noise's SD", noiseSd);
    }

    /** ln Λ. With an uncertain amplitude it rises on both sides. */
    public double logRatio(double x) {
        double absent = x / noiseSd;
        double present = (x - mean) / totalSd();
        return (absent - present) * (absent + present) / 2 + StrictMath.log(noiseSd / totalSd());
    }

    public double posteriorMean(double x) {
        return mean + (x - mean) * sd * sd / (totalSd() * totalSd());
    }

    public double posteriorSd() {
        return sd * noiseSd / totalSd();
    }

    /** The best answer under any utility of (estimate, true value), sought within 4 posterior SDs of the mean. */
    public Decision decide(double x, DoubleBinaryOperator utility) {
        double centre = posteriorMean(x);
        double spread = posteriorSd();
        DoubleUnaryOperator expected =
                at -> Normal.mean(z -> utility.applyAsDouble(centre + at * spread, centre + z * spread), at);
        double best = 0;
        double most = expected.applyAsDouble(0);
        int reach = SEARCH_STEPS;
        for (double step = SEARCH_STEP; spread > 0 && step > 1e-3; step /= 2) {
            double from = best;
            for (int i = -reach; i <= reach; i++) {
                double value = i == 0 ? most : expected.applyAsDouble(from + i * step);
                if (value > most + 1e-8 * Math.abs(most)) {
                    most = value;
                    best = from + i * step;
                }
            }
            reach = 1;
        }
        return new Decision(logRatio(x), centre + best * spread, most);
    }

    /** The AUC of ln Λ. */
    public double auc() {
        if (sd == 0) {
            return Detectability.auc(Math.abs(mean) / noiseSd);
        }
        // An absent x loses to the present ones that lie further from the turning point of ln Λ.
        double turn = -mean * noiseSd * noiseSd / (sd * sd);
        return Normal.mean(
                z -> {
                    double x = z * noiseSd;
                    double mirror = 2 * turn - x;
                    return Normal.cdf((mean - Math.max(x, mirror)) / totalSd())
                            + Normal.cdf((Math.min(x, mirror) - mean) / totalSd());
                },
                0);
    }

    /** The ideal EROC area, AUC × E u, for a utility of the error that is even, falls from 0 and has E u above 0. */
    public double erocArea(DoubleUnaryOperator utilityOfError) {
        return auc() * Normal.mean(z -> utilityOfError.applyAsDouble(z * posteriorSd()), 0);
    }

    /** The task Shannon information of detection. */
    public double detectionBits(double prevalence) {
        DoubleUnaryOperator doubt = x -> Information.doubtBits(logRatio(x), prevalence);
        double absent = Normal.mean(z -> doubt.applyAsDouble(z * noiseSd), 0);
        double present = Normal.mean(z -> doubt.applyAsDouble(mean + z * totalSd()), -mean / totalSd());
        return Information.gainBits(absent, present, prevalence);
    }

    /** That of detection and estimation together. */
    public double jointBits(double prevalence) {
        return detectionBits(prevalence) + prevalence * StrictMath.log(totalSd() / noiseSd) / StrictMath.log(2);
    }

    private double totalSd() {
        return StrictMath.hypot(sd, noiseSd);
    }
}
