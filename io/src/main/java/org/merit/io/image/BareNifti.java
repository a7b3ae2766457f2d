package org.merit.io.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.io.raw.NumberType;

/** Little-endian NIfTI-1 files in memory, whose header holds the grid and nothing else, not even the unit. */
public final class BareNifti {
    private BareNifti() {}

    public static byte[] float32(Volume volume) {
        ByteBuffer out = start(volume.grid(), NumberType.FLOAT32);
        out.asFloatBuffer().put(volume.values());
        return out.array();
    }

    /** For whole values that fit. */
    public static byte[] int16(Volume volume) {
        ByteBuffer out = start(volume.grid(), NumberType.INT16);
        for (float value : volume.values()) {
            out.putShort((short) value);
        }
        return out.array();
    }

    private static ByteBuffer start(Grid grid, NumberType type) {
        byte[] header = NiftiHeader.encode(grid, 1, false, "", type);
        return ByteBuffer.allocate(Math.toIntExact(header.length + (long) type.bytes() * grid.voxels()))
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(header);
    }
}
