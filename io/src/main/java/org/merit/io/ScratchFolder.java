package org.merit.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A private temporary folder, removed with all that is in it. */
public final class ScratchFolder implements AutoCloseable {
    private final Path folder;

    public ScratchFolder() {
        try {
            folder = Files.createTempDirectory("merit-").toAbsolutePath();
        } catch (IOException e) {
            throw FileFaults.writing(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    public Path path() {
        return folder;
    }

    public Path file(String name) {
        return folder.resolve(name);
    }

    @Override
    public void close() {
        Folders.delete(folder);
    }
}
