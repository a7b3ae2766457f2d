package org.merit.stats.outcome;

/** G, the Kaplan-Meier curve of staying under follow-up. A case whose event ties with a censoring has left already. */
public final class Censoring {
    private final StepFunction curve;

    public Censoring(Survival survival) {
        int steps = survival.steps();
        double[] times = new double[steps];
        double[] values = new double[steps];
        double value = 1;
        for (int k = 0; k < steps; k++) {
            int step = steps - 1 - k;
            int exposed = survival.end(step) - survival.eventsAt(step);
            value *= exposed == 0 ? 1 : (double) survival.start(step) / exposed;
            times[k] = survival.timeOf(step);
            values[k] = value;
        }
        curve = new StepFunction(1, times, values);
    }

    public double at(double time) {
        return curve.at(time);
    }

    /** G(t−), which is above zero at every case's own time. */
    public double before(double time) {
        return curve.before(time);
    }
}
