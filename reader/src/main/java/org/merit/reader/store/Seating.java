package org.merit.reader.store;

import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.merit.reader.design.Slot;
import org.merit.reader.schedule.Schedule;
import org.merit.reader.schedule.Seat;

/** Gives readers their seats and stores their sequences, which no later release then reorders. */
final class Seating {
    private Seating() {}

    /** Seats a reader who has no answers, or is a preview, and replaces their turns. */
    static void seat(Handle sql, Reader reader, Schedule schedule) {
        Seat seat = reader.preview() ? new Seat(1, 0) : schedule.freeSeat(taken(sql, reader));
        int number = reader.preview()
                ? 0
                : sql.select(
                                "SELECT count(*) FROM reader WHERE study = ? AND NOT preview AND id <= ?",
                                reader.studyId(),
                                reader.id())
                        .mapTo(int.class)
                        .one();
        sql.execute("UPDATE reader SET group_number = ?, seat = ? WHERE id = ?", seat.group(), seat.row(), reader.id());
        sql.execute("DELETE FROM turn WHERE reader = ?", reader.id());
        try (PreparedBatch batch = sql.prepareBatch("INSERT INTO turn VALUES (?, ?, ?, ?, ?, ?)")) {
            for (Slot slot : schedule.slots(seat, number)) {
                batch.add(
                        reader.id(),
                        slot.position(),
                        slot.session(),
                        slot.item(),
                        Json.write(slot.order()),
                        Secrets.key());
            }
            batch.execute();
        }
    }

    /** Seats everyone again, in the order of their invitations, and sends them back to the instructions. */
    static void renewAll(Handle sql, String studyId, Schedule schedule) {
        sql.execute("UPDATE reader SET group_number = 0, started = 0 WHERE study = ?", studyId);
        for (Reader reader : ReaderRows.where(sql, "study = ?", studyId)) {
            seat(sql, reader, schedule);
        }
    }

    /**
     * A revoked reader without answers has given up their seat. People and scripted readers are analysed apart, so each
     * kind fills groups and squares of its own.
     */
    private static Set<Seat> taken(Handle sql, Reader reader) {
        return sql.select("""
                        SELECT group_number, seat FROM reader r
                        WHERE study = ? AND id <> ? AND NOT preview AND scripted = ? AND group_number > 0
                          AND (token_hash IS NOT NULL OR EXISTS (SELECT 1 FROM answer WHERE reader = r.id))
                        """, reader.studyId(), reader.id(), reader.scripted())
                .map((row, context) -> new Seat(row.getInt(1), row.getInt(2)))
                .set();
    }
}
