package org.merit.stats.accuracy;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/**
 * One lesion's measurements themselves, for the figures that their summary in {@link Repeats} cannot give.
 *
 * @param truth NaN if it is unknown
 * @param values by replicate, so that an index means the same occasion or judge for all lesions; NaN where missing
 */
@SuppressWarnings("ArrayRecordComponent")
public record Replicates(String patient, String lesion, double truth, double[] values) {
    public Repeats repeats() {
        return Repeats.of(patient, lesion, truth, values);
    }

    /** NaN if that replicate is missing. */
    public double value(int replicate) {
        return replicate < values.length ? values[replicate] : Double.NaN;
    }

    Repeats repeats(DoubleUnaryOperator scale) {
        return Repeats.of(
                patient, lesion, Double.NaN, Arrays.stream(values).map(scale).toArray());
    }
}
