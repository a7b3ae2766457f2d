package org.merit.stats.nogold.verdict;

import org.merit.stats.nogold.Fit;
import org.merit.stats.nogold.Readings;

/**
 * Whether the patients contradict the priors or calibration cases, or the bounds that go with them.
 *
 * @param p of the likelihood that the patients lose to them. It errs towards 1: every parameter counts as a degree of
 *     freedom, and a patient's cases count as one
 * @param changesBest whether the patients alone give another best method
 */
public record Conflict(double p, boolean changesBest) {
    private static final double LEVEL = 0.001;

    static Conflict of(Readings readings, Fit fit, int patients) {
        if (!fit.model().informed()) {
            return new Conflict(1, false);
        }
        Fit free = Fit.of(readings, fit.model().uninformed(), fit.noise());
        double loss = Math.max(0, free.logLikelihood() - fit.logLikelihood());
        Check check = Check.chiSquared(
                2 * loss * patients / readings.cases().size(), fit.noise().parameters(fit.methods()));
        return new Conflict(
                check.p(), !free.ranking().get(0).equals(fit.ranking().get(0)));
    }

    public boolean found() {
        return p < LEVEL;
    }
}
