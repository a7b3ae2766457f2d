package org.merit.reader.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.merit.core.InputException;
import org.merit.reader.design.Design;
import org.merit.reader.design.Item;
import org.merit.reader.schedule.Schedule;

/** Reads studies within a transaction. */
final class StudyRows {
    private static final String STUDY = """
            SELECT s.*, (SELECT count(*) FROM reader r JOIN answer a ON a.reader = r.id
                         WHERE r.study = s.id AND NOT r.preview) AS answers
            FROM study s
            """;

    private StudyRows() {}

    static List<Study> all(Handle sql) {
        return sql.select(STUDY + "ORDER BY s.created, s.rowid")
                .map((row, context) -> study(row))
                .list();
    }

    static Study get(Handle sql, String id) {
        return sql.select(STUDY + "WHERE s.id = ?", id)
                .map((row, context) -> study(row))
                .findOne()
                .orElseThrow(() -> unknown(sql, id));
    }

    static Terms terms(Handle sql, String id) {
        return sql.select("SELECT design, open FROM study WHERE id = ?", id)
                .map((row, context) -> new Terms(Json.read(row.getString(1), Design.class), row.getBoolean(2)))
                .findOne()
                .orElseThrow(() -> unknown(sql, id));
    }

    static Design design(Handle sql, String id) {
        return terms(sql, id).design();
    }

    static List<Item> items(Handle sql, String id) {
        List<Item> items = sql.select("SELECT content FROM item WHERE study = ? ORDER BY number", id)
                .map((row, context) -> Json.read(row.getString(1), Item.class))
                .list();
        if (items.isEmpty()) {
            throw unknown(sql, id);
        }
        return items;
    }

    static Schedule schedule(Handle sql, String id) {
        return new Schedule(items(sql, id), design(sql, id).plan());
    }

    static List<String> ids(Handle sql) {
        return sql.select("SELECT id FROM study ORDER BY id")
                .mapTo(String.class)
                .list();
    }

    private static InputException unknown(Handle sql, String id) {
        List<String> ids = ids(sql);
        return new InputException("There is no study '" + id + "'. "
                + (ids.isEmpty() ? "The data folder holds none." : "The studies are: " + String.join(", ", ids) + "."));
    }

    private static Study study(ResultSet row) throws SQLException {
        return new Study(
                row.getString("id"),
                Json.read(row.getString("design"), Design.class),
                List.of(Json.read(row.getString("warnings"), String[].class)),
                row.getBoolean("open"),
                Instant.ofEpochMilli(row.getLong("created")),
                row.getInt("answers"));
    }
}
