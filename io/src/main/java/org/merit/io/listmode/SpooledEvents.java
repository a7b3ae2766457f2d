package org.merit.io.listmode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.function.Supplier;
import org.merit.io.FileFaults;
import org.merit.pet.events.Census;
import org.merit.pet.events.Events;
import org.merit.pet.scan.Scan;

/**
 * Writes events that are slow to make, and whose acquisition is known only once they have passed. An {@link EventFile}
 * starts with the acquisition, so they wait in a scratch file beside it.
 */
public final class SpooledEvents {
    private static final int CHUNK_WORDS = 1 << 16;

    private final FileChannel spool;
    private final Path target;
    private final ByteBuffer bytes = ByteBuffer.allocate(CHUNK_WORDS * Long.BYTES);

    private SpooledEvents(FileChannel spool, Path target) {
        this.spool = spool;
        this.target = target;
    }

    /** Reads the events once, and only then asks for their acquisition. */
    public static Census write(Supplier<Scan> acquisition, Events events, Path target) {
        try (FileChannel spool = FileChannel.open(
                Files.createTempFile(
                        Files.createDirectories(
                                Objects.requireNonNull(target.toAbsolutePath().getParent())),
                        ".merit-",
                        ".spool"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            SpooledEvents waiting = new SpooledEvents(spool, target);
            events.read(waiting::keep);
            return EventFile.write(acquisition.get(), waiting::replay, target);
        } catch (IOException e) {
            throw FileFaults.writing(target, e);
        }
    }

    private void keep(long[] words, int length) {
        try {
            for (int done = 0; done < length; done += CHUNK_WORDS) {
                int chunk = Math.min(CHUNK_WORDS, length - done);
                bytes.clear().asLongBuffer().put(words, done, chunk);
                bytes.limit(chunk * Long.BYTES);
                while (bytes.hasRemaining()) {
                    spool.write(bytes);
                }
            }
        } catch (IOException e) {
            throw FileFaults.writing(target, e);
        }
    }

    private void replay(Events.Sink sink) {
        long[] words = new long[CHUNK_WORDS];
        try {
            spool.position(0);
            bytes.clear();
            while (spool.read(bytes) >= 0) {
                int length = bytes.flip().remaining() / Long.BYTES;
                bytes.asLongBuffer().get(words, 0, length);
                bytes.position(length * Long.BYTES).compact();
                sink.accept(words, length);
            }
        } catch (IOException e) {
            throw FileFaults.writing(target, e);
        }
    }
}
