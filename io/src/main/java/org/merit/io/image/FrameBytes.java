package org.merit.io.image;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.io.raw.RawNumbers;

/** Frames as they are written: labels from 0 to 255 as bytes, and everything else as little-endian float32. */
final class FrameBytes {
    private final List<Volume> frames;
    private final boolean asBytes;

    FrameBytes(List<Volume> frames) {
        this.frames = frames;
        asBytes = frames.stream().allMatch(FrameBytes::fitsBytes);
    }

    boolean asBytes() {
        return asBytes;
    }

    void writeTo(OutputStream out) throws IOException {
        for (Volume frame : frames) {
            float[] values = frame.values();
            if (asBytes) {
                byte[] bytes = new byte[values.length];
                for (int i = 0; i < bytes.length; i++) {
                    bytes[i] = (byte) values[i];
                }
                out.write(bytes);
            } else {
                RawNumbers.writeFloats(values, out);
            }
        }
    }

    private static boolean fitsBytes(Volume frame) {
        float[] values = frame.values();
        return frame.unit() == Unit.LABEL
                && IntStream.range(0, values.length).allMatch(i -> Byte.toUnsignedInt((byte) values[i]) == values[i]);
    }
}
