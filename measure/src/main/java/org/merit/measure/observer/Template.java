package org.merit.measure.observer;

import java.util.Arrays;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.merit.core.Seed;

/** A linear score c = w'(v − absent mean), with its internal noise. */
final class Template {
    private final double[] weights;
    private final double offset;
    private final double energy;
    private final double internalSd;

    /** @param internalVariance of the noise that is added to c */
    Template(double[] weights, double[] absentMean, double[] signal, double internalVariance) {
        this.weights = weights;
        offset = Algebra.dot(weights, absentMean);
        energy = Algebra.dot(weights, signal);
        internalSd = Math.sqrt(internalVariance);
    }

    /**
     * The Hotelling template (S + ε diag S)⁻¹ signal. Noise in the channels reaches the score as one normal deviate of
     * variance ε w' diag S w, and is drawn as that.
     */
    static Template hotelling(
            ObserverSettings settings, Window window, Covariance s, double[] absentMean, double[] signal) {
        Covariance total = s.withChannelNoise(settings.channelNoise());
        double[] w = settings.slices() == ObserverSettings.Slices.MULTI_SLICE_TWO_STAGE
                ? total.solveInTwoStages(signal, window.nz())
                : total.solve(signal);
        double channels = settings.channelNoise()
                * Algebra.dot(s.diagonal(), Arrays.stream(w).map(x -> x * x).toArray());
        return new Template(w, absentMean, signal, channels + settings.decisionNoise() * total.variance(w));
    }

    /** The standard normal deviates of one case's internal noise, one for each place that is read. */
    static ContinuousSampler deviates(Seed seed) {
        return ZigguratSampler.NormalizedGaussian.of(
                seed.derive("internal noise").random());
    }

    /** e = w' signal: the mean of c when the signal is present. */
    double energy() {
        return energy;
    }

    double response(double[] outputs, double deviate) {
        return Algebra.dot(weights, outputs) - offset + internalSd * deviate;
    }
}
