package org.merit.stats.concordance;

import org.merit.stats.Estimate;
import org.merit.stats.PatientMoments;

/**
 * The differences y − x: their mean, and the limits mean ± 1.96 SD that hold 95% of them. Patients weigh equally. With
 * several lesions a patient the SD is still that of one lesion's difference, and counts as known from the patients only.
 */
public record BlandAltman(Estimate meanDifference, double sd, Estimate lowerLimit, Estimate upperLimit) {
    private static final double REACH = 1.96;

    public static BlandAltman of(Pairs pairs) {
        if (pairs.size() == 0) {
            Estimate none = Estimate.undefined(Pairs.NONE);
            return new BlandAltman(none, Double.NaN, none, none);
        }
        Estimate mean = new PatientMoments(pairs.patients, i -> new double[] {pairs.y[i] - pairs.x[i]}).mean(0);
        int n = mean.patients();
        if (n < 2) {
            Estimate none = Estimate.undefined("limits of agreement need two or more patients");
            return new BlandAltman(mean, Double.NaN, none, none);
        }
        PatientMoments squares = new PatientMoments(pairs.patients, i ->
                new double[] {Math.pow(pairs.y[i] - pairs.x[i] - mean.value(), 2)});
        // Squares about the sample's mean fall short by that mean's variance. For single lesions this is n / (n − 1).
        double sd = Math.sqrt(squares.value(m -> m[0]) + mean.se() * mean.se());
        double se = Math.hypot(mean.se(), REACH * sd / Math.sqrt(2.0 * (n - 1)));
        return new BlandAltman(
                mean,
                sd,
                Estimate.student(mean.value() - REACH * sd, se, n),
                Estimate.student(mean.value() + REACH * sd, se, n));
    }
}
