package org.merit.stats.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.stats.Estimate;

/**
 * Patients have 1 to 4 lesions that share a bias, a noise level and half of their noise, as lesions in one scan do.
 * The share of 1,000 trials whose interval holds the truth has a standard error of 0.7% to 1%. Intervals of bias must
 * cover 95%. Those built on squares are approximate, and must cover the 90% that the manual states.
 */
class CoverageTest {
    private static final int TRIALS = 1000;
    private static final double LOG_NOISE_SD = 0.35;
    private static final double VARIANCE = Math.exp(2 * LOG_NOISE_SD * LOG_NOISE_SD);

    private static List<Repeats> trial(long patientSeed, Random noise, int patients, int realisations, double scale) {
        SplittableRandom body = new SplittableRandom(patientSeed);
        List<Repeats> lesions = new ArrayList<>();
        for (int p = 0; p < patients; p++) {
            double bias = -2 + body.nextGaussian();
            double sd = scale * Math.exp(LOG_NOISE_SD * body.nextGaussian());
            double[] shared = DoubleStream.generate(noise::nextGaussian)
                    .limit(realisations)
                    .toArray();
            for (int lesion = body.nextInt(4); lesion >= 0; lesion--) {
                double mean = 10 + bias + 0.5 * body.nextGaussian();
                double[] measured = Arrays.stream(shared)
                        .map(z -> mean + sd * (z + noise.nextGaussian()) / Math.sqrt(2))
                        .toArray();
                lesions.add(Repeats.of("p" + p, "l" + lesion, 10, measured));
            }
        }
        return lesions;
    }

    private static double truth(Figure figure, double scale) {
        return switch (figure) {
            case ENSEMBLE_BIAS -> -2;
            case WSD -> scale * Math.sqrt(VARIANCE);
            default -> 4 + 1 + 0.25 + scale * scale * VARIANCE;
        };
    }

    private static double coverage(double truth, IntFunction<Estimate> trial) {
        return IntStream.range(0, TRIALS)
                        .mapToObj(trial)
                        .filter(e -> e.lower() <= truth && truth <= e.upper())
                        .count()
                / (double) TRIALS;
    }

    @ParameterizedTest
    @CsvSource({"6, 2", "6, 10", "30, 2", "30, 10"})
    void intervalsHoldTheTruth(int patients, int realisations) {
        Random noise = new Random(1);
        for (Figure figure : List.of(Figure.ENSEMBLE_BIAS, Figure.WSD, Figure.EMSE)) {
            double least = figure.isBias() ? 0.93 : 0.88;
            assertThat(coverage(truth(figure, 1), i -> figure.estimate(trial(i, noise, patients, realisations, 1))))
                    .as(figure.text())
                    .isBetween(least, 0.98);
            for (double scale : new double[] {1, 2}) {
                assertThat(coverage(
                                truth(figure, scale) - truth(figure, 1),
                                i -> new Comparison(
                                                figure,
                                                trial(i, noise, patients, realisations, scale),
                                                trial(i, noise, patients, realisations, 1))
                                        .difference()))
                        .as("difference of " + figure.text())
                        .isBetween(least, 0.98);
            }
        }
    }
}
