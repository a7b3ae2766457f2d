package org.merit.reader.web;

import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;

/** A token bucket for each key: a burst at once, and then one in each interval. The longest unused keys are forgotten. */
final class RateLimit {
    private static final int MOST_KEYS = 50_000;

    private final int burst;
    private final Duration interval;
    private final Clock clock;

    /** When each bucket will be full again. */
    private final Map<String, Instant> fullAt = new LinkedHashMap<>(16, 0.75f, true);

    RateLimit(int burst, Duration interval, Clock clock) {
        this.burst = burst;
        this.interval = interval;
        this.clock = clock;
    }

    /** Takes a token if there is one. A refusal costs none, so it never prolongs the wait. */
    synchronized boolean allows(String key) {
        Instant now = clock.instant();
        Instant full = fullAt.getOrDefault(key, now);
        Instant later = (full.isAfter(now) ? full : now).plus(interval);
        if (later.isAfter(now.plus(interval.multipliedBy(burst)))) {
            return false;
        }
        fullAt.put(key, later);
        if (fullAt.size() > MOST_KEYS) {
            fullAt.remove(fullAt.keySet().iterator().next());
        }
        return true;
    }

    /** Takes a token, or ends the request with status 429. */
    void require(String key) {
        if (!allows(key)) {
            throw new HttpResponseException(
                    HttpStatus.TOO_MANY_REQUESTS.getCode(), "Too many requests. Wait a moment.");
        }
    }

    synchronized void forget(String key) {
        fullAt.remove(key);
    }
}
