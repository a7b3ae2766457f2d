package org.merit.reader.reading;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.merit.core.image.Vec3;

/** The box around the voxel centres of an image as readers get it, in the display frame. */
record Extent(Vec3 centreMm, Vec3 halfMm) {
    private static final int HEADER_BYTES = 348;
    private static final int SIZES = 42;
    private static final int ROWS = 280;

    /** Reads the header alone, which is always little-endian NIfTI-1 with an sform. */
    static Extent of(Path image) {
        ByteBuffer header;
        try (InputStream in = Files.newInputStream(image)) {
            header = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        double[] centre = new double[3];
        double[] half = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            int row = ROWS + 4 * Float.BYTES * axis;
            centre[axis] = header.getFloat(row + 3 * Float.BYTES);
            for (int index = 0; index < 3; index++) {
                double reach = header.getFloat(row + index * Float.BYTES)
                        * (header.getShort(SIZES + index * Short.BYTES) - 1)
                        / 2.0;
                centre[axis] += reach;
                half[axis] += Math.abs(reach);
            }
        }
        return new Extent(new Vec3(-centre[0], -centre[1], centre[2]), new Vec3(half[0], half[1], half[2]));
    }

    /** False also for a point that is not finite. */
    boolean holds(Vec3 pointMm, double marginMm) {
        Vec3 offset = pointMm.minus(centreMm);
        return IntStream.range(0, 3).allMatch(axis -> Math.abs(offset.get(axis)) <= halfMm.get(axis) + marginMm);
    }
}
