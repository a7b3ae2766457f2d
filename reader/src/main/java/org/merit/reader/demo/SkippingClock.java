package org.merit.reader.demo;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.merit.reader.reading.State;

/** A clock that stands still until it is told to pass a washout. */
public final class SkippingClock extends Clock {
    private final AtomicReference<Instant> now;
    private final ZoneId zone;

    public SkippingClock(Instant start) {
        this(new AtomicReference<>(start), ZoneOffset.UTC);
    }

    private SkippingClock(AtomicReference<Instant> now, ZoneId zone) {
        this.now = now;
        this.zone = zone;
    }

    /** Goes to the end of a reader's washout, and tells whether they were in one. */
    public boolean skipWashout(State state) {
        String resumeAt = state.resumeAt();
        if (resumeAt != null) {
            now.accumulateAndGet(Instant.parse(resumeAt), (a, b) -> a.isAfter(b) ? a : b);
        }
        return resumeAt != null;
    }

    @Override
    public Instant instant() {
        return Objects.requireNonNull(now.get());
    }

    @Override
    public ZoneId getZone() {
        return zone;
    }

    @Override
    public Clock withZone(ZoneId other) {
        return new SkippingClock(now, other);
    }
}
