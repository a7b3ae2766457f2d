package org.merit.reader.web;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.merit.reader.store.Secrets;
import org.merit.reader.store.Store;

/** Who is logged in. A session ends with time, with the password that it began under, and with the server. */
final class Sessions {
    static final Duration IDLE = Duration.ofHours(2);
    static final Duration LIFE = Duration.ofHours(12);

    private final Store store;
    private final Map<String, Session> byId = new ConcurrentHashMap<>();

    record Session(String csrf, String passwordHash, Instant began, Instant used) {}

    Sessions(Store store) {
        this.store = store;
    }

    /** Gives the new session's id. */
    String begin(String passwordHash) {
        Instant now = store.clock().instant();
        byId.values().removeIf(session -> isOver(session, now));
        String id = Secrets.token();
        byId.put(id, new Session(Secrets.token(), passwordHash, now, now));
        return id;
    }

    /** The session, if it is still alive. This counts as using it. */
    Optional<Session> use(String id) {
        Instant now = store.clock().instant();
        return Optional.ofNullable(byId.computeIfPresent(
                id,
                (same, session) -> isOver(session, now)
                        ? null
                        : new Session(session.csrf(), session.passwordHash(), session.began(), now)));
    }

    void end(String id) {
        byId.remove(id);
    }

    private boolean isOver(Session session, Instant now) {
        return now.isAfter(session.used().plus(IDLE))
                || now.isAfter(session.began().plus(LIFE))
                || !store.organiser().passwordHash().equals(Optional.of(session.passwordHash()));
    }
}
