package org.merit.io.listmode;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.io.FileFaults;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.io.raw.Gzip;
import org.merit.pet.events.Addresses;
import org.merit.pet.events.Census;
import org.merit.pet.events.Words;

/**
 * Siemens' 32-bit PETLINK: little-endian words whose top bits are 01 for a prompt and 00 for a delayed, above a 30-bit
 * address, and 100 for a time mark, above its milliseconds. Any other word is a tag, which is kept as it is.
 */
public final class PetlinkFile implements ListFile {
    private static final int CHUNK_WORDS = 1 << 14;
    private static final int ADDRESS_BITS = 30;
    private static final int ADDRESS_MASK = (1 << ADDRESS_BITS) - 1;
    private static final int TIME_BITS = 29;
    private static final int TIME_TAG = 0b100;

    private final PetlinkHeader header;
    private final Path data;
    private final boolean packed;
    private final int addresses;

    /** Without {@code data}, the file is the one that the header names. */
    PetlinkFile(PetlinkHeader header, @Nullable Path data) {
        this.header = header;
        addresses = (int) header.addresses().count();
        this.data = data == null ? PetlinkHeader.dataFile(header.interfile()) : data;
        if (!Files.isRegularFile(this.data)) {
            throw header.interfile()
                    .fault("Its data file " + this.data + " is missing. Put it there, or mend 'name of data file'.");
        }
        // An event can begin with gzip's own two bytes, so the name must say so too.
        packed = ListFiles.name(this.data).matches("(?i).*\\.gz");
        if (!packed && plainBytes() % Integer.BYTES != 0) {
            throw midWord();
        }
    }

    public PetlinkHeader header() {
        return header;
    }

    @Override
    public String format() {
        return "32-bit PETLINK";
    }

    @Override
    public List<Path> files() {
        return List.of(header.interfile().file(), data);
    }

    @Override
    public Addresses addresses() {
        return header.addresses();
    }

    @Override
    public long intervalMs() {
        return header.intervalMs();
    }

    @Override
    public int wordBytes() {
        return Integer.BYTES;
    }

    @Override
    public long expectedWords() {
        return packed ? header.words() : plainBytes() / Integer.BYTES;
    }

    @Override
    public OptionalDouble activityMBq() {
        return header.activityMBq();
    }

    @Override
    public void read(Sink sink) {
        ByteBuffer bytes = ByteBuffer.allocate(CHUNK_WORDS * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        int[] raw = new int[CHUNK_WORDS];
        long[] words = new long[CHUNK_WORDS];
        try (InputStream stored = InputFiles.open(data);
                InputStream in = packed ? Gzip.unpackIfPacked(stored) : stored) {
            in.skipNBytes(header.interfile().dataOffset());
            for (long done = 0; ; done += CHUNK_WORDS) {
                int size = in.readNBytes(bytes.array(), 0, bytes.capacity());
                if (size % Integer.BYTES != 0) {
                    throw midWord();
                }
                int length = size / Integer.BYTES;
                bytes.asIntBuffer().get(raw, 0, length);
                decode(raw, length, words, done);
                sink.accept(words, length);
                if (length < CHUNK_WORDS) {
                    return;
                }
            }
        } catch (IOException e) {
            throw FileFaults.reading(data, e);
        }
    }

    @Override
    public Census census(Progress progress, Consumer<String> warnings) {
        Census census = Census.of(watched("Counting events", progress), intervalMs());
        if (census.words() == 0) {
            throw new InputException("The file is empty. Copy or export it again.").in(data);
        }
        if (header.words() > 0 && census.words() != header.words()) {
            warnings.accept(data + " is " + (census.words() < header.words() ? "shorter" : "longer")
                    + " than its header says: it has " + census.words() + " words, not " + header.words() + "."
                    + (census.timeMarks() == 0
                            ? ""
                            : " Its duration, " + Numbers.plain(census.durationS()) + " s, comes from its time marks"
                                    + (header.durationS() > 0
                                            ? "; the header gives " + Numbers.plain(header.durationS()) + " s."
                                            : ".")));
        }
        if (census.timeMarks() == 0) {
            warnings.accept(data + " has no time marks, so its duration is unknown.");
        }
        if (census.resets() > 0) {
            warnings.accept(data + ": time marks that run backwards: " + census.resets()
                    + ". Each was taken to follow the one before it.");
        }
        return census;
    }

    @Override
    public Writer thinned(double fraction, OutputStream out, Path file) {
        return new Writer() {
            private ByteBuffer bytes = ByteBuffer.allocate(0);

            @Override
            public void accept(long[] words, int length) {
                if (bytes.capacity() < length * Integer.BYTES) {
                    bytes = ByteBuffer.allocate(length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
                }
                for (int n = 0; n < length; n++) {
                    bytes.putInt(n * Integer.BYTES, encode(words[n]));
                }
                try {
                    out.write(bytes.array(), 0, length * Integer.BYTES);
                } catch (IOException e) {
                    throw FileFaults.writing(file, e);
                }
            }

            @Override
            public void finish(Census written) {
                OutputFiles.writeText(
                        ListFiles.ownHeader(file), header.thinned(ListFiles.name(file), fraction, written));
            }
        };
    }

    private void decode(int[] raw, int length, long[] words, long done) {
        for (int n = 0; n < length; n++) {
            int word = raw[n];
            if (word >= 0) {
                if ((word & ADDRESS_MASK) >= addresses) {
                    throw new InputException("Word " + (done + n + 1) + " has the bin address " + (word & ADDRESS_MASK)
                                    + ", which is out of range: the header's "
                                    + addresses().describe() + " make "
                                    + addresses
                                    + ". Check that the header belongs to it, and that it is 32-bit PETLINK.")
                            .in(data);
                }
                words[n] = Words.of(word >>> ADDRESS_BITS, word & ADDRESS_MASK);
            } else if (word >>> TIME_BITS == TIME_TAG) {
                words[n] = Words.of(Words.TIME_MARK, word & ((1 << TIME_BITS) - 1));
            } else {
                words[n] = Words.of(Words.OTHER_TAG, Integer.toUnsignedLong(word));
            }
        }
    }

    /** A word's kind is PETLINK's top two bits; another tag's value holds its own. */
    private static int encode(long word) {
        int kind = Words.kind(word);
        return (int) word | (kind == Words.OTHER_TAG ? 0 : kind << ADDRESS_BITS);
    }

    private long plainBytes() {
        return data.toFile().length() - header.interfile().dataOffset();
    }

    private InputException midWord() {
        return new InputException("The file ends in the middle of a 32-bit word, so it is cut off. Copy it again.")
                .in(data);
    }
}
