package org.merit.io.dicom;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.merit.core.InputException;

/** The bytes of a stream, read only as far as they are asked for. Memory follows the real data, not claimed lengths. */
final class Source {
    /** The most bytes of one file that are held: a third of the heap, and under 2 GiB. */
    static final int MAX_BYTES =
            (int) Math.min(Integer.MAX_VALUE - 16, Runtime.getRuntime().maxMemory() / 3);

    private final InputStream in;
    private final int limit;
    private byte[] bytes;
    private int size;

    /** Reads into {@code room} until that is full. */
    Source(InputStream in, byte[] room, int limit) {
        this.in = in;
        this.limit = limit;
        this.bytes = room;
    }

    /** Bytes that are all in memory already. */
    Source(byte[] bytes) {
        this.in = InputStream.nullInputStream();
        this.limit = Integer.MAX_VALUE;
        this.bytes = bytes;
        this.size = bytes.length;
    }

    /** The array that holds what has been read. A later {@link #has} may replace it. */
    byte[] bytes() {
        return bytes;
    }

    int size() {
        return size;
    }

    /** Whether there are at least {@code count} bytes. */
    boolean has(long count) throws IOException {
        return count <= size || fill(count);
    }

    void require(long count) throws IOException {
        if (count > size && !fill(count)) {
            throw new EOFException();
        }
    }

    private boolean fill(long count) throws IOException {
        if (count > limit) {
            throw new InputException("an attribute ends " + (count >> 20) + " MiB into the file, past the limit of "
                    + (limit >> 20) + " MiB. The file is probably damaged: export it again.");
        }
        while (size < count) {
            if (size == bytes.length) {
                bytes = resized(bytes, (int) Math.min(limit, 2L * size + 8));
            }
            int read = in.read(bytes, size, bytes.length - size);
            if (read < 0) {
                return false;
            }
            size += read;
        }
        return true;
    }

    static byte[] resized(byte[] bytes, int length) {
        try {
            return Arrays.copyOf(bytes, length);
        } catch (OutOfMemoryError e) {
            // Several threads may each hold a file that is within the limit.
            throw new InputException("the file does not fit in memory. Give Java more with -Xmx.", e);
        }
    }
}
