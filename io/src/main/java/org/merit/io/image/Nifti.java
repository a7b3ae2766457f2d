package org.merit.io.image;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.io.OutputFiles;
import org.merit.io.raw.RawNumbers;

/** Reads NIfTI-1 and NIfTI-2, as one file or as a pair, and writes NIfTI-1. */
final class Nifti {
    private static final int BUFFER = 1 << 16;

    /** Deflate cannot shrink anything by more than this. */
    private static final int MAX_COMPRESSION = 1032;

    private Nifti() {}

    static Volume read(Path file, Consumer<String> warnings) throws IOException {
        Path headerFile = partner(file, "img", "hdr");
        NiftiHeader header;
        try (InputStream in = open(headerFile)) {
            header = NiftiHeader.read(in);
        }
        Grid grid = NiftiGeometry.grid(header, warnings);
        Path dataFile = header.single() ? headerFile : partner(file, "hdr", "img");
        if (!header.single() && dataFile.equals(headerFile)) {
            throw new InputException("This is the header of a pair of files. Name it .hdr and put its .img beside it.");
        }
        try (InputStream in = open(dataFile)) {
            double needed = header.dataOffset()
                    + (double) grid.voxels() * header.numbers().type().bytes();
            if (needed > (double) Files.size(dataFile) * (in instanceof GZIPInputStream ? MAX_COMPRESSION : 1)) {
                throw new EOFException();
            }
            in.skipNBytes(header.dataOffset());
            float[] values = header.numbers().read(in, grid.voxels());
            // Gzip checks its checksum only on reaching the end.
            in.readNBytes(BUFFER);
            rescale(values, header.slope(), header.intercept());
            return new Volume(grid, header.unit(), values);
        }
    }

    static List<Path> parts(Path file) {
        return Stream.of(partner(file, "img", "hdr"), partner(file, "hdr", "img"))
                .distinct()
                .toList();
    }

    /** Labels from 0 to 255 are stored as bytes, and everything else as float32. */
    static void write(Volume volume, Path file, boolean compressed) {
        byte[] labels = volume.unit() == Unit.LABEL ? asBytes(volume.values()) : null;
        byte[] header = NiftiHeader.encode(volume.grid(), volume.unit(), labels != null);
        OutputFiles.write(file, target -> {
            try (OutputStream out = compressed ? new FastGzip(target) : target) {
                out.write(header);
                if (labels == null) {
                    RawNumbers.writeFloats(volume.values(), out);
                } else {
                    out.write(labels);
                }
            }
        });
    }

    private static byte @Nullable [] asBytes(float[] values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) values[i];
            if (Byte.toUnsignedInt(bytes[i]) != values[i]) {
                return null;
            }
        }
        return bytes;
    }

    private static void rescale(float[] values, double slope, double intercept) {
        double shift = Double.isFinite(intercept) ? intercept : 0;
        if (slope != 0 && Double.isFinite(slope) && (slope != 1 || shift != 0)) {
            for (int i = 0; i < values.length; i++) {
                values[i] = (float) (values[i] * slope + shift);
            }
        }
    }

    /** The other file of a pair if this one has the ending {@code own}, and otherwise this one. */
    private static Path partner(Path file, String own, String other) {
        Matcher name = Pattern.compile("(?i)(.*\\.)" + own + "(\\.gz)?").matcher(String.valueOf(file.getFileName()));
        if (!name.matches()) {
            return file;
        }
        return Stream.of(other, other + ".gz")
                .flatMap(ending -> Stream.of(ending, ending.toUpperCase(Locale.ROOT)))
                .map(ending -> file.resolveSibling(name.group(1) + ending))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "Its other half, " + name.group(1) + other + ", is missing. Put it beside this file."));
    }

    /** Goes by content, because browsers unpack {@code .nii.gz} files without renaming them. */
    private static InputStream open(Path file) throws IOException {
        InputStream in = new BufferedInputStream(Files.newInputStream(file));
        try {
            in.mark(2);
            boolean compressed = (in.read() | in.read() << 8) == GZIPInputStream.GZIP_MAGIC;
            in.reset();
            return compressed ? new GZIPInputStream(in, BUFFER) : in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    /** Higher levels take several times as long and hardly shrink noisy images further. */
    private static final class FastGzip extends GZIPOutputStream {
        FastGzip(OutputStream out) throws IOException {
            super(out, BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
