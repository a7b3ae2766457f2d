package org.merit.io;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.Locale;
import java.util.function.Function;
import java.util.zip.ZipException;
import org.merit.core.InputException;

/**
 * Lets a path lead into a zip, as in {@code scans.zip/DRO_0_0/PT}. Nothing is unpacked to disk. Read entries with
 * {@link InputFiles#open}: a channel on an entry, as in {@code Files.readAllBytes}, unpacks all of it into memory.
 */
public final class Archives {
    private Archives() {}

    /**
     * Runs a reader on what a path names, with the zip open if it is one or leads into one. A zip itself is given as
     * a folder. Paths inside it are of no use once the reader returns. Faults name the zip.
     */
    public static <T> T read(Path path, Function<Path, T> reader) {
        Path zip = onDisk(path);
        if (!isZip(zip)) {
            return reader.apply(path);
        }
        try (FileSystem entries = open(zip)) {
            Path inner = entries.getPath("/");
            for (int n = zip.getNameCount(); n < path.getNameCount(); n++) {
                inner = inner.resolve(path.getName(n).toString());
            }
            try {
                return reader.apply(inner.normalize());
            } catch (InputException e) {
                throw new InputException(named(inner, String.valueOf(e.getMessage())), e);
            }
        } catch (IOException e) {
            throw FileFaults.reading(zip, e);
        }
    }

    /** The zip that a path leads into, or else the path itself. */
    public static Path onDisk(Path path) {
        for (Path outer = path.getParent(); outer != null; outer = outer.getParent()) {
            if (isZip(outer)) {
                return outer;
            }
        }
        return path;
    }

    /** A path as its user would write it, with the zip that it lies in. */
    public static String name(Path path) {
        return inside(path)
                ? path.getFileSystem() + (path.getNameCount() == 0 ? "" : path.toString())
                : path.toString();
    }

    /** A message about something beside {@code path}, made to begin with the zip that they lie in, if any. */
    public static String named(Path path, String message) {
        String zip = path.getFileSystem().toString();
        if (!inside(path) || message.startsWith(zip)) {
            return message;
        }
        return zip + (message.startsWith("/") ? message.replaceFirst("^/:", ":") : ": " + message);
    }

    /** Whether this is an entry of an open zip. */
    public static boolean inside(Path path) {
        return !path.getFileSystem().equals(FileSystems.getDefault());
    }

    private static boolean isZip(Path path) {
        return !inside(path) && path.toString().toLowerCase(Locale.ROOT).endsWith(".zip") && Files.isRegularFile(path);
    }

    private static FileSystem open(Path zip) throws IOException {
        try {
            return FileSystems.newFileSystem(zip);
        } catch (ZipException | ProviderNotFoundException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new InputException(
                    zip + ": this zip cannot be opened. It may be cut off, damaged or encrypted, or have names that"
                            + " are not UTF-8. Copy it again, or unpack it and name the folder.",
                    e);
        }
    }
}
