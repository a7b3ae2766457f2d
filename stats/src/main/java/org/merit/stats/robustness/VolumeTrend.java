package org.merit.stats.robustness;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.stats.accuracy.Repeats;

/**
 * The least-squares line of a feature on log₁₀ volume, relative to the size of the feature's mean. Both figures are NaN
 * if that mean is {@linkplain Variation#isNearZero near zero}.
 *
 * @param slope the change for each tenfold rise in volume
 * @param scatter the SD about the line, with the divisor n − 2
 */
public record VolumeTrend(double slope, double scatter, boolean nearZero) {
    /** For three or more different volumes, with a finite value at each. */
    public static VolumeTrend of(double[] volumesMl, double[] values, boolean signed) {
        if (Variation.isNearZero(values, signed)) {
            return new VolumeTrend(Double.NaN, Double.NaN, true);
        }
        int n = values.length;
        double[] logs = Arrays.stream(volumesMl).map(Math::log10).toArray();
        Repeats x = Repeats.of("", "", Double.NaN, logs);
        double mean = Repeats.of("", "", Double.NaN, values).mean();
        double slope = IntStream.range(0, n)
                        .mapToDouble(i -> (logs[i] - x.mean()) * (values[i] - mean))
                        .sum()
                / ((n - 1) * x.variance());
        double squares = IntStream.range(0, n)
                .mapToDouble(i -> Math.pow(values[i] - mean - slope * (logs[i] - x.mean()), 2))
                .sum();
        return new VolumeTrend(slope / Math.abs(mean), Math.sqrt(squares / (n - 2)) / Math.abs(mean), false);
    }
}
