package org.merit.stats.outcome;

import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What happened to each patient: an event or none, with or without the time of follow-up. */
public final class Outcomes {
    private final boolean[] events;
    private final @Nullable Survival survival;

    private Outcomes(boolean[] events, @Nullable Survival survival) {
        this.events = events;
        this.survival = survival;
    }

    public static Outcomes binary(boolean[] events) {
        return new Outcomes(events.clone(), null);
    }

    public static Outcomes timed(double[] times, boolean[] events) {
        return new Outcomes(events.clone(), new Survival(times, events));
    }

    public int size() {
        return events.length;
    }

    public boolean event(int i) {
        return events[i];
    }

    public boolean[] events() {
        return events.clone();
    }

    public int eventCount() {
        return (int) IntStream.range(0, size()).filter(this::event).count();
    }

    /** Empty for a binary outcome. */
    public Optional<Survival> survival() {
        return Optional.ofNullable(survival);
    }

    /** These patients, in this order. */
    public Outcomes select(int[] patients) {
        boolean[] chosen = new boolean[patients.length];
        for (int i = 0; i < chosen.length; i++) {
            chosen[i] = events[patients[i]];
        }
        return new Outcomes(chosen, survival == null ? null : survival.select(patients));
    }
}
