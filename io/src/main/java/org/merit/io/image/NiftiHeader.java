package org.merit.io.image;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.io.raw.NumberType;
import org.merit.io.raw.RawNumbers;

/**
 * The fields of a NIfTI-1 or NIfTI-2 header. The two differ only in where each field lies and how wide it is, so
 * each accessor names both offsets.
 */
final class NiftiHeader {
    static final int SIZE_1 = 348;
    static final int SIZE_2 = 540;
    private static final int INTENT_LABEL = 1002;

    private final ByteBuffer bytes;
    private final boolean wide;

    private NiftiHeader(ByteBuffer bytes) {
        this.bytes = bytes;
        this.wide = bytes.capacity() == SIZE_2;
    }

    static NiftiHeader read(InputStream in) throws IOException {
        byte[] start = in.readNBytes(Integer.BYTES);
        if (start.length < Integer.BYTES) {
            throw new EOFException();
        }
        for (ByteOrder order : List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN)) {
            int size = ByteBuffer.wrap(start).order(order).getInt();
            if (size == SIZE_1 || size == SIZE_2) {
                byte[] all = Arrays.copyOf(start, size);
                if (in.readNBytes(all, start.length, size - start.length) < size - start.length) {
                    throw new EOFException();
                }
                return new NiftiHeader(ByteBuffer.wrap(all).order(order)).checked();
            }
        }
        throw new InputException(
                "This is not a NIfTI file. Check that its name fits its format, or convert it to NIfTI.");
    }

    int size() {
        return bytes.capacity();
    }

    /** Whether the voxels follow in the same file, and not in an {@code .img} beside it. */
    boolean single() {
        return text(344, 4, 4).charAt(1) == '+';
    }

    long dataOffset() {
        long offset = wide ? bytes.getLong(168) : (long) bytes.getFloat(108);
        return Math.max(offset, single() ? size() + 4 : 0);
    }

    /** The number of voxels along axis 0 to 6, which is 1 for axes that the image does not have. */
    int dimension(int axis) {
        long size = axis < dim(0) ? dim(axis + 1) : 1;
        if (size < 1 || size > Grid.MAX_VOXELS) {
            throw new InputException("The header is damaged: axis " + (axis + 1) + " has " + size + " voxels.");
        }
        return (int) size;
    }

    /** ITK puts the volumes of a list on the fifth axis, and other programs on the fourth. */
    int frames() {
        return Math.max(dimension(3), dimension(4));
    }

    double pixdim(int index) {
        return real(76, 104, index);
    }

    /** Millimetres in the header's unit of length. No unit means millimetres. */
    double mmPerUnit() {
        return switch ((wide ? bytes.getInt(500) : bytes.get(123)) & 7) {
            case 1 -> 1000;
            case 3 -> 0.001;
            default -> 1;
        };
    }

    boolean hasQform() {
        return (wide ? bytes.getInt(344) : bytes.getShort(252)) > 0;
    }

    boolean hasSform() {
        return (wide ? bytes.getInt(348) : bytes.getShort(254)) > 0;
    }

    /** Entries 0 to 2 are the quaternion's b, c and d; 3 to 5 are the offset. */
    double qform(int index) {
        return real(256, 352, index);
    }

    Vec3 sformColumn(int column) {
        return new Vec3(real(280, 400, column), real(280, 400, 4 + column), real(280, 400, 8 + column));
    }

    double slope() {
        return real(112, 176, 0);
    }

    double intercept() {
        return real(112, 176, 1);
    }

    Unit unit() {
        return UnitNote.find(text(148, 240, 80));
    }

    RawNumbers numbers() {
        int code = bytes.getShort(wide ? 12 : 70);
        NumberType type = switch (code) {
            case 2 -> NumberType.UINT8;
            case 4 -> NumberType.INT16;
            case 8 -> NumberType.INT32;
            case 16 -> NumberType.FLOAT32;
            case 64 -> NumberType.FLOAT64;
            case 256 -> NumberType.INT8;
            case 512 -> NumberType.UINT16;
            case 768 -> NumberType.UINT32;
            case 1024 -> NumberType.INT64;
            case 1280 -> NumberType.UINT64;
            default ->
                throw new InputException(
                        "Its voxels (NIfTI data type " + code + ") are not plain numbers. Save it as float32.");
        };
        return new RawNumbers(type, bytes.order());
    }

    /** A little-endian NIfTI-1 header for a single file of float32, or of unsigned bytes, with no extensions. */
    static byte[] encode(Grid grid, int frames, Unit unit, boolean asBytes) {
        return encode(
                grid, frames, unit == Unit.LABEL, UnitNote.of(unit), asBytes ? NumberType.UINT8 : NumberType.FLOAT32);
    }

    /** The same for float32, int16 or unsigned bytes, with any description. */
    static byte[] encode(Grid grid, int frames, boolean labels, String description, NumberType type) {
        int code = switch (type) {
            case UINT8 -> 2;
            case INT16 -> 4;
            case FLOAT32 -> 16;
            default -> throw new IllegalArgumentException("Not written: " + type);
        };
        ByteBuffer out = ByteBuffer.allocate(SIZE_1 + 4).order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(0, SIZE_1).putShort(40, (short) (frames > 1 ? 4 : 3));
        for (int axis = 0; axis < 7; axis++) {
            int size = axis < 3 ? grid.size(axis) : axis == 3 ? frames : 1;
            Require.between("The size of a NIfTI-1 image along an axis", size, 1, Short.MAX_VALUE);
            out.putShort(42 + 2 * axis, (short) size)
                    .putFloat(80 + 4 * axis, axis < 3 ? (float) grid.spacingMm(axis) : 1);
        }
        out.putShort(68, (short) (labels ? INTENT_LABEL : 0));
        out.putShort(70, (short) code).putShort(72, (short) (Byte.SIZE * type.bytes()));
        out.putFloat(108, SIZE_1 + 4).putFloat(112, 1).put(123, (byte) 2);
        out.put(148, description.getBytes(StandardCharsets.US_ASCII));
        out.putShort(252, (short) 1).putShort(254, (short) 1);
        double[] quaternion = NiftiGeometry.quaternion(grid);
        out.putFloat(76, (float) NiftiGeometry.handedness(grid));
        for (int row = 0; row < 3; row++) {
            out.putFloat(256 + 4 * row, (float) quaternion[row + 1]);
            out.putFloat(
                    268 + 4 * row, (float) NiftiGeometry.flip(grid.origin()).get(row));
            for (int column = 0; column < 4; column++) {
                Vec3 entries = NiftiGeometry.flip(column < 3 ? grid.step(column) : grid.origin());
                out.putFloat(280 + 16 * row + 4 * column, (float) entries.get(row));
            }
        }
        return out.put(344, "n+1".getBytes(StandardCharsets.US_ASCII)).array();
    }

    private NiftiHeader checked() {
        if (!text(344, 4, 4).matches(wide ? "n[+i]2" : "n[+i]1")) {
            throw new InputException(
                    "This is not NIfTI; it may be Analyze 7.5, which does not tell left from right. Convert it to NIfTI.");
        }
        if (dim(0) < 1 || dim(0) > 7) {
            throw new InputException("The header is damaged: it gives " + dim(0) + " dimensions.");
        }
        if (dimension(5) > 1 || dimension(6) > 1 || (dimension(3) > 1 && dimension(4) > 1)) {
            throw new InputException("This image has " + dim(0) + " dimensions. Save the part you want as 3D or 4D.");
        }
        return this;
    }

    private long dim(int index) {
        return wide ? bytes.getLong(16 + 8 * index) : bytes.getShort(40 + 2 * index);
    }

    private double real(int offset1, int offset2, int index) {
        return wide ? bytes.getDouble(offset2 + 8 * index) : bytes.getFloat(offset1 + 4 * index);
    }

    private String text(int offset1, int offset2, int length) {
        return new String(bytes.array(), wide ? offset2 : offset1, length, StandardCharsets.ISO_8859_1)
                .split("\0", 2)[0];
    }
}
