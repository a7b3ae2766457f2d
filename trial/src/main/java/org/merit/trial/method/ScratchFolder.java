package org.merit.trial.method;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.merit.io.FileFaults;
import org.merit.trial.cache.Folders;

/** A private temporary folder, removed with all that is in it. */
final class ScratchFolder implements AutoCloseable {
    private final Path folder;

    ScratchFolder() {
        try {
            folder = Files.createTempDirectory("merit-").toAbsolutePath();
        } catch (IOException e) {
            throw FileFaults.writing(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    @Override
    public void close() {
        Folders.delete(folder);
    }
}
