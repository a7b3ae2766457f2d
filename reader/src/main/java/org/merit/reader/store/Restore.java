package org.merit.reader.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jdbi.v3.core.Handle;
import org.merit.core.InputException;
import org.merit.io.FileFaults;

/**
 * Copies a backup's rows over the folder's in one transaction. The database file stays in place, so a running server
 * sees either the old studies or the new.
 */
final class Restore {
    private static final List<String> TABLES = List.of("study", "item", "study_image", "reader", "turn", "answer");
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** A reader is the same in two databases if their name is, and their study's id and time of creation. */
    private static final String ANSWERS = """
            SELECT s.id AS study, s.created, r.name_key, a.position, a.content, a.at
            FROM <db>.answer a JOIN <db>.reader r ON r.id = a.reader JOIN <db>.study s ON s.id = r.study
            WHERE NOT r.preview
            """;

    private final Store store;
    private final Path incoming;
    private final boolean replace;

    Restore(Store store, Path incoming, boolean replace) {
        this.store = store;
        this.incoming = incoming;
        this.replace = replace;
    }

    /** Gives the safety copy. */
    Path run(Runnable shelveImages) {
        try (Handle sql = Schema.connect(store.folder().resolve(Store.DATABASE)).open()) {
            sql.execute("ATTACH ? AS incoming", incoming.toAbsolutePath().toString());
            long version = dataVersion(sql);
            requireNoLoss(sql);
            shelveImages.run();
            // Packing images takes long, so writers are held up for it only if one of them came in between.
            Path safety = freeName();
            Backups.write(store, safety);
            return Database.transaction(sql, "BEGIN IMMEDIATE", locked -> {
                if (dataVersion(locked) != version) {
                    requireNoLoss(locked);
                    Backups.write(store, safety);
                }
                swap(locked);
                return safety;
            });
        }
    }

    private static long dataVersion(Handle sql) {
        return sql.select("PRAGMA main.data_version").mapTo(long.class).one();
    }

    private void requireNoLoss(Handle sql) {
        if (replace) {
            return;
        }
        List<String> lost = sql.select("SELECT count(*) || ' in ' || study FROM (" + ANSWERS.replace("<db>", "main")
                        + " EXCEPT " + ANSWERS.replace("<db>", "incoming") + ") GROUP BY study")
                .mapTo(String.class)
                .list();
        if (!lost.isEmpty()) {
            throw new InputException("The data folder has answers that the backup lacks (" + String.join(", ", lost)
                    + "), so nothing was restored. Restore into a new folder, or drop them on purpose"
                    + " (--replace on the command line).");
        }
    }

    private Path freeName() {
        Path folder = store.folder().resolve("backups");
        try {
            Disk.privateFolder(folder);
        } catch (IOException e) {
            throw FileFaults.writing(folder, e);
        }
        String stem = "before-restore-" + STAMP.format(store.clock().instant());
        Path zip = folder.resolve(stem + ".zip");
        for (int number = 2; Files.exists(zip); number++) {
            zip = folder.resolve(stem + "-" + number + ".zip");
        }

        return zip;
    }

    private void swap(Handle sql) {
        ImageShelf.used(sql).forEach(store.images()::renew);
        sql.execute("DELETE FROM incoming.reader WHERE preview");
        sql.execute("INSERT OR IGNORE INTO main.dead_link SELECT * FROM incoming.dead_link");
        sql.execute("UPDATE incoming.reader SET token_hash = NULL WHERE token_hash IN main.dead_link");
        sql.execute("""
                UPDATE incoming.reader AS old SET token_hash = now.token_hash
                FROM main.reader now JOIN main.study s ON s.id = now.study
                JOIN incoming.study t ON t.id = s.id AND t.created = s.created
                WHERE now.study = old.study AND now.name_key = old.name_key
                  AND now.token_hash IS NOT NULL AND now.token_hash NOT IN main.dead_link
                """);
        sql.execute("DELETE FROM main.study");
        for (String table : TABLES) {
            sql.execute("INSERT INTO main." + table + " SELECT * FROM incoming." + table);
        }
        sql.execute("INSERT OR IGNORE INTO main.setting SELECT * FROM incoming.setting");
    }
}
