package org.merit.reader.store;

import java.util.Optional;

/** The organiser's log-in. */
public final class Organiser {
    private final Database database;

    Organiser(Database database) {
        this.database = database;
    }

    /** Empty until a password is set. */
    public Optional<String> passwordHash() {
        return database.read(sql -> sql.select("SELECT value FROM setting WHERE name = 'password_hash'")
                .mapTo(String.class)
                .findOne());
    }

    public void setPasswordHash(String hash) {
        database.change(sql -> sql.execute("INSERT OR REPLACE INTO setting VALUES ('password_hash', ?)", hash));
    }
}
