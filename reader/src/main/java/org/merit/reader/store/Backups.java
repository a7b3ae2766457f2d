package org.merit.reader.store;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.merit.io.FileFaults;
import org.merit.io.OutputFiles;

/** One zip that holds a whole data folder. Both directions work while a server uses the folder. */
public final class Backups {
    private Backups() {}

    /** Writes a backup that only its owner can read. It is on disk on return. */
    public static void write(Store store, Path zip) {
        Path database = store.folder().resolve(Store.DATABASE);
        OutputFiles.checkFile(
                zip,
                Stream.of("", "-wal", "-shm")
                        .map(end -> database.resolveSibling(Store.DATABASE + end))
                        .filter(Files::exists)
                        .toList());
        try {
            Path target = Files.exists(zip) ? zip.toRealPath() : zip.toAbsolutePath();
            Path folder = Objects.requireNonNull(target.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Disk.write(
                    target,
                    folder.resolve(".merit-" + Secrets.key() + ".partial"),
                    out -> BackupWriter.write(store, out));
        } catch (IOException e) {
            throw FileFaults.writing(zip, e);
        }
    }

    /** Writes a backup to a stream, which stays open. */
    public static void write(Store store, OutputStream out) {
        try {
            BackupWriter.write(store, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As {@link #restore(Store, Path, boolean)}, refusing to drop answers. */
    public static Path restore(Store store, Path zip) {
        return restore(store, zip, false);
    }

    /**
     * Replaces the folder's studies with the backup's, in one step, once the whole backup has been checked. The
     * organiser's password stays if there is one, and so does the link of each reader who is in both. A link that
     * either of the two knows as revoked or replaced stays dead.
     *
     * @param replace whether to go on although the folder has answers that the backup lacks
     * @return a backup of what was there, which holds every answer that was dropped
     */
    public static Path restore(Store store, Path zip, boolean replace) {
        Path scratch = store.images().scratch();
        try (BackupFile backup = BackupFile.open(zip, scratch)) {
            return new Restore(store, backup.database(), replace).run(() -> backup.shelve(store.images()));
        } finally {
            Disk.discard(scratch);
        }
    }
}
