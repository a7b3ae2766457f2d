package org.merit.reader.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.function.LongSupplier;
import org.merit.core.InputException;
import org.merit.io.FileFaults;

/** A data folder. It is safe for many threads, and caches nothing, as another process may change the folder. */
public final class Store implements AutoCloseable {
    static final String DATABASE = "merit.db";

    private final Path folder;
    private final Clock clock;
    private final Database database;
    private final ImageShelf images;

    private Store(Path folder, Clock clock, LongSupplier freeBytes) throws IOException {
        this.folder = Disk.privateFolder(folder);
        this.clock = clock;
        try {
            database = new Database(folder.resolve(DATABASE));
        } catch (InputException e) {
            throw e.in(folder.resolve(DATABASE));
        }
        try {
            images = new ImageShelf(folder, database, clock, new Room(freeBytes));
            images.sweep();
        } catch (IOException | RuntimeException e) {
            database.close();
            throw e;
        }
    }

    /** Opens a data folder, and makes it if need be. */
    public static Store open(Path data) {
        return open(data, Clock.systemUTC());
    }

    /** As {@link #open(Path)}, with the clock that times answers and washouts. */
    public static Store open(Path data, Clock clock) {
        return open(data, clock, data.toFile()::getUsableSpace);
    }

    static Store open(Path data, Clock clock, LongSupplier freeBytes) {
        try {
            return new Store(data, clock, freeBytes);
        } catch (IOException e) {
            throw FileFaults.writing(data, e);
        }
    }

    /** Whether this is a data folder already. */
    public static boolean exists(Path data) {
        return Files.isRegularFile(data.resolve(DATABASE));
    }

    public Path folder() {
        return folder;
    }

    public Clock clock() {
        return clock;
    }

    public ImageShelf images() {
        return images;
    }

    public Studies studies() {
        return new Studies(database, images, clock);
    }

    public Readers readers() {
        return new Readers(database, clock);
    }

    public Turns turns() {
        return new Turns(database, clock);
    }

    public Organiser organiser() {
        return new Organiser(database);
    }

    Database database() {
        return database;
    }

    @Override
    public void close() {
        database.close();
    }
}
