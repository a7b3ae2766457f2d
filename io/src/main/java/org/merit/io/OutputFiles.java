package org.merit.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.merit.core.InputException;
import org.merit.core.Numbers;

/** Writes files beside their target and renames them into place, so that a crash leaves the old file or the new one. */
public final class OutputFiles {
    private OutputFiles() {}

    /** Gives a file's bytes. It may close the stream, and need not. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Puts a file's bytes at their positions, in any order. */
    @FunctionalInterface
    public interface PlacedContent {
        void writeTo(FileChannel channel) throws IOException;
    }

    /** Writes a file, making its folders. A link is followed, and a device or pipe is refused, never replaced. */
    public static void write(Path file, Content content) {
        writePlaced(file, channel -> {
            try (OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16)) {
                content.writeTo(out);
            }
        });
    }

    /** As {@link #write}, for content that does not come in order. */
    public static void writePlaced(Path file, PlacedContent content) {
        requireWritableFile(file);
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            Path folder = Objects.requireNonNull(target.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Path partial = scratchIn(folder);
            try {
                try (FileChannel channel =
                        FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                    keepPermissions(target, partial);
                    content.writeTo(channel);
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

    /** As {@link #checkFile(Path)}, and refuses a file that is one of the inputs under any name. */
    public static void checkFile(Path file, List<Path> inputs) {
        checkFile(file);
        for (Path input : inputs) {
            try {
                if (Files.exists(file) && Files.isSameFile(Archives.onDisk(input), file)) {
                    throw new InputException("This input would be replaced. Choose another name for the output.")
                            .in(file);
                }
            } catch (IOException e) {
                throw FileFaults.reading(input, e);
            }
        }
    }

    /** Refuses, before long work, to write more bytes than the file's disk has room for. */
    public static void checkRoom(Path file, long bytes) {
        long free = nearestExisting(file.toAbsolutePath()).toFile().getUsableSpace();
        // Zero is also the answer of a file system that cannot tell.
        if (free > 0 && free < bytes) {
            throw new InputException(file + ": needs " + Numbers.rounded(bytes / 1e9, 3) + " GB, but its disk has "
                    + Numbers.rounded(free / 1e9, 3) + " GB free. Choose another place.");
        }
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

    private static Path nearestExisting(Path path) {
        Path existing = path;
        while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        return existing;
    }

    /** Only an attempt tells: permissions do not show a read-only mount. */
    private static void probe(Path wanted, Path folder) {
        Path existing = nearestExisting(folder);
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
