package org.merit.reader.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.merit.reader.design.Slot;

/** Works out where a reader is, by index look-ups alone. Answers come in turn, so they have no gaps. */
final class Standings {
    private static final double MS_PER_DAY = 86_400_000;
    private static final String TURN = """
            SELECT t.*, EXISTS (SELECT 1 FROM answer a WHERE a.reader = t.reader AND a.position = t.position) AS answered
            FROM turn t WHERE t.reader = ? AND
            """;
    private static final String COUNTS = """
            WITH last AS (SELECT position, session FROM turn WHERE reader = :id ORDER BY position DESC LIMIT 1),
                 done AS (SELECT position, at FROM answer WHERE reader = :id ORDER BY position DESC LIMIT 1),
                 now AS (SELECT session FROM turn WHERE reader = :id AND position =
                         min(coalesce((SELECT position + 1 FROM done), 0), (SELECT position FROM last)))
            SELECT coalesce((SELECT position + 1 FROM done), 0) AS answered, (SELECT at FROM done) AS at,
                   last.position + 1 AS total, last.session AS sessions, now.session,
                   (SELECT min(position) FROM turn INDEXED BY turn_session
                    WHERE reader = :id AND session = now.session) AS first,
                   (SELECT max(position) + 1 FROM turn INDEXED BY turn_session
                    WHERE reader = :id AND session = now.session) AS beyond,
                   (SELECT iif(r.preview, 0, s.design ->> '$.plan.washoutDays')
                    FROM reader r JOIN study s ON s.id = r.study WHERE r.id = :id) AS washout_days
            FROM last, now
            """;

    private record Counts(
            int answered, long atMs, int total, int sessions, int session, int first, int beyond, long washoutMs) {}

    private Standings() {}

    /** A reader who has been removed since they were looked up has no turns. */
    static Standing of(Handle sql, Reader reader, Instant now) {
        return sql.createQuery(COUNTS)
                .bind("id", reader.id())
                .map((row, context) -> new Counts(
                        row.getInt("answered"),
                        row.getLong("at"),
                        row.getInt("total"),
                        row.getInt("sessions"),
                        row.getInt("session"),
                        row.getInt("first"),
                        row.getInt("beyond"),
                        Math.round(row.getDouble("washout_days") * MS_PER_DAY)))
                .findOne()
                .map(counts -> of(sql, reader, counts, now))
                .orElseGet(() -> new Standing(null, null, 0, 0, 0, 0, 0, null));
    }

    private static Standing of(Handle sql, Reader reader, Counts counts, Instant now) {
        int answered = counts.answered();
        List<Turn> ahead = turns(sql, "t.position IN (?, ?) ORDER BY t.position", reader.id(), answered, answered + 1);
        boolean washouts = counts.washoutMs() > 0;
        Instant resumeAt = Instant.ofEpochMilli(counts.atMs() + counts.washoutMs());
        boolean waiting = washouts && counts.session() > 1 && answered == counts.first() && now.isBefore(resumeAt);
        boolean waitsNext = washouts && counts.session() > 0 && answered + 1 == counts.beyond();
        int size = counts.beyond() - counts.first();
        return new Standing(
                ahead.isEmpty() ? null : ahead.get(0),
                ahead.size() < 2 || waiting || waitsNext ? null : ahead.get(1),
                answered,
                counts.total(),
                counts.sessions(),
                Math.min(answered - counts.first() + 1, size),
                size,
                waiting ? resumeAt : null);
    }

    static int answered(Handle sql, Reader reader) {
        return sql.select("SELECT count(*) FROM answer WHERE reader = ?", reader.id())
                .mapTo(int.class)
                .one();
    }

    static Optional<Turn> byKey(Handle sql, Reader reader, String key) {
        return turns(sql, "t.key = ?", reader.id(), key).stream().findFirst();
    }

    static Slot slot(ResultSet row) throws SQLException {
        return new Slot(
                row.getInt("position"),
                row.getInt("session"),
                row.getInt("item"),
                List.of(Json.read(row.getString("places"), Integer[].class)));
    }

    private static List<Turn> turns(Handle sql, String condition, Object... values) {
        return sql.select(TURN + condition, values)
                .map((row, context) -> new Turn(row.getString("key"), slot(row), row.getBoolean("answered")))
                .list();
    }
}
