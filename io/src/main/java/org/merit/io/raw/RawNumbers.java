package org.merit.io.raw;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Runs of numbers of one type and byte order, as streams. */
public record RawNumbers(NumberType type, ByteOrder order) {
    private static final int CHUNK = 1 << 15;

    /** The most numbers that are given room before the stream has shown that it holds them. */
    private static final int TRUSTED = 1 << 24;

    /**
     * Reads the next {@code count} numbers.
     *
     * @throws EOFException if the stream ends first
     * @throws org.merit.core.InputException if they cannot fit in memory
     */
    public float[] read(InputStream in, int count) throws IOException {
        Memory.requireFloats(count);
        float[] values = new float[Math.min(count, TRUSTED)];
        byte[] bytes = new byte[Math.min(count, CHUNK) * type.bytes()];
        for (int at = 0; at < count; at += CHUNK) {
            int numbers = Math.min(CHUNK, count - at);
            if (in.readNBytes(bytes, 0, numbers * type.bytes()) < numbers * type.bytes()) {
                throw new EOFException();
            }
            if (at == values.length) {
                values = Arrays.copyOf(values, (int) Math.min(count, 4L * at));
            }
            type.decode(ByteBuffer.wrap(bytes).order(order), values, at, numbers);
        }
        return values;
    }

    /** Writes values as little-endian float32. */
    public static void writeFloats(float[] values, OutputStream out) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(Math.min(values.length, CHUNK) * Float.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at < values.length; at += CHUNK) {
            int numbers = Math.min(CHUNK, values.length - at);
            buffer.asFloatBuffer().put(values, at, numbers);
            out.write(buffer.array(), 0, numbers * Float.BYTES);
        }
    }
}
