package org.merit.reader.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.merit.io.FileFaults;

/** A private temporary folder, removed with all that is in it. */
final class Scratch implements AutoCloseable {
    private final Path folder;

    Scratch() {
        try {
            folder = Files.createTempDirectory("merit-");
        } catch (IOException e) {
            throw FileFaults.writing(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    @Override
    public void close() {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw FileFaults.writing(folder, e);
        }
    }
}
