package org.merit.reader.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;

/** NIfTI-1 files in memory, with no description. */
final class NiftiBytes {
    private static final int DATA_TYPE = 70;
    private static final int BITS = 72;
    private static final int DESCRIPTION = 148;
    private static final int VOXELS = 352;

    private NiftiBytes() {}

    static byte[] float32(Volume volume) {
        try {
            Path file = Files.createTempFile("merit-", ".nii");
            try {
                ImageFiles.write(volume, file);
                byte[] bytes = Files.readAllBytes(file);
                Arrays.fill(bytes, DESCRIPTION, DESCRIPTION + 80, (byte) 0);
                return bytes;
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For whole values that fit. */
    static byte[] int16(Volume volume) {
        ByteBuffer out = ByteBuffer.allocate(VOXELS + Short.BYTES * volume.values().length)
                .order(ByteOrder.LITTLE_ENDIAN);
        out.put(float32(volume), 0, VOXELS).putShort(DATA_TYPE, (short) 4).putShort(BITS, (short) Short.SIZE);
        for (float value : volume.values()) {
            out.putShort((short) value);
        }
        return out.array();
    }
}
