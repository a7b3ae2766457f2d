package org.merit.reader.store;

import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.merit.io.InputFiles;

/** Reads readers within a transaction. */
final class ReaderRows {
    private ReaderRows() {}

    /** In the order of their invitations. */
    static List<Reader> where(Handle sql, String condition, Object... values) {
        return sql.select("SELECT * FROM reader WHERE " + condition + " ORDER BY id", values)
                .map((row, context) -> new Reader(
                        row.getLong("id"),
                        row.getString("study"),
                        row.getString("name"),
                        row.getInt("group_number"),
                        row.getBoolean("scripted"),
                        row.getBoolean("preview"),
                        row.getString("token_hash") == null,
                        row.getBoolean("started")))
                .list();
    }

    /** A study's readers, without its preview. */
    static List<Reader> of(Handle sql, String studyId) {
        StudyRows.design(sql, studyId);
        return where(sql, "study = ? AND NOT preview", studyId);
    }

    static Optional<Reader> named(Handle sql, String studyId, String name) {
        return where(sql, "study = ? AND NOT preview AND name_key = ?", studyId, Names.key(name)).stream()
                .findFirst();
    }

    static Optional<Reader> byToken(Handle sql, String token) {
        return where(sql, "token_hash = ?", InputFiles.sha256(token)).stream().findFirst();
    }
}
