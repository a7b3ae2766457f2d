package org.merit.stats.accuracy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.Seed;

/**
 * How sure the choice of the least mean squared error is, from a bootstrap of the draws that all candidates share.
 *
 * @param chances for each candidate, the share of resamples in which it has the least. Equals share a win
 * @param heldOut the winner's mean squared error on the draws that its resample left out, averaged over resamples. The
 *     least of many means is too low, and this is not
 */
public record LeastError(List<Double> chances, double heldOut) {
    private static final int RESAMPLES = 4000;

    /** @param squaredErrors for each candidate, one for each of two or more independent draws */
    public static LeastError of(List<double[]> squaredErrors, Seed seed) {
        int draws = squaredErrors.get(0).length;
        UniformRandomProvider random = seed.random();
        double[] wins = new double[squaredErrors.size()];
        double[] heldOutSums = new double[draws];
        int[] timesLeftOut = new int[draws];
        for (int resample = 0; resample < RESAMPLES; resample++) {
            int[] times = new int[draws];
            random.ints(draws, 0, draws).forEach(draw -> times[draw]++);
            int[] winners = winners(squaredErrors, times);
            for (int winner : winners) {
                wins[winner] += 1.0 / winners.length;
            }
            for (int draw = 0; draw < draws; draw++) {
                if (times[draw] == 0) {
                    heldOutSums[draw] += squaredErrors.get(winners[0])[draw];
                    timesLeftOut[draw]++;
                }
            }
        }
        return new LeastError(
                Arrays.stream(wins).map(won -> won / RESAMPLES).boxed().toList(),
                IntStream.range(0, draws)
                        .mapToDouble(draw -> heldOutSums[draw] / timesLeftOut[draw])
                        .average()
                        .orElseThrow());
    }

    private static int[] winners(List<double[]> squaredErrors, int[] times) {
        double[] sums = new double[squaredErrors.size()];
        for (int candidate = 0; candidate < sums.length; candidate++) {
            double[] own = squaredErrors.get(candidate);
            for (int draw = 0; draw < times.length; draw++) {
                sums[candidate] += times[draw] * own[draw];
            }
        }
        double least = Arrays.stream(sums).min().orElseThrow();
        return IntStream.range(0, sums.length).filter(i -> sums[i] == least).toArray();
    }
}
