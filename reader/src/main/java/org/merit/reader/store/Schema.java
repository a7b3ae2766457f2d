package org.merit.reader.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.merit.core.InputException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteJDBCLoader;

/** Opens a database file, and brings it to this release's format. */
final class Schema {
    /** The number of the last migration, which each migration also writes to {@code user_version}. */
    static final int VERSION = 1;

    /** How long a writer waits for one in another process, such as a restore. */
    private static final int BUSY_TIMEOUT_MS = 60_000;

    static {
        loadDriver();
    }

    private Schema() {}

    static Jdbi connect(Path file) {
        return Jdbi.create(source(file));
    }

    /** Makes or upgrades the database. The lock file keeps out another process that starts at the same moment. */
    static synchronized void prepare(Path file) throws IOException {
        Path lockFile = file.resolveSibling(file.getFileName() + ".lock");
        try (FileChannel lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            if (!Files.exists(file)) {
                Disk.privateFile(file);
            }
            if (version(file) < VERSION) {
                Flyway.configure(Schema.class.getClassLoader())
                        .dataSource(source(file))
                        .locations("classpath:org/merit/reader/store/schema")
                        .loggers("slf4j")
                        .load()
                        .migrate();
            }
            connect(file)
                    .useHandle(sql -> sql.select("PRAGMA journal_mode = WAL")
                            .mapTo(String.class)
                            .one());
        }
    }

    static void requireKnown(int version) {
        if (version > VERSION) {
            throw new InputException("This was written by a newer release of Merit (format " + version
                    + "; this release reads up to " + VERSION + "). Use that release or a later one.");
        }
    }

    private static int version(Path file) {
        try (Handle sql = connect(file).open()) {
            int version = sql.select("PRAGMA user_version").mapTo(int.class).one();
            int application =
                    sql.select("PRAGMA application_id").mapTo(int.class).one();
            boolean blank = sql.select(
                            "SELECT count(*) = 0 FROM sqlite_schema WHERE tbl_name <> 'flyway_schema_history'")
                    .mapTo(boolean.class)
                    .one();
            if (application != 0x4D455254 && !(blank && version == 0)) {
                throw new InputException("The database is another program's, not Merit's.");
            }
            requireKnown(version);
            return version;
        } catch (JdbiException e) {
            throw new InputException(
                    "The database is damaged or cannot be opened ("
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage()
                            + "). Check its permissions, or restore a backup into a new folder.",
                    e);
        }
    }

    private static SQLiteDataSource source(Path file) {
        SQLiteConfig config = new SQLiteConfig();
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enableFullSync(true);
        config.enforceForeignKeys(true);
        config.setBusyTimeout(BUSY_TIMEOUT_MS);
        config.setTempStore(SQLiteConfig.TempStore.MEMORY);
        config.setGetGeneratedKeys(false);
        SQLiteDataSource source = new SQLiteDataSource(config);
        // As a URI, since a plain name would be cut at a question mark.
        source.setUrl("jdbc:sqlite:" + file.toUri());
        return source;
    }

    /** The driver unpacks a native library, which a killed process would leave behind. Once loaded it can go. */
    private static void loadDriver() {
        String key = "org.sqlite.tmpdir";
        String parent = System.getProperty(key, System.getProperty("java.io.tmpdir"));
        try {
            Path folder = Files.createTempDirectory(Path.of(parent), "merit-sqlite");
            System.setProperty(key, folder.toString());
            try {
                SQLiteJDBCLoader.initialize();
            } finally {
                System.setProperty(key, parent);
                Disk.discard(folder);
            }
        } catch (Exception e) {
            throw new IllegalStateException("SQLite cannot be loaded from " + parent, e);
        }
    }
}
