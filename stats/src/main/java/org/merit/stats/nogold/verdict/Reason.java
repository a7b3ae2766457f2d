package org.merit.stats.nogold.verdict;

import java.util.List;
import org.merit.stats.nogold.Noise;

/** Why the data cannot carry a ranking. Methods and cases are numbered as in the readings. */
public sealed interface Reason {
    /** Too few patients for the checks and the bootstrap to be trusted. */
    record FewPatients(int patients, int least) implements Reason {}

    /** Too few resamples were asked for, or succeeded, to judge the lead. */
    record FewResamples(int resamples, int least) implements Reason {}

    /** Cases are too few for the fit with correlated noise, so shared noise cannot be ruled out. */
    record NoCorrelatedFit() implements Reason {}

    /** The search for a fit that the verdict rests on did not converge. */
    record NotConverged(Noise noise) implements Reason {}

    /** The methods are not linear in each other. There is one culprit, two when a single pair fails, or none. */
    record Curved(List<Integer> culprits, double p) implements Reason {}

    /** Noise grows, or shrinks, with the value. */
    record UnevenNoise(boolean grows, double p) implements Reason {}

    /** A method has outliers or heavy-tailed noise, which the fit may take for the shape of the truth. */
    record HeavyTails(int method, int worstCase, double p) implements Reason {}

    /** The patients reject the priors, calibration cases or bounds, and alone give another best method. */
    record Contradicted(double p) implements Reason {}

    /** The true values look normal (p above the level), so shared noise can be neither seen nor ruled out. */
    record NormalTruth(double p, double level) implements Reason {}

    /** Each assumption about noise has its own best method, and the data do not settle which holds. */
    record FitsDisagree(int independentBest, int correlatedBest, double correlationP) implements Reason {}

    /** Under this assumption the best method comes first in too small a share of the resamples. */
    record CloseLead(Noise noise, int best, int rival, double pBest, double needed) implements Reason {}
}
