package org.merit.io.dicom;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.List;
import org.merit.core.InputException;
import org.merit.io.FileFaults;

/** The frames of one file. They may be decoded from several threads at once. */
public final class Pixels {
    static final int FLOATS = 0x7FE0_0008;
    static final int DOUBLES = 0x7FE0_0009;
    private static final int CHUNK = 1024;

    private final DicomFile file;
    private final PixelFormat format;
    private final ByteBuffer data;
    private final List<byte[]> compressed;

    Pixels(DicomFile file) {
        this(file, PixelFormat.of(file), new byte[1 << 16]);
    }

    /** May keep its bytes in {@code room}, so that a series of small files makes little garbage. */
    Pixels(DicomFile file, PixelFormat format, byte[] room) {
        this.file = file;
        this.format = format;
        if (file.syntax().isNative()) {
            data = file.pixelBytes((int) format.bytes(), room);
            if (data.limit() < format.bytes()) {
                throw FileFaults.reading(file.path(), new EOFException());
            }
            data.order(file.syntax().isBigEndian() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
            compressed = List.of();
        } else {
            data = ByteBuffer.allocate(0);
            compressed = Fragments.frames(file, format, room);
        }
    }

    public int frames() {
        return format.frames();
    }

    /** The stored values of a frame, counting from 0, row after row. */
    public float[] frame(int frame) {
        float[] values = new float[format.framePixels()];
        rescale(frame, 1, 0, values, 0);
        return values;
    }

    /** Writes stored x slope + intercept for each pixel of a frame, from {@code to[at]} on. */
    void rescale(int frame, double slope, double intercept, float[] to, int at) {
        if (compressed.isEmpty()) {
            convert(data, (long) frame * format.framePixels(), slope, intercept, to, at);
            return;
        }
        try {
            byte[] bytes = file.syntax().isRle()
                    ? RunLengths.decode(compressed.get(frame), format)
                    : JpegLossless.decode(compressed.get(frame), format);
            convert(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN), 0, slope, intercept, to, at);
        } catch (IOException e) {
            throw new InputException(
                    file.path() + ": the compressed pixels of frame " + (frame + 1)
                            + " are damaged or cut off. Copy or export the file again.",
                    e);
        }
    }

    private void convert(ByteBuffer from, long first, double slope, double intercept, float[] to, int at) {
        int count = format.framePixels();
        if (format.bits() == 16) {
            ShortBuffer all = from.asShortBuffer();
            short[] words = new short[CHUNK];
            for (int done = 0; done < count; done += CHUNK) {
                int length = Math.min(CHUNK, count - done);
                all.get((int) first + done, words, 0, length);
                convertWords(words, length, slope, intercept, to, at + done);
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            to[at + i] = (float) (stored(from, first + i) * slope + intercept);
        }
    }

    /** cli/jvm.options has this compiled at once: a JVM that has just started spends most of a load here. */
    private void convertWords(short[] words, int count, double slope, double intercept, float[] to, int at) {
        int left = 31 - format.highBit();
        int right = 32 - format.bitsStored();
        int mask = format.signed() ? -1 : -1 >>> right;
        for (int i = 0; i < count; i++) {
            to[at + i] = (float) ((((words[i] << left) >> right) & mask) * slope + intercept);
        }
    }

    private double stored(ByteBuffer from, long pixel) {
        if (format.real()) {
            return format.bits() == 32 ? from.getFloat(4 * (int) pixel) : from.getDouble(8 * (int) pixel);
        }
        if (format.bits() == 1) {
            return (from.get((int) (pixel >> 3)) >> (pixel & 7)) & 1;
        }
        long bits = format.bits() == 8 ? from.get((int) pixel) : from.getInt(4 * (int) pixel);
        long top = bits << (63 - format.highBit());
        return (double) (format.signed() ? top >> (64 - format.bitsStored()) : top >>> (64 - format.bitsStored()));
    }
}
