package org.merit.stats.outcome;

import java.util.Arrays;

/** A function of time that jumps to {@code values[i]} at {@code times[i]}, which rise strictly. */
final class StepFunction {
    private final double start;
    private final double[] times;
    private final double[] values;

    StepFunction(double start, double[] times, double[] values) {
        this.start = start;
        this.times = times;
        this.values = values;
    }

    /** After any jump at this time. */
    double at(double time) {
        int found = Arrays.binarySearch(times, time + 0.0);
        int jumps = found >= 0 ? found + 1 : -found - 1;
        return jumps == 0 ? start : values[jumps - 1];
    }

    /** Before any jump at this time. */
    double before(double time) {
        return at(Math.nextDown(time));
    }
}
