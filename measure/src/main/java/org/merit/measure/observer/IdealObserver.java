package org.merit.measure.observer;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.image.Volume;

/** The ideal observer for any known likelihood, with the amplitude's prior given on a grid. */
public final class IdealObserver {
    private final double[] amplitudes;
    private final double[] logPrior;

    /** @param weights the prior probability of each amplitude, in any scale */
    public IdealObserver(double[] amplitudes, double[] weights) {
        if (amplitudes.length != weights.length) {
            throw new InputException("The prior needs one weight for each amplitude.");
        }
        double total = Require.positive(
                "The sum of the prior's weights",
                Arrays.stream(weights)
                        .map(w -> Require.between("A prior weight", w, 0, 1e300))
                        .sum());
        this.amplitudes = amplitudes.clone();
        logPrior = Arrays.stream(weights).map(w -> StrictMath.log(w / total)).toArray();
    }

    /** ln Λ(g | A) as a function of A, for g = background + A signal + white Gaussian noise. */
    public static DoubleUnaryOperator whiteGaussian(Volume image, Volume background, Volume signal, double noiseSd) {
        double variance = Require.positive("The noise's SD", noiseSd) * noiseSd;
        int[] support = support(image, background, signal);
        float[] h = signal.values();
        double c = Arrays.stream(support)
                .mapToDouble(
                        v -> h[v] * ((double) image.values()[v] - background.values()[v]))
                .sum();
        double e = Arrays.stream(support).mapToDouble(v -> (double) h[v] * h[v]).sum();
        return a -> a * (c - a * e / 2) / variance;
    }

    /** The same for independent Poisson counts with mean background + A signal. */
    public static DoubleUnaryOperator poisson(Volume counts, Volume background, Volume signal) {
        int[] support = support(counts, background, signal);
        for (int v : support) {
            Require.positive(
                    "The mean background count under the signal", background.values()[v]);
            Require.between("A count", counts.values()[v], 0, Float.MAX_VALUE);
        }
        return a -> {
            double sum = 0;
            for (int v : support) {
                double added = a * signal.values()[v];
                double mean = Require.positive(
                        "The mean count with the signal", background.values()[v] + added);
                sum += counts.values()[v] * StrictMath.log(mean / background.values()[v]) - added;
            }
            return sum;
        };
    }

    /**
     * The best of the grid's amplitudes. The time grows as the square of their number.
     *
     * @param logRatio ln Λ(g | A) of one image
     * @param utility of (estimate, true value)
     */
    public Decision decide(DoubleUnaryOperator logRatio, DoubleBinaryOperator utility) {
        double[] joint = new double[amplitudes.length];
        Arrays.setAll(joint, i -> logPrior[i] + logRatio.applyAsDouble(amplitudes[i]));
        double top = Arrays.stream(joint).max().orElseThrow();
        double[] posterior =
                Arrays.stream(joint).map(log -> StrictMath.exp(log - top)).toArray();
        double total = Arrays.stream(posterior).sum();
        double best = amplitudes[0];
        double most = Double.NEGATIVE_INFINITY;
        for (double estimate : amplitudes) {
            double sum = 0;
            for (int i = 0; i < amplitudes.length; i++) {
                sum += posterior[i] * utility.applyAsDouble(estimate, amplitudes[i]);
            }
            if (sum > most) {
                most = sum;
                best = estimate;
            }
        }
        return new Decision(top + StrictMath.log(total), best, most / total);
    }

    private static int[] support(Volume image, Volume background, Volume signal) {
        if (!image.grid().matches(background.grid()) || !image.grid().matches(signal.grid())) {
            throw new InputException(
                    "The image, its mean background and the signal must be on one grid. Resample them.");
        }
        return IntStream.range(0, signal.values().length)
                .filter(v -> signal.values()[v] != 0)
                .toArray();
    }
}
