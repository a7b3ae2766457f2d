package org.merit.io.image;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.io.InputFiles;
import org.merit.io.raw.Gzip;
import org.merit.io.raw.NumberType;
import org.merit.io.raw.RawNumbers;

/** Reads ITK's MetaImage, with its voxels attached ({@code .mha}) or in a file beside it ({@code .mhd}). */
final class MetaImage {
    private static final String DATA_FILE = "ElementDataFile";

    private MetaImage() {}

    static StoredImage read(Path file, Consumer<String> warnings) throws IOException {
        try (InputStream in = new BufferedInputStream(InputFiles.open(file))) {
            TextHeader header = header(in);
            if (isAttached(header)) {
                return voxels(header, file, in, header.bytes(), warnings);
            }
            Path dataFile = header.dataFile(DATA_FILE, file);
            try (InputStream data = new BufferedInputStream(InputFiles.open(dataFile))) {
                return voxels(header, dataFile, data, 0, warnings);
            }
        }
    }

    static List<Path> parts(Path file) throws IOException {
        try (InputStream in = new BufferedInputStream(InputFiles.open(file))) {
            TextHeader header = header(in);
            return isAttached(header) ? List.of(file) : List.of(file, header.dataFile(DATA_FILE, file));
        }
    }

    private static TextHeader header(InputStream in) throws IOException {
        return new TextHeader(in, "=", line -> line.regionMatches(true, 0, DATA_FILE, 0, DATA_FILE.length()));
    }

    private static boolean isAttached(TextHeader header) {
        return header.string(DATA_FILE).equalsIgnoreCase("LOCAL");
    }

    private static StoredImage voxels(TextHeader header, Path file, InputStream in, int read, Consumer<String> warnings)
            throws IOException {
        if (header.integer("ElementNumberOfChannels", 1, Integer.MAX_VALUE, 1) > 1) {
            throw new InputException("Its voxels are colours or vectors. Save it with one number in each.");
        }
        if (!flag(header, "BinaryData", true)) {
            throw new InputException("Its voxels are written as text. Save them as binary data.");
        }
        int dimensions = header.integers("NDims", 1, 2, 4)[0];
        int[] sizes = header.integers("DimSize", dimensions, 1, Grid.MAX_VOXELS);
        Grid grid = grid(header, sizes, warnings);
        int frames = dimensions == 4 ? sizes[3] : 1;
        StoredImage.requireRoom(grid, frames);
        RawNumbers numbers = numbers(header);
        boolean packed = flag(header, "CompressedData", false);
        long skip = header.integer("HeaderSize", packed ? 0 : -1, Integer.MAX_VALUE, 0);
        // HeaderSize counts from the start of the file, and not from the end of an attached header.
        in.skipNBytes(
                skip < 0
                        ? TextHeader.skipToTail(
                                file,
                                read,
                                (long) grid.voxels() * frames * numbers.type().bytes())
                        : Math.max(0, skip - read));
        try (InputStream data = !packed ? in : Gzip.isNext(in) ? Gzip.unpack(in) : new InflaterInputStream(in)) {
            return new StoredImage(
                    StoredImage.readFrames(data, 0, numbers, grid, frames, Unit.UNKNOWN),
                    StoredImage.Geometry.POSITION);
        }
    }

    private static Grid grid(TextHeader header, int[] sizes, Consumer<String> warnings) {
        int n = sizes.length;
        String spacing = header.spelling("ElementSpacing", "ElementSize");
        String matrix = header.spelling("TransformMatrix", "Rotation", "Orientation");
        String offset = header.spelling("Offset", "Position", "Origin");
        if (!header.has(spacing)) {
            warnings.accept("The file has no voxel size. Lengths and volumes count a voxel as 1 mm.");
        }
        if (!header.has(matrix)) {
            warnings.accept(
                    "The file has no TransformMatrix, so its axes are taken to run to the left, the back and the head.");
        }
        List<Vec3> steps = IntStream.range(0, Math.min(n, 3))
                .mapToObj(axis -> (header.has(matrix)
                                ? Axes.vector(header.numbers(matrix, n * n), axis * n, n)
                                : Axes.along(axis, 1))
                        .times(header.has(spacing) ? header.numbers(spacing, n)[axis] : 1))
                .toList();
        return Axes.grid(sizes, steps, header.has(offset) ? Axes.vector(header.numbers(offset, n), 0, n) : Vec3.ZERO);
    }

    private static RawNumbers numbers(TextHeader header) {
        NumberType type = switch (header.string("ElementType").toUpperCase(Locale.ROOT)) {
            case "MET_CHAR" -> NumberType.INT8;
            case "MET_UCHAR" -> NumberType.UINT8;
            case "MET_SHORT" -> NumberType.INT16;
            case "MET_USHORT" -> NumberType.UINT16;
            case "MET_INT", "MET_LONG" -> NumberType.INT32;
            case "MET_UINT", "MET_ULONG" -> NumberType.UINT32;
            case "MET_LONG_LONG" -> NumberType.INT64;
            case "MET_ULONG_LONG" -> NumberType.UINT64;
            case "MET_FLOAT" -> NumberType.FLOAT32;
            case "MET_DOUBLE" -> NumberType.FLOAT64;
            default -> throw header.fault("ElementType", "a type of number, such as MET_FLOAT");
        };
        boolean big = flag(header, header.spelling("BinaryDataByteOrderMSB", "ElementByteOrderMSB"), false);
        return new RawNumbers(type, big ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    }

    private static boolean flag(TextHeader header, String key, boolean fallback) {
        return switch (header.word(key, String.valueOf(fallback))) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw header.fault(key, "True or False");
        };
    }
}
