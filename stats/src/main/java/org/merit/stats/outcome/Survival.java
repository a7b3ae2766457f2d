package org.merit.stats.outcome;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.stats.figure.Order;

/** Right-censored follow-up of some cases, sorted once. At equal times, events come before censorings. */
public final class Survival {
    private final double[] times;
    private final boolean[] events;
    private final int[] latestFirst;
    private final int[] starts;

    /** Each time is that of the event, or else of the last contact. It must be finite and not negative. */
    public Survival(double[] times, boolean[] events) {
        if (times.length != events.length || !Arrays.stream(times).allMatch(t -> t >= 0 && Double.isFinite(t))) {
            throw new IllegalArgumentException("Each case needs an event flag and a finite time from 0 up.");
        }
        this.times = Arrays.stream(times).map(t -> t + 0.0).toArray();
        this.events = events.clone();
        int[] order = Order.descending(this.times);
        latestFirst = order;
        starts = IntStream.rangeClosed(0, order.length)
                .filter(at -> at == 0 || at == order.length || times[order[at]] != times[order[at - 1]])
                .toArray();
    }

    public int size() {
        return times.length;
    }

    public double time(int i) {
        return times[i];
    }

    public boolean event(int i) {
        return events[i];
    }

    public int eventCount() {
        return (int) IntStream.range(0, size()).filter(this::event).count();
    }

    /** The cases, from the longest follow-up to the shortest. */
    public IntStream latestFirst() {
        return Arrays.stream(latestFirst);
    }

    /** The longest follow-up. */
    public double lastTime() {
        return timeOf(0);
    }

    /** How many cases were followed at least until a time. */
    public int atRisk(double time) {
        return (int) Arrays.stream(times).filter(own -> own >= time).count();
    }

    /** These cases, in this order. */
    public Survival select(int[] cases) {
        boolean[] flags = new boolean[cases.length];
        for (int i = 0; i < cases.length; i++) {
            flags[i] = events[cases[i]];
        }
        return new Survival(Arrays.stream(cases).mapToDouble(this::time).toArray(), flags);
    }

    /** How many distinct times there are. The cases at one time are a step, and step 0 is the latest. */
    int steps() {
        return starts.length - 1;
    }

    double timeOf(int step) {
        return times[latestFirst[starts[step]]];
    }

    /** The first position of a step, which is also the number of cases followed for longer. */
    int start(int step) {
        return starts[step];
    }

    /** One past the last position of a step, which is also the number at risk. */
    int end(int step) {
        return starts[step + 1];
    }

    int caseAt(int position) {
        return latestFirst[position];
    }

    int eventsAt(int step) {
        int count = 0;
        for (int at = start(step); at < end(step); at++) {
            count += events[latestFirst[at]] ? 1 : 0;
        }
        return count;
    }
}
