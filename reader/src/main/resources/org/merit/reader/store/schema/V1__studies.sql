-- A released migration is never edited. Times are milliseconds since 1970, UTC.

CREATE TABLE study (
    id       TEXT PRIMARY KEY,
    design   TEXT NOT NULL,
    warnings TEXT NOT NULL,
    open     INTEGER NOT NULL,
    created  INTEGER NOT NULL
) STRICT;

CREATE TABLE item (
    study   TEXT NOT NULL REFERENCES study ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (study, number)
) STRICT;

CREATE TABLE study_image (
    study TEXT NOT NULL REFERENCES study ON DELETE CASCADE,
    image TEXT NOT NULL,
    PRIMARY KEY (study, image)
) STRICT, WITHOUT ROWID;

-- A preview has the empty name_key, and a revoked reader has no token_hash.
CREATE TABLE reader (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    study        TEXT NOT NULL REFERENCES study ON DELETE CASCADE,
    name         TEXT NOT NULL,
    name_key     TEXT NOT NULL,
    scripted     INTEGER NOT NULL,
    preview      INTEGER NOT NULL,
    token_hash   TEXT UNIQUE,
    started      INTEGER NOT NULL DEFAULT 0,
    group_number INTEGER NOT NULL DEFAULT 0,
    seat         INTEGER NOT NULL DEFAULT 0,
    UNIQUE (study, name_key)
) STRICT;

-- Every link that was revoked or replaced, so that no restore revives it.
CREATE TABLE dead_link (
    token_hash TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

CREATE TABLE turn (
    reader   INTEGER NOT NULL REFERENCES reader ON DELETE CASCADE,
    position INTEGER NOT NULL,
    session  INTEGER NOT NULL,
    item     INTEGER NOT NULL,
    places   TEXT NOT NULL,
    key      TEXT NOT NULL,
    PRIMARY KEY (reader, position),
    UNIQUE (reader, key)
) STRICT, WITHOUT ROWID;

CREATE INDEX turn_session ON turn (reader, session, position);

CREATE TABLE answer (
    reader     INTEGER NOT NULL,
    position   INTEGER NOT NULL,
    content    TEXT NOT NULL,
    reading_ms INTEGER NOT NULL,
    at         INTEGER NOT NULL,
    PRIMARY KEY (reader, position),
    FOREIGN KEY (reader, position) REFERENCES turn ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE setting (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- 'MERT' and the format version, which can be read before anything is written.
PRAGMA application_id = 1296388692;
PRAGMA user_version = 1;
