package org.merit.io.image;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.io.raw.Gzip;
import org.merit.io.raw.NumberType;
import org.merit.io.raw.RawNumbers;

/** Reads NRRD, with its voxels attached or in a file beside it, and writes it attached. */
final class Nrrd {
    private static final String DATA_FILE = "data file";

    private Nrrd() {}

    static StoredImage read(Path file, Consumer<String> warnings) throws IOException {
        try (InputStream in = new BufferedInputStream(InputFiles.open(file))) {
            TextHeader header = header(in);
            NrrdGeometry layout = NrrdGeometry.of(header, warnings);
            if (!header.has(DATA_FILE)) {
                return voxels(header, layout, file, in, 0);
            }
            Path dataFile = header.dataFile(DATA_FILE, file);
            try (InputStream data = new BufferedInputStream(InputFiles.open(dataFile))) {
                return voxels(header, layout, dataFile, data, header.bytes());
            }
        }
    }

    static List<Path> parts(Path file) throws IOException {
        try (InputStream in = new BufferedInputStream(InputFiles.open(file))) {
            TextHeader header = header(in);
            return header.has(DATA_FILE) ? List.of(file, header.dataFile(DATA_FILE, file)) : List.of(file);
        }
    }

    /** Gzipped little-endian float32 in LPS, or bytes for labels that fit. Time is the last axis. */
    static void write(List<Volume> frames, Path file) {
        Grid grid = frames.get(0).grid();
        boolean dynamic = frames.size() > 1;
        FrameBytes voxels = new FrameBytes(frames);
        String header = String.join(
                "\n",
                "NRRD0004",
                "type: " + (voxels.asBytes() ? "uchar" : "float"),
                "dimension: " + (dynamic ? 4 : 3),
                "space: left-posterior-superior",
                "sizes: " + grid.nx() + " " + grid.ny() + " " + grid.nz() + (dynamic ? " " + frames.size() : ""),
                "space directions: " + text(grid.stepI()) + " " + text(grid.stepJ()) + " " + text(grid.stepK())
                        + (dynamic ? " none" : ""),
                "kinds: domain domain domain" + (dynamic ? " list" : ""),
                "endian: little",
                "encoding: gzip",
                "space origin: " + text(grid.origin()),
                "# " + UnitNote.of(frames.get(0).unit()),
                "\n");
        OutputFiles.write(file, target -> {
            target.write(header.getBytes(StandardCharsets.US_ASCII));
            try (OutputStream out = Gzip.pack(target)) {
                voxels.writeTo(out);
            }
        });
    }

    private static String text(Vec3 vector) {
        return "(" + vector.x() + "," + vector.y() + "," + vector.z() + ")";
    }

    private static TextHeader header(InputStream in) throws IOException {
        TextHeader header = new TextHeader(in, ": ", String::isEmpty);
        if (!header.text().startsWith("NRRD")) {
            throw new InputException(
                    "This is not an NRRD file, or it is cut off. Check that its name fits its format.");
        }
        return header;
    }

    /** @param elsewhere how many of the header's bytes are in another file than the voxels */
    private static StoredImage voxels(TextHeader header, NrrdGeometry layout, Path file, InputStream in, int elsewhere)
            throws IOException {
        boolean packed = switch (header.word("encoding", header.string("encoding"))) {
            case "raw" -> false;
            case "gzip", "gz" -> true;
            default -> throw header.fault("encoding", "raw or gzip");
        };
        RawNumbers numbers = numbers(header);
        Grid grid = layout.grid();
        StoredImage.requireRoom(grid, layout.frames());
        for (int lines = header.integer("line skip", 0, 1 << 20, 0); lines > 0; lines--) {
            header.line(in);
        }
        long skip = header.integer("byte skip", packed ? 0 : -1, Integer.MAX_VALUE, 0);
        if (skip < 0) {
            skip = TextHeader.skipToTail(
                    file,
                    header.bytes() - elsewhere,
                    (long) grid.voxels() * layout.frames() * numbers.type().bytes());
        }
        try (InputStream data = packed ? Gzip.unpack(in) : in) {
            List<Volume> frames =
                    StoredImage.readFrames(data, skip, numbers, grid, layout.frames(), UnitNote.find(header.text()));
            return new StoredImage(
                    layout.frameAxis() < 0 || layout.frameAxis() == 3 ? frames : untangled(frames, layout.frameAxis()),
                    layout.geometry());
        }
    }

    /** Sorts voxels into frames where the frame axis runs faster than a spatial one, as in 3D Slicer's sequences. */
    private static List<Volume> untangled(List<Volume> stored, int frameAxis) {
        Grid grid = stored.get(0).grid();
        int run = IntStream.range(0, frameAxis).map(grid::size).reduce(1, (a, b) -> a * b);
        List<Volume> frames =
                stored.stream().map(frame -> Volume.zeros(grid, frame.unit())).toList();
        long at = 0;
        for (Volume part : stored) {
            for (float value : part.values()) {
                long turn = at / run;
                frames.get((int) (turn % frames.size())).values()[(int) (turn / frames.size() * run + at % run)] =
                        value;
                at++;
            }
        }
        return frames;
    }

    private static RawNumbers numbers(TextHeader header) {
        String name = header.word("type", header.string("type"))
                .replaceFirst("^signed ", "")
                .replaceFirst("^unsigned ", "u")
                .replaceFirst("(_t| int)$", "");
        NumberType type = switch (name) {
            case "char", "int8" -> NumberType.INT8;
            case "uchar", "uint8" -> NumberType.UINT8;
            case "short", "int16" -> NumberType.INT16;
            case "ushort", "uint16" -> NumberType.UINT16;
            case "int", "int32" -> NumberType.INT32;
            case "uint", "uint32" -> NumberType.UINT32;
            case "longlong", "long long", "int64" -> NumberType.INT64;
            case "ulonglong", "ulong long", "uint64" -> NumberType.UINT64;
            case "float" -> NumberType.FLOAT32;
            case "double" -> NumberType.FLOAT64;
            default -> throw header.fault("type", "a type of number, such as float");
        };
        return switch (type.bytes() == 1 ? "little" : header.word("endian", header.string("endian"))) {
            case "little" -> new RawNumbers(type, ByteOrder.LITTLE_ENDIAN);
            case "big" -> new RawNumbers(type, ByteOrder.BIG_ENDIAN);
            default -> throw header.fault("endian", "little or big");
        };
    }
}
