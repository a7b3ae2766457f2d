package org.merit.io.dicom;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** DICOM's run-length code (PS3.5, annex G): one PackBits segment for each byte of a pixel, highest byte first. */
final class RunLengths {
    private static final int HEADER_BYTES = 64;

    private RunLengths() {}

    /** A frame's pixels, little-endian. */
    static byte[] decode(byte[] frame, PixelFormat format) throws IOException {
        int width = Math.max(1, format.bits() / 8);
        ByteBuffer header = ByteBuffer.wrap(frame).order(ByteOrder.LITTLE_ENDIAN);
        if (frame.length < HEADER_BYTES || header.getInt(0) != width) {
            throw new IOException("Expected " + width + " segments");
        }
        byte[] pixels = new byte[(format.framePixels() * format.bits() + 7) / 8];
        for (int segment = 0; segment < width; segment++) {
            int start = header.getInt(4 + 4 * segment);
            int end = segment + 1 < width ? header.getInt(8 + 4 * segment) : frame.length;
            if (start < HEADER_BYTES || end > frame.length) {
                throw new EOFException();
            }
            unpack(frame, start, end, pixels, width - 1 - segment, width);
        }
        return pixels;
    }

    private static void unpack(byte[] from, int start, int end, byte[] to, int first, int stride) throws IOException {
        int in = start;
        int out = first;
        while (out < to.length) {
            if (in >= end - 1 || end < 0) {
                throw new EOFException();
            }
            int code = from[in++];
            if (code >= 0) {
                if (in + code >= end) {
                    throw new EOFException();
                }
                for (int i = 0; i <= code && out < to.length; i++, out += stride) {
                    to[out] = from[in++];
                }
            } else if (code != -128) {
                for (int i = 0; i <= -code && out < to.length; i++, out += stride) {
                    to[out] = from[in];
                }
                in++;
            }
        }
    }
}
