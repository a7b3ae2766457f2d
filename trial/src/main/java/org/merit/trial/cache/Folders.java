package org.merit.trial.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.merit.io.FileFaults;

/** Removes folders that Merit made. */
public final class Folders {
    private Folders() {}

    /** Removes a folder with all that is in it. Links are not followed. */
    public static void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            throw FileFaults.writing(folder, e);
        }
    }
}
