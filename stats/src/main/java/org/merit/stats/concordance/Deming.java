package org.merit.stats.concordance;

import java.util.Optional;
import org.merit.stats.Estimate;
import org.merit.stats.Numbers;
import org.merit.stats.PatientMoments;

/** Regression with error in both methods. Patients weigh equally, and a jackknife over them gives the intervals. */
public final class Deming {
    private Deming() {}

    /** The ratio is the error variance of y over that of x. */
    public static Line of(Pairs pairs, double varianceRatio) {
        if (!(varianceRatio > 0 && Double.isFinite(varianceRatio))) {
            throw new IllegalArgumentException("varianceRatio must be positive: " + varianceRatio);
        }
        Optional<String> obstacle = pairs.obstacle();
        if (obstacle.isPresent()) {
            return Line.undefined(obstacle.get());
        }
        double x0 = Numbers.median(pairs.x);
        double y0 = Numbers.median(pairs.y);
        PatientMoments moments = Scatter.moments(pairs, x0, y0);
        Estimate slope = moments.estimate(m -> slope(Scatter.of(m), varianceRatio), 2);
        if (!slope.isDefined()) {
            return Line.undefined("the methods are uncorrelated");
        }
        return new Line(
                slope,
                moments.estimate(
                        m -> {
                            Scatter s = Scatter.of(m);
                            return y0 + s.meanY() - slope(s, varianceRatio) * (x0 + s.meanX());
                        },
                        2));
    }

    /** Of the root's two forms, the one that does not cancel. */
    private static double slope(Scatter s, double ratio) {
        if (s.xy() == 0) {
            return Double.NaN;
        }
        double q = s.yy() - ratio * s.xx();
        double root = Math.hypot(q, 2 * Math.sqrt(ratio) * s.xy());
        return q > 0 ? (q + root) / (2 * s.xy()) : 2 * ratio * s.xy() / (root - q);
    }
}
