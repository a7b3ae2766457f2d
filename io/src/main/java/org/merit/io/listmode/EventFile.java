package org.merit.io.listmode;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.io.FileFaults;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.io.pet.AcquisitionBytes;
import org.merit.pet.events.Addresses;
import org.merit.pet.events.Census;
import org.merit.pet.events.Events;
import org.merit.pet.events.Thinning;
import org.merit.pet.events.Words;
import org.merit.pet.scan.Scan;

/**
 * Merit's own events. The file has 12 bytes of {@code MERIT-EVENTS}; the version, and the length and CRC-32 of the
 * {@link AcquisitionBytes}, as int32; those bytes; the {@link Words}; and their number and CRC-32, as int64. Numbers are
 * little-endian.
 */
public final class EventFile implements ListFile {
    static final String MAGIC = "MERIT-EVENTS";

    private static final int VERSION = 1;
    private static final int HEAD_BYTES = 24;
    private static final int TAIL_BYTES = 16;
    private static final int CHUNK_WORDS = 1 << 13;

    private final Path file;
    private final Scan acquisition;
    private final long firstByte;
    private final long count;
    private final long checksum;

    EventFile(Path file) {
        this.file = file;
        try (InputStream in = Files.newInputStream(file)) {
            ByteBuffer head = next(in, HEAD_BYTES).position(MAGIC.length());
            int version = head.getInt();
            if (version != VERSION) {
                throw new InputException("Its events are of version " + version + ", but this Merit reads version "
                        + VERSION + ". Update Merit.");
            }
            int length = head.getInt();
            firstByte = (long) HEAD_BYTES + length;
            long wordBytes = Files.size(file) - firstByte - TAIL_BYTES;
            if (length < 0 || wordBytes < 0 || wordBytes % Long.BYTES != 0) {
                throw new EOFException();
            }
            byte[] record = next(in, length).array();
            if (checksum(record) != head.getInt()) {
                throw damaged("its record does not match its checksum");
            }
            acquisition = AcquisitionBytes.read(record);
            in.skipNBytes(wordBytes);
            ByteBuffer tail = next(in, TAIL_BYTES);
            count = tail.getLong();
            checksum = tail.getLong();
            if (count != wordBytes / Long.BYTES) {
                throw new EOFException();
            }
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    /** Whether a name asks for this format. */
    public static boolean isName(Path file) {
        return ListFiles.name(file).toLowerCase(Locale.ROOT).endsWith(".events");
    }

    /** Refuses, before long work, a file that could not be written, or would replace an input or what holds no events. */
    public static void checkTarget(Path file, List<Path> inputs) {
        OutputFiles.checkFile(file, inputs);
        if (file.toFile().length() > 0 && !ListFiles.start(file).startsWith(MAGIC)) {
            throw new InputException("This file holds no events, and would be replaced. Choose another name.").in(file);
        }
    }

    /** Writes events with what is known of their acquisition, and counts them. */
    public static Census write(Scan acquisition, Events events, Path file) {
        Census[] census = new Census[1];
        OutputFiles.write(file, out -> {
            Output output = new Output(acquisition, out, file);
            census[0] = Census.of(
                    counter -> events.read((words, length) -> {
                        counter.accept(words, length);
                        output.accept(words, length);
                    }),
                    1);
            output.finish(census[0]);
        });
        return census[0];
    }

    /** All that reconstruction needs but the events, as a scan with no prompts. */
    public Scan acquisition() {
        return acquisition;
    }

    @Override
    public String format() {
        return "Merit's events";
    }

    @Override
    public List<Path> files() {
        return List.of(file);
    }

    @Override
    public Addresses addresses() {
        return Addresses.of(acquisition.scanner().layout());
    }

    @Override
    public long intervalMs() {
        return 1;
    }

    @Override
    public int wordBytes() {
        return Long.BYTES;
    }

    @Override
    public long expectedWords() {
        return count;
    }

    @Override
    public OptionalDouble activityMBq() {
        return OptionalDouble.of(acquisition.exposure().activityMBq());
    }

    @Override
    public void read(Sink sink) {
        ByteBuffer bytes = buffer(CHUNK_WORDS * Long.BYTES);
        long[] words = new long[CHUNK_WORDS];
        long addresses = addresses().count();
        CRC32 crc = new CRC32();
        try (InputStream in = InputFiles.open(file)) {
            in.skipNBytes(firstByte);
            for (long done = 0; done < count; done += CHUNK_WORDS) {
                int length = (int) Math.min(CHUNK_WORDS, count - done);
                if (in.readNBytes(bytes.array(), 0, length * Long.BYTES) < length * Long.BYTES) {
                    throw new EOFException();
                }
                crc.update(bytes.array(), 0, length * Long.BYTES);
                bytes.asLongBuffer().get(words, 0, length);
                for (int n = 0; n < length; n++) {
                    if (Words.isEvent(words[n]) && Words.value(words[n]) >= addresses) {
                        throw damaged("the address of word " + (done + n + 1) + " is out of range")
                                .in(file);
                    }
                }
                sink.accept(words, length);
            }
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
        if (crc.getValue() != checksum) {
            throw damaged("its events do not match their checksum").in(file);
        }
    }

    @Override
    public Census census(Progress progress, Consumer<String> warnings) {
        return Census.of(watched("Counting events", progress), intervalMs());
    }

    @Override
    public Writer thinned(double fraction, OutputStream out, Path target) {
        return new Output(Thinning.acquisition(acquisition, fraction), out, target);
    }

    private static ByteBuffer next(InputStream in, int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer buffer(int length) {
        return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    private static InputException damaged(String why) {
        return new InputException("The file is damaged: " + why + ". Copy or simulate it again.");
    }

    private static final class Output implements Writer {
        private final OutputStream out;
        private final Path file;
        private final CRC32 crc = new CRC32();
        private final ByteBuffer bytes = buffer(CHUNK_WORDS * Long.BYTES);

        Output(Scan acquisition, OutputStream out, Path file) {
            this.out = out;
            this.file = file;
            byte[] record = AcquisitionBytes.of(acquisition);
            bytes.put(MAGIC.getBytes(StandardCharsets.US_ASCII))
                    .putInt(VERSION)
                    .putInt(record.length)
                    .putInt(checksum(record));
            put(bytes.array(), HEAD_BYTES);
            put(record, record.length);
        }

        @Override
        public void accept(long[] words, int length) {
            for (int done = 0; done < length; done += CHUNK_WORDS) {
                int chunk = Math.min(CHUNK_WORDS, length - done);
                bytes.clear().asLongBuffer().put(words, done, chunk);
                crc.update(bytes.array(), 0, chunk * Long.BYTES);
                put(bytes.array(), chunk * Long.BYTES);
            }
        }

        @Override
        public void finish(Census written) {
            put(bytes.clear().putLong(written.words()).putLong(crc.getValue()).array(), TAIL_BYTES);
        }

        private void put(byte[] array, int length) {
            try {
                out.write(array, 0, length);
            } catch (IOException e) {
                throw FileFaults.writing(file, e);
            }
        }
    }
}
