package org.merit.io.image;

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
import java.util.zip.GZIPInputStream;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.io.raw.Gzip;

/** Reads NIfTI-1 and NIfTI-2, as one file or as a pair, and writes NIfTI-1. */
final class Nifti {
    /** Deflate cannot shrink anything by more than this. */
    private static final int MAX_COMPRESSION = 1032;

    private Nifti() {}

    static StoredImage read(Path file, Consumer<String> warnings) throws IOException {
        Path headerFile = partner(file, "img", "hdr");
        NiftiHeader header;
        try (InputStream raw = InputFiles.open(headerFile);
                InputStream in = Gzip.unpackIfPacked(raw)) {
            header = NiftiHeader.read(in);
        }
        Grid grid = NiftiGeometry.grid(header, warnings);
        Path dataFile = header.single() ? headerFile : partner(file, "hdr", "img");
        if (!header.single() && dataFile.equals(headerFile)) {
            throw new InputException("This is the header of a pair of files. Name it .hdr and put its .img beside it.");
        }
        try (InputStream raw = InputFiles.open(dataFile);
                InputStream in = Gzip.unpackIfPacked(raw)) {
            double needed = header.dataOffset()
                    + (double) grid.voxels()
                            * header.frames()
                            * header.numbers().type().bytes();
            if (needed > (double) Files.size(dataFile) * (in instanceof GZIPInputStream ? MAX_COMPRESSION : 1)) {
                throw new EOFException();
            }
            List<Volume> frames = StoredImage.readFrames(
                    in, header.dataOffset(), header.numbers(), grid, header.frames(), header.unit());
            frames.forEach(frame -> rescale(frame.values(), header.slope(), header.intercept()));
            return new StoredImage(
                    frames,
                    header.hasSform() || header.hasQform()
                            ? StoredImage.Geometry.POSITION
                            : StoredImage.Geometry.SPACING);
        }
    }

    /** Whether a pair's header lies beside this {@code .img}. */
    static boolean hasHeader(Path file) {
        try {
            return !partner(file, "img", "hdr").equals(file);
        } catch (InputException e) {
            return false;
        }
    }

    static List<Path> parts(Path file) {
        return Stream.of(partner(file, "img", "hdr"), partner(file, "hdr", "img"))
                .distinct()
                .toList();
    }

    static void write(List<Volume> frames, Path file, boolean compressed) {
        FrameBytes voxels = new FrameBytes(frames);
        byte[] header = NiftiHeader.encode(
                frames.get(0).grid(), frames.size(), frames.get(0).unit(), voxels.asBytes());
        OutputFiles.write(file, target -> {
            try (OutputStream out = compressed ? Gzip.pack(target) : target) {
                out.write(header);
                voxels.writeTo(out);
            }
        });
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
}
