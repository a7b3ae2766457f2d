package org.merit.report.figure;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.merit.core.result.Raster;

/** Encodes a raster as an 8-bit grey PNG. ImageIO would load the AWT, which takes longer than the whole report. */
final class GreyPng {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final byte[] EIGHT_BIT_GREY = {8, 0, 0, 0, 0};

    private GreyPng() {}

    /** A data address for the raster in inverse grey: {@code low} and undefined values are white, {@code high} black. */
    static String dataUri(Raster raster, double low, double high) {
        // Each row starts with its filter, which is 0 for none.
        int stride = raster.width() + 1;
        byte[] rows = new byte[stride * raster.height()];
        for (int row = 0; row < raster.height(); row++) {
            for (int column = 0; column < raster.width(); column++) {
                double share = Math.max(0, Math.min(1, (raster.get(column, row) - low) / (high - low)));
                rows[row * stride + 1 + column] = (byte) (255 - Math.round(255 * share));
            }
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.writeBytes(ByteBuffer.allocate(8).putLong(SIGNATURE).array());
        png.writeBytes(chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(raster.width())
                        .putInt(raster.height())
                        .put(EIGHT_BIT_GREY)
                        .array()));
        png.writeBytes(chunk("IDAT", deflated(rows)));
        png.writeBytes(chunk("IEND", new byte[0]));
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray());
    }

    private static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12);
        chunk.putInt(data.length).put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), 4, data.length + 4);
        return chunk.putInt((int) checksum.getValue()).array();
    }

    private static byte[] deflated(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }
}
