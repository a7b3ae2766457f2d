package org.merit.stats.concordance;

import java.util.Optional;
import org.merit.stats.Estimate;
import org.merit.stats.Numbers;
import org.merit.stats.PatientMoments;

/**
 * Lin's concordance correlation coefficient. Its interval is built on Fisher's z: with Lin's variance for one lesion a
 * patient, and otherwise by a jackknife over patients, who weigh equally.
 */
public final class Concordance {
    private static final double PERFECT = 1 - 1e-14;

    private Concordance() {}

    public static Estimate of(Pairs pairs) {
        Optional<String> obstacle = pairs.obstacle();
        if (obstacle.isPresent()) {
            return Estimate.undefined(obstacle.get());
        }
        double x0 = Numbers.median(pairs.x);
        double y0 = Numbers.median(pairs.y);
        PatientMoments moments = Scatter.moments(pairs, x0, y0);
        int n = moments.patients();
        double c = moments.value(m -> coefficient(Scatter.of(m), y0 - x0));
        if (Math.abs(c) > PERFECT) {
            return Estimate.alone(
                    Math.signum(c), n, "the pairs lie exactly on a line, which leaves no scatter to give an interval");
        }
        if (n < 3) {
            return Estimate.alone(c, n, "an interval needs 3 or more patients");
        }
        if (moments.isClustered()) {
            return moments.estimate(m -> atanh(coefficient(Scatter.of(m), y0 - x0)), 2)
                    .map(Math::tanh);
        }
        double variance = moments.value(m -> variance(Scatter.of(m), y0 - x0)) / (n - 2);
        double half = Estimate.Z * Math.sqrt(Math.max(0, variance)) / (1 - c * c);
        return Estimate.between(c, Math.tanh(atanh(c) - half), Math.tanh(atanh(c) + half), n);
    }

    private static double coefficient(Scatter s, double offset) {
        return 2 * s.xy() / (s.xx() + s.yy() + Math.pow(offset + s.meanY() - s.meanX(), 2));
    }

    /** Times n − 2, and written with b = c / r so that it holds at r = 0. */
    private static double variance(Scatter s, double offset) {
        double spread = Math.sqrt(s.xx()) * Math.sqrt(s.yy());
        double u2 = Math.pow(offset + s.meanY() - s.meanX(), 2) / spread;
        double r = s.xy() / spread;
        double b = 2 / ((s.xx() + s.yy()) / spread + u2);
        double c = b * r;
        return (1 - r * r) * b * b * (1 - c * c) + 2 * c * c * b * (1 - c) * u2 - Math.pow(c * b * u2, 2) / 2;
    }

    private static double atanh(double c) {
        return (Math.log1p(c) - Math.log1p(-c)) / 2;
    }
}
