package org.merit.reader.store;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.merit.io.OutputFiles;

/** Files that only their owner can read, and that outlast a power cut. */
final class Disk {
    private Disk() {}

    /** Makes a folder if need be. One that holds other things already keeps its permissions. */
    static Path privateFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        if (list(folder).isEmpty()) {
            restrict(folder, "rwx------");
        }
        return folder;
    }

    /** Makes an empty file. It must not be a database in use: closing a file drops the process's locks on it. */
    static Path privateFile(Path file) throws IOException {
        restrict(Files.createFile(file), "rw-------");
        return file;
    }

    /** Writes through a scratch file on the same disk, and returns once both content and name are on it. */
    static void write(Path file, Path scratch, OutputFiles.Content content) throws IOException {
        try {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(privateFile(scratch)), 1 << 16)) {
                content.writeTo(out);
            }
            try (FileChannel channel = FileChannel.open(scratch, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            Files.move(scratch, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(scratch);
        }
        if (isPosix(file)) {
            try (FileChannel folder = FileChannel.open(
                    Objects.requireNonNull(file.toAbsolutePath().getParent()))) {
                folder.force(true);
            }
        }
    }

    static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    /** Removes a folder of files as far as the system allows. */
    static void discard(Path folder) {
        for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            file.delete();
        }
        folder.toFile().delete();
    }

    private static void restrict(Path path, String permissions) throws IOException {
        if (isPosix(path)) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
        }
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
