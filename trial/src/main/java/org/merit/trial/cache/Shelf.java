package org.merit.trial.cache;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.merit.io.FileFaults;
import org.merit.io.OutputFiles;

/**
 * A folder with a file for each key: the bytes, after a CRC-32 of the key and the bytes. A file that is missing,
 * unreadable, damaged or under the wrong name counts as absent.
 */
final class Shelf {
    private final @Nullable Path folder;
    private final long limitBytes;
    private long usedBytes;
    private boolean full;

    /** With no folder, nothing is kept. Nor is anything that would take the folder past the limit. */
    Shelf(@Nullable Path folder, long limitBytes) {
        this.folder = folder;
        this.limitBytes = limitBytes;
        if (folder != null && Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.walk(folder, 2)) {
                usedBytes = files.filter(Files::isRegularFile)
                        .mapToLong(file -> file.toFile().length())
                        .sum();
            } catch (IOException e) {
                throw FileFaults.reading(folder, e);
            }
        }
    }

    boolean has(Key key) {
        return folder != null && Files.isRegularFile(file(folder, key));
    }

    Optional<byte[]> read(Key key) {
        if (folder == null || !has(key)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file(folder, key))) {
            byte[] check = in.readNBytes(Integer.BYTES);
            byte[] payload = in.readAllBytes();
            return Arrays.equals(check, checksum(key, payload)) ? Optional.of(payload) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    void write(Key key, Supplier<byte[]> content) {
        if (folder == null || limitBytes == 0) {
            return;
        }
        Path file = file(folder, key);
        byte[] payload = content.get();
        if (reserve(Integer.BYTES + payload.length - file.toFile().length())) {
            OutputFiles.write(file, out -> {
                out.write(checksum(key, payload));
                out.write(payload);
            });
        }
    }

    synchronized long usedBytes() {
        return usedBytes;
    }

    /** Whether something was turned away for lack of room. */
    synchronized boolean isFull() {
        return full;
    }

    private synchronized boolean reserve(long bytes) {
        boolean fits = usedBytes + bytes <= limitBytes;
        usedBytes += fits ? bytes : 0;
        full |= !fits;
        return fits;
    }

    private static Path file(Path folder, Key key) {
        return folder.resolve(key.hex().substring(0, 2)).resolve(key.hex().substring(2));
    }

    private static byte[] checksum(Key key, byte[] payload) {
        CRC32 crc = new CRC32();
        crc.update(key.hex().getBytes(StandardCharsets.US_ASCII));
        crc.update(payload);
        return ByteBuffer.allocate(Integer.BYTES).putInt((int) crc.getValue()).array();
    }
}
