package org.merit.pet.events;

/** The time since a list's first mark. A mark that runs backwards, as when a clock is reset, counts as the next. */
final class Clock {
    private final long intervalMs;
    private long latest = -1;
    private long elapsedMs;
    private long resets;

    Clock(long intervalMs) {
        this.intervalMs = intervalMs;
    }

    void mark(long ms) {
        if (ms < latest) {
            resets++;
            elapsedMs += intervalMs;
        } else if (latest >= 0) {
            elapsedMs += ms - latest;
        }
        latest = ms;
    }

    long elapsedMs() {
        return elapsedMs;
    }

    /** To the end of the latest mark's interval, or 0 before any mark. */
    double durationS() {
        return latest < 0 ? 0 : (elapsedMs + intervalMs) / 1000.0;
    }

    long resets() {
        return resets;
    }
}
