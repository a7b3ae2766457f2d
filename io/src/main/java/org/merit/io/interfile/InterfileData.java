package org.merit.io.interfile;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import org.merit.io.Archives;
import org.merit.io.FileFaults;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.io.raw.Gzip;
import org.merit.io.raw.RawNumbers;

/**
 * The numbers that a header describes, scaled, and read by position from any number of threads. A data file that is gzipped or in a zip is
 * unpacked into a temporary file, which goes when this is closed.
 */
public final class InterfileData implements AutoCloseable {
    private static final int CHUNK = 1 << 15;

    private final Path file;
    private final FileChannel channel;
    private final RawNumbers numbers;
    private final long offset;
    private final long count;
    private final float scale;

    private InterfileData(InterfileHeader header, long count) throws IOException {
        this.count = count;
        file = header.dataFile();
        numbers = header.numbers();
        offset = header.dataOffset();
        scale = (float) header.scale();
        if (!Files.isRegularFile(file)) {
            throw header.fault("Its data file " + file + " is missing. Put it there, or mend 'name of data file'.");
        }
        long needed = offset + count * numbers.type().bytes();
        boolean packed = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
        channel = packed || Archives.inside(file) ? unpacked(file, packed, needed + 1) : FileChannel.open(file);
        long size = channel.size();
        // Data that start at an offset lie inside some other file, which may go on after them.
        if (size < needed || (size > needed && offset == 0)) {
            channel.close();
            throw header.fault(
                    "Its data file " + file
                            + (size < needed
                                    ? " is cut off: it has " + size + " bytes, and the header's sizes need " + needed
                                            + ". Copy it again, or mend the sizes."
                                    : " is longer than the " + needed
                                            + " bytes that the header's sizes need. Check that they belong together, or mend the sizes."));
        }
    }

    /** Opens the data, having checked that the file holds {@code count} numbers. */
    public static InterfileData open(InterfileHeader header, long count) {
        try {
            return new InterfileData(header, count);
        } catch (IOException e) {
            throw FileFaults.reading(header.dataFile(), e);
        }
    }

    /** Reads {@code length} numbers, from number {@code first} on, into {@code values} from {@code start} on. */
    public void read(long first, float[] values, int start, int length) {
        int bytes = numbers.type().bytes();
        ByteBuffer buffer = ByteBuffer.allocate(Math.min(length, CHUNK) * bytes).order(numbers.order());
        for (int done = 0; done < length; done += CHUNK) {
            int chunk = Math.min(CHUNK, length - done);
            fill(buffer.clear().limit(chunk * bytes), offset + (first + done) * bytes);
            numbers.type().decode(buffer.flip(), values, start + done, chunk);
        }
        for (int n = start; scale != 1 && n < start + length; n++) {
            values[n] *= scale;
        }
    }

    /** All the numbers, of which there must be few enough for one array. */
    public float[] readAll() {
        float[] values = new float[Math.toIntExact(count)];
        read(0, values, 0, values.length);
        return values;
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    private void fill(ByteBuffer buffer, long position) {
        try {
            while (buffer.hasRemaining()) {
                if (channel.read(buffer, position + buffer.position()) < 0) {
                    throw new EOFException();
                }
            }
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    private static FileChannel unpacked(Path file, boolean packed, long mostBytes) throws IOException {
        OutputFiles.checkRoom(Path.of(System.getProperty("java.io.tmpdir")), mostBytes);
        FileChannel scratch = FileChannel.open(
                Files.createTempFile("merit-", ".raw"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        try (InputStream raw = InputFiles.open(file);
                InputStream in = packed ? Gzip.unpack(raw) : raw) {
            // FileChannel.transferFrom would keep a fault in the stream to itself.
            OutputStream out = Channels.newOutputStream(scratch);
            byte[] buffer = new byte[1 << 16];
            for (int length = in.read(buffer);
                    length >= 0 && scratch.position() < mostBytes;
                    length = in.read(buffer)) {
                out.write(buffer, 0, length);
            }
            return scratch;
        } catch (IOException e) {
            scratch.close();
            throw e;
        }
    }
}
