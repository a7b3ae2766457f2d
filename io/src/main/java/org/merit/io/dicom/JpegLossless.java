package org.merit.io.dicom;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes JPEG Lossless (process 14) with the TwelveMonkeys reader. */
final class JpegLossless {
    private static final int LOSSLESS_FRAME = 0xFFC3;
    private static final short END_OF_IMAGE = (short) 0xFFD9;

    private JpegLossless() {}

    /** A frame's pixels, little-endian. */
    static byte[] decode(byte[] frame, PixelFormat format) throws IOException {
        check(ByteBuffer.wrap(frame), format);
        int[] samples = samples(frame, format);
        int width = format.bits() / 8;
        byte[] pixels = new byte[samples.length * width];
        for (int i = 0; i < samples.length; i++) {
            for (int b = 0; b < width; b++) {
                pixels[i * width + b] = (byte) (samples[i] >> (8 * b));
            }
        }
        return pixels;
    }

    private static int[] samples(byte[] frame, PixelFormat format) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("jpeg").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(frame))) {
            reader.setInput(in);
            return reader.readRaster(0, null).getSamples(0, 0, format.columns(), format.rows(), 0, (int[]) null);
        } catch (RuntimeException e) {
            // The library answers damaged tables with index faults.
            throw new IOException(e);
        } finally {
            reader.dispose();
        }
    }

    /** The library trusts the frame's own size and pads a frame that is cut off, so both are checked first. */
    private static void check(ByteBuffer frame, PixelFormat format) throws IOException {
        int end = frame.limit();
        while (end > 2 && frame.getShort(end - 2) != END_OF_IMAGE && frame.limit() - end < 8) {
            end--;
        }
        int frameHeaders = 0;
        boolean fits = format.bits() >= 8 && format.bits() <= 16 && end > 2 && frame.getShort(end - 2) == END_OF_IMAGE;
        for (int at = 2; fits && at + 10 <= end && frame.getChar(at) != 0xFFDA; at += 2 + frame.getChar(at + 2)) {
            fits = frame.get(at) == -1;
            if (frame.getChar(at) == LOSSLESS_FRAME) {
                frameHeaders++;
                fits = frame.getChar(at + 5) == format.rows()
                        && frame.getChar(at + 7) == format.columns()
                        && frame.get(at + 9) == 1;
            }
        }
        // Every pixel takes at least one bit.
        if (!fits || frameHeaders != 1 || 8L * end < format.framePixels()) {
            throw new IOException("Not a whole lossless frame of the stated size");
        }
    }
}
