package org.merit.io.raw;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/** Gzip streams. */
public final class Gzip {
    private static final int BUFFER = 1 << 16;

    private Gzip() {}

    /** Unpacks a stream if it is gzip. That goes by content, because browsers unpack files without renaming them. */
    public static InputStream unpackIfPacked(InputStream raw) throws IOException {
        InputStream in = new BufferedInputStream(raw);
        return isNext(in) ? unpack(in) : in;
    }

    /** Whether gzip data come next in a stream that can be marked. */
    public static boolean isNext(InputStream in) throws IOException {
        in.mark(2);
        boolean packed = (in.read() | in.read() << 8) == GZIPInputStream.GZIP_MAGIC;
        in.reset();
        return packed;
    }

    public static InputStream unpack(InputStream in) throws IOException {
        return new Unpacking(in);
    }

    /** Packs at the fastest level: higher ones take several times as long and hardly shrink noisy images further. */
    public static OutputStream pack(OutputStream out) throws IOException {
        return new Packing(out);
    }

    private static final class Packing extends GZIPOutputStream {
        Packing(OutputStream out) throws IOException {
            super(out, BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }

    /** The JDK's reader calls itself for each empty member, so that a long run of them would overflow the stack. */
    private static final class Unpacking extends GZIPInputStream {
        private int depth;

        Unpacking(InputStream in) throws IOException {
            super(in, BUFFER);
        }

        @Override
        public int read(byte[] bytes, int start, int length) throws IOException {
            if (++depth > 100) {
                throw new ZipException("over 100 empty parts in a row");
            }
            int count = super.read(bytes, start, length);
            depth--;
            return count;
        }
    }
}
