package org.merit.reader.store;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Spelling;
import org.merit.io.InputFiles;
import org.merit.reader.schedule.Schedule;
import org.merit.stats.study.Ids;

/** Invitations and links. Only the SHA-256 of a link's token is stored. */
public final class Readers {
    private final Database database;
    private final Clock clock;

    Readers(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Adds a reader to the smallest group, and fixes their sequence. */
    public Invitation invite(String studyId, String name, boolean scripted) {
        return database.write(sql -> invite(sql, studyId, name, scripted));
    }

    /** Invites them all, or else nobody. */
    public List<Invitation> invite(String studyId, List<String> names, boolean scripted) {
        return database.write(sql -> {
            StudyRows.design(sql, studyId);
            List<Invitation> made = new ArrayList<>();
            for (String name : names) {
                try {
                    made.add(invite(sql, studyId, name, scripted));
                } catch (InputException e) {
                    throw new InputException(
                            Ids.quote(name) + " is refused, so nobody was invited. " + e.getMessage(), e);
                }
            }
            return made;
        });
    }

    /** A run as a reader of the first group, without washouts. It replaces the study's earlier preview. */
    public Invitation preview(String studyId) {
        return database.write(sql -> {
            sql.execute("DELETE FROM reader WHERE study = ? AND preview", studyId);
            return add(sql, studyId, "Preview", false, true);
        });
    }

    /** Replaces a reader's link, or gives a revoked reader one again. Their answers stay. */
    public Invitation relink(String studyId, String name) {
        String token = Secrets.token();
        return database.write(sql -> {
            Reader reader = named(sql, studyId, name);
            if (reader.revoked() && Standings.answered(sql, reader) == 0) {
                Seating.seat(sql, reader, StudyRows.schedule(sql, studyId));
            }
            setLink(sql, reader, InputFiles.sha256(token));
            return new Invitation(ReaderRows.byToken(sql, token).orElseThrow(), token);
        });
    }

    /** Ends a reader's link. Their answers stay. */
    public void revoke(String studyId, String name) {
        database.change(sql -> setLink(sql, named(sql, studyId, name), null));
    }

    /** Empty for a token that is unknown, replaced or revoked. */
    public Optional<Reader> byToken(String token) {
        return database.read(sql -> ReaderRows.byToken(sql, token));
    }

    /** Notes that the reader has read the instructions. */
    public void start(Reader reader) {
        database.change(sql -> sql.execute("UPDATE reader SET started = 1 WHERE id = ?", reader.id()));
    }

    /** Every reader but the preview, in the order of their invitations. */
    public List<ReaderProgress> progress(String studyId) {
        return database.read(sql -> ReaderRows.of(sql, studyId).stream()
                .map(reader -> progress(sql, reader))
                .toList());
    }

    private ReaderProgress progress(Handle sql, Reader reader) {
        Standing standing = Standings.of(sql, reader, clock.instant());
        Turn current = standing.current();
        return sql.select("SELECT max(at), total(reading_ms) FROM answer WHERE reader = ?", reader.id())
                .map((row, context) -> new ReaderProgress(
                        reader,
                        standing.answered(),
                        standing.total(),
                        current == null ? standing.sessions() : current.slot().session(),
                        standing.sessions(),
                        standing.answered() == 0 ? null : Instant.ofEpochMilli(row.getLong(1)),
                        standing.resumeAt(),
                        (long) row.getDouble(2)))
                .one();
    }

    private static Invitation invite(Handle sql, String studyId, String name, boolean scripted) {
        String stored = Names.reader(name);
        ReaderRows.named(sql, studyId, stored).ifPresent(other -> {
            throw new InputException("The study already has a reader '" + other.name()
                    + "'. Choose another name, or give that reader a new link.");
        });
        return add(sql, studyId, stored, scripted, false);
    }

    private static Invitation add(Handle sql, String studyId, String name, boolean scripted, boolean preview) {
        Schedule schedule = StudyRows.schedule(sql, studyId);
        String token = Secrets.token();
        sql.execute(
                "INSERT INTO reader (study, name, name_key, scripted, preview, token_hash) VALUES (?, ?, ?, ?, ?, ?)",
                studyId,
                name,
                preview ? "" : Names.key(name),
                scripted,
                preview,
                InputFiles.sha256(token));
        Seating.seat(sql, ReaderRows.byToken(sql, token).orElseThrow(), schedule);
        return new Invitation(ReaderRows.byToken(sql, token).orElseThrow(), token);
    }

    private static void setLink(Handle sql, Reader reader, @Nullable String tokenHash) {
        sql.execute(
                "INSERT INTO dead_link SELECT token_hash FROM reader WHERE id = ? AND token_hash IS NOT NULL",
                reader.id());
        sql.execute("UPDATE reader SET token_hash = ? WHERE id = ?", tokenHash, reader.id());
    }

    private static Reader named(Handle sql, String studyId, String name) {
        return ReaderRows.named(sql, studyId, name).orElseThrow(() -> {
            List<String> names =
                    ReaderRows.of(sql, studyId).stream().map(Reader::name).toList();
            return new InputException("The study '" + studyId + "' has no reader '" + name + "'. "
                    + (names.isEmpty() ? "Invite one first." : Spelling.suggestion(name, names)));
        });
    }
}
