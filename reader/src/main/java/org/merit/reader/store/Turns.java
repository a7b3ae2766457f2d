package org.merit.reader.store;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Item;

/** Readers' turns and their answers. Whether an answer fits the task is for the caller to check. */
public final class Turns {
    private final Database database;
    private final Clock clock;

    Turns(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    public Standing standing(Reader reader) {
        return database.read(sql -> Standings.of(sql, reader, clock.instant()));
    }

    /** This reader's turn of that key, wherever it lies in their sequence. */
    public Optional<Turn> byKey(Reader reader, String key) {
        return database.read(sql -> Standings.byKey(sql, reader, key));
    }

    /** Stores the answer to the current turn. It is on disk on return, and is never changed afterwards. */
    public Saved save(Reader reader, String key, Answer answer) {
        String content = Json.write(answer);
        return database.write(sql -> {
            Instant now = clock.instant();
            Standing standing = Standings.of(sql, reader, now);
            Turn current = standing.current();
            if (current == null || !current.key().equals(key)) {
                return earlier(sql, reader, key)
                        .map(stored -> untimed(stored).equals(untimed(answer)) ? Saved.REPEATED : Saved.CONFLICT)
                        .orElse(Saved.OUT_OF_TURN);
            }
            if (standing.resumeAt() != null) {
                return Saved.OUT_OF_TURN;
            }
            int rows = sql.execute(
                    """
                    INSERT INTO answer SELECT r.id, ?, ?, ?, ? FROM reader r JOIN study s ON s.id = r.study
                    WHERE r.id = ? AND r.token_hash IS NOT NULL AND (s.open OR r.preview)
                    """, current.slot().position(), content, answer.readingMs(), now.toEpochMilli(), reader.id());
            return rows == 1 ? Saved.STORED : Saved.OUT_OF_TURN;
        });
    }

    /** A study's answers at one moment, training included, by reader and then position. Never a preview's. */
    public List<Recorded> recorded(String studyId) {
        return database.read(sql -> {
            List<Item> items = StudyRows.items(sql, studyId);
            List<Recorded> recorded = new ArrayList<>();
            for (Reader reader : ReaderRows.of(sql, studyId)) {
                sql.select(
                                "SELECT * FROM answer JOIN turn USING (reader, position) WHERE reader = ? ORDER BY position",
                                reader.id())
                        .map((row, context) -> new Recorded(
                                reader,
                                Standings.slot(row),
                                items.get(row.getInt("item")),
                                Json.read(row.getString("content"), Answer.class),
                                Instant.ofEpochMilli(row.getLong("at"))))
                        .forEach(recorded::add);
            }
            return recorded;
        });
    }

    private static Optional<Answer> earlier(Handle sql, Reader reader, String key) {
        return sql.select(
                        "SELECT content FROM turn JOIN answer USING (reader, position) WHERE reader = ? AND key = ?",
                        reader.id(),
                        key)
                .map((row, context) -> Json.read(row.getString(1), Answer.class))
                .findOne();
    }

    private static Answer untimed(Answer answer) {
        return new Answer(answer.choice(), answer.rating(), answer.marks(), answer.box(), answer.comment(), 0);
    }
}
