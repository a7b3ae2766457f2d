package org.merit.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.merit.core.InputException;

/** Writes files beside their target and renames them into place, so that a crash leaves the old file or the new one. */
public final class OutputFiles {
    private OutputFiles() {}

    /** Gives a file's bytes. It may close the stream, and need not. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Writes a file, making its folders. A link is followed, and a device or pipe is refused, never replaced. */
    public static void write(Path file, Content content) {
        requireWritableFile(file);
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            Path folder = Objects.requireNonNull(target.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Path partial = scratchIn(folder);
            try {
                try (OutputStream out = new BufferedOutputStream(
                        Files.newOutputStream(partial, StandardOpenOption.CREATE_NEW), 1 << 16)) {
                    keepPermissions(target, partial);
                    content.writeTo(out);
                }
                Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw FileFaults.writing(file, e);
        }
    }

    /** Writes text as UTF-8. */
    public static void writeText(Path file, String text) {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Refuses, before long work, a file that could not be written afterwards. It leaves nothing behind. */
    public static void checkFile(Path file) {
        requireWritableFile(file);
        probe(file, Objects.requireNonNull(file.toAbsolutePath().getParent()));
    }

    /** Refuses, before long work, a folder that could not be made or written in. It leaves nothing behind. */
    public static void checkFolder(Path folder) {
        probe(folder, folder.toAbsolutePath());
    }

    /** A file that was made private stays so. */
    private static void keepPermissions(Path old, Path replacement) throws IOException {
        if (Files.exists(old)
                && old.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(old);
            // Some network and FAT volumes refuse any change, and give all files the same permissions.
            if (!permissions.equals(Files.getPosixFilePermissions(replacement))) {
                Files.setPosixFilePermissions(replacement, permissions);
            }
        }
    }

    private static void requireWritableFile(Path file) {
        if (Files.isDirectory(file)) {
            throw new InputException(file + ": this is a folder. Name a file to write.");
        }
        if (Files.exists(file) && !(Files.isRegularFile(file) && Files.isWritable(file))) {
            throw new InputException(file + ": this is read-only or not an ordinary file. Choose another name.");
        }
    }

    /** Only an attempt tells: permissions do not show a read-only mount. */
    private static void probe(Path wanted, Path folder) {
        Path existing = folder;
        while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing)) {
            throw new InputException(
                    wanted + ": cannot be written, since " + existing + " is not a folder. Choose another place.");
        }
        try {
            Files.delete(Files.createFile(scratchIn(existing)));
        } catch (IOException e) {
            throw FileFaults.writing(wanted, e);
        }
    }

    /** Files.createTempFile would leave the result readable by its owner alone. */
    private static Path scratchIn(Path folder) {
        return folder.resolve(
                ".merit-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".partial");
    }
}
