package org.merit.io.raw;

import java.nio.ByteBuffer;

/** How one number is stored. */
public enum NumberType {
    INT8(1),
    UINT8(1),
    INT16(2),
    UINT16(2),
    INT32(4),
    UINT32(4),
    INT64(8),
    UINT64(8),
    FLOAT32(4),
    FLOAT64(8);

    private final int bytes;

    NumberType(int bytes) {
        this.bytes = bytes;
    }

    public int bytes() {
        return bytes;
    }

    /** Takes {@code count} numbers from a buffer, in its byte order, into {@code values} from {@code start} on. */
    public void decode(ByteBuffer buffer, float[] values, int start, int count) {
        if (this == FLOAT32) {
            buffer.asFloatBuffer().get(values, start, count);
            buffer.position(buffer.position() + count * bytes);
            return;
        }
        if (this == UINT8) {
            // Masks are stored so, and a loop without the switch is several times faster.
            int from = buffer.position();
            for (int i = 0; i < count; i++) {
                values[start + i] = Byte.toUnsignedInt(buffer.get(from + i));
            }
            buffer.position(from + count);
            return;
        }
        for (int i = start; i < start + count; i++) {
            values[i] = next(buffer);
        }
    }

    private float next(ByteBuffer buffer) {
        return switch (this) {
            case INT8 -> buffer.get();
            case UINT8 -> Byte.toUnsignedInt(buffer.get());
            case INT16 -> buffer.getShort();
            case UINT16 -> Short.toUnsignedInt(buffer.getShort());
            case INT32 -> (float) buffer.getInt();
            case UINT32 -> (float) Integer.toUnsignedLong(buffer.getInt());
            case INT64 -> (float) buffer.getLong();
            case UINT64 -> unsigned(buffer.getLong());
            case FLOAT32 -> buffer.getFloat();
            case FLOAT64 -> (float) buffer.getDouble();
        };
    }

    private static float unsigned(long bits) {
        return bits >= 0 ? (float) bits : 2f * (float) (bits >>> 1);
    }
}
