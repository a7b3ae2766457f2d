package org.merit.stats.accuracy;

import java.util.Arrays;

/**
 * One lesion measured one or more times.
 *
 * @param lesion distinct within the patient
 * @param truth NaN if it is unknown
 * @param count the number of measurements, k
 * @param variance with the divisor k − 1, and 0 for one measurement
 */
public record Repeats(String patient, String lesion, double truth, int count, double mean, double variance) {
    /** Summarises measurements, leaving out those that are NaN. */
    public static Repeats of(String patient, String lesion, double truth, double... measured) {
        double[] values =
                Arrays.stream(measured).filter(value -> !Double.isNaN(value)).toArray();
        // A sum of equal values is rounded, and that would pass for scatter.
        boolean equal = values.length > 0 && Arrays.stream(values).allMatch(value -> value == values[0]);
        double mean = equal ? values[0] : Arrays.stream(values).average().orElse(Double.NaN);
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return new Repeats(
                patient, lesion, truth, values.length, mean, values.length > 1 ? squares / (values.length - 1) : 0);
    }

    public double bias() {
        return mean - truth;
    }

    /** The mean of (measured − truth)², which is bias² + variance (k − 1) / k. */
    public double meanSquaredError() {
        return bias() * bias() + scatter();
    }

    /** The variance with the divisor k. */
    double scatter() {
        return variance * (count - 1) / count;
    }
}
