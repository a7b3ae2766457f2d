package org.merit.io.dicom;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.FileFaults;
import org.merit.io.OutputFiles;

/**
 * Writes a PET series, one file a slice, with new series and instance UIDs. An image in SUV is stored as such and needs
 * no weight or dose. Any other keeps the units, dose and times of its source.
 */
public final class PetWriter {
    private static final int MAX_COUNT = 0xFFFF;
    private static final double RIGHT_ANGLE = 1e-3;

    private PetWriter() {}

    /** Refuses, before long work, a folder that cannot be written or holds anything: old slices would mix with the new. */
    public static void checkTarget(Path folder) {
        OutputFiles.checkFolder(folder);
        if (Files.isDirectory(folder)) {
            try (Stream<Path> entries = Files.list(folder)) {
                if (entries.findAny().isPresent()) {
                    throw new InputException(
                            folder + ": this folder is not empty. Name a new one for the DICOM series.");
                }
            } catch (IOException e) {
                throw FileFaults.writing(folder, e);
            }
        }
    }

    /**
     * Writes the time frames of an image into a new or empty folder. Each slice has 16-bit pixels and a slope of its
     * own, so a value changes by at most 1/65534 of the slice's largest.
     *
     * @param frames in SUV, or else in the unit that the source stores
     * @throws InputException if the values are neither, or not finite, or the grid is sheared
     */
    public static void write(List<Volume> frames, PetSource source, Path folder, Workers workers) {
        checkTarget(folder);
        List<Dataset> own = source.slices(frames.get(0).grid(), frames.size());
        SuvKind suv = frames.get(0).unit().suvKind();
        check(frames, suv, !own.isEmpty());
        List<Volume> stored = own.isEmpty() ? List.of(upright(frames.get(0))) : frames;
        int slices = stored.get(0).grid().nz();
        PetHeader header = new PetHeader(source, frames.get(0).unit(), slices, stored.size());
        intoFolder(
                folder,
                scratch -> workers.forEach(slices * stored.size(), n -> {
                    DatasetBuilder slice = header.slice(own.isEmpty() ? null : own.get(n))
                            .put(Tag.INSTANCE_NUMBER, n + 1)
                            .put(Tag.IMAGE_INDEX, n + 1);
                    putPlane(stored.get(0).grid(), n % slices, slice);
                    putPixels(stored.get(n / slices), n % slices, slice);
                    OutputFiles.write(
                            scratch.resolve(String.format(Locale.ROOT, "%05d.dcm", n + 1)),
                            out -> out.write(slice.encodeFile()));
                }));
    }

    private static void check(List<Volume> frames, @Nullable SuvKind suv, boolean hasSlices) {
        Grid grid = frames.get(0).grid();
        if (suv == null && !hasSlices) {
            throw new InputException("DICOM PET is written from an image in SUV, or from a DICOM PET series with a file"
                    + " a slice. Add --units suv if the image holds SUV, or --suv to convert it; or write NIfTI.");
        }
        if (frames.size() > 1 && !hasSlices) {
            throw new InputException(
                    "DICOM PET needs the time of each frame, which only a source with a file a slice gives. Choose one frame with --frame.");
        }
        if (Math.max(grid.nx(), grid.ny()) > MAX_COUNT || (long) grid.nz() * frames.size() > MAX_COUNT) {
            throw new InputException(
                    "DICOM PET has at most " + MAX_COUNT + " rows, columns and slices. Write NIfTI instead.");
        }
        for (int axis = 0; axis < 3; axis++) {
            if (Math.abs(direction(grid, axis).dot(direction(grid, (axis + 1) % 3))) > RIGHT_ANGLE) {
                throw new InputException(
                        "The image's axes are not at right angles, as DICOM needs. Write NIfTI instead.");
            }
        }
        for (Volume frame : frames) {
            if (!Double.isFinite(frame.sum())) {
                throw new InputException(
                        "The image holds NaN or infinity, which DICOM PET cannot. Write NIfTI instead.");
            }
        }
    }

    /** Viewers show slices as they are stored, so an untilted image is turned into the usual axial order. */
    private static Volume upright(Volume image) {
        boolean straight = IntStream.range(0, 3)
                .mapToObj(axis -> direction(image.grid(), axis))
                .allMatch(step -> Math.abs(step.x()) + Math.abs(step.y()) + Math.abs(step.z()) < 1 + 1e-6);
        return straight ? Orientation.aligned(image) : image;
    }

    private static void putPlane(Grid grid, int k, DatasetBuilder slice) {
        Vec3 row = direction(grid, 0);
        Vec3 column = direction(grid, 1);
        Vec3 position = grid.position(0, 0, k);
        slice.put(Tag.IMAGE_POSITION_PATIENT, decimals(position.x(), position.y(), position.z()))
                .put(
                        Tag.IMAGE_ORIENTATION_PATIENT,
                        decimals(row.x(), row.y(), row.z(), column.x(), column.y(), column.z()))
                .put(Tag.PIXEL_SPACING, decimals(grid.spacingMm(1), grid.spacingMm(0)))
                .put(Tag.SLICE_THICKNESS, decimals(grid.spacingMm(2)))
                .put(new Tag(0x0020_1041, "DS", "SliceLocation"), decimals(position.dot(row.cross(column))))
                .put(Tag.ROWS, grid.ny())
                .put(Tag.COLUMNS, grid.nx());
    }

    private static void putPixels(Volume frame, int k, DatasetBuilder slice) {
        float[] values = frame.values();
        int count = frame.grid().nx() * frame.grid().ny();
        double largest = 0;
        for (int at = k * count; at < (k + 1) * count; at++) {
            largest = Math.max(largest, Math.abs(values[at]));
        }
        double slope = largest == 0 ? 1 : Double.parseDouble(Numbers.rounded(largest / Short.MAX_VALUE, 9));
        ByteBuffer bytes = ByteBuffer.allocate(2 * count).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = k * count; at < (k + 1) * count; at++) {
            bytes.putShort((short) Math.round(values[at] / slope));
        }
        slice.put(Tag.SAMPLES_PER_PIXEL, 1)
                .put(Tag.PHOTOMETRIC_INTERPRETATION, "MONOCHROME2")
                .put(Tag.BITS_ALLOCATED, 16)
                .put(Tag.BITS_STORED, 16)
                .put(Tag.HIGH_BIT, 15)
                .put(Tag.PIXEL_REPRESENTATION, 1)
                .put(Tag.RESCALE_INTERCEPT, 0)
                .put(Tag.RESCALE_SLOPE, slope)
                .put(Tag.PIXEL_DATA, bytes.array());
    }

    /** Fills a hidden folder and then moves the files, since a part of a series would pass for a shorter scan. */
    private static void intoFolder(Path folder, Consumer<Path> filler) {
        try {
            Path target = folder.toAbsolutePath().normalize();
            boolean exists = Files.exists(target);
            String name = ".merit-" + UUID.randomUUID() + ".partial";
            Path scratch = Files.createDirectories(exists ? target.resolve(name) : target.resolveSibling(name));
            try {
                filler.accept(scratch);
                if (exists) {
                    for (Path file : files(scratch)) {
                        Files.move(file, target.resolve(scratch.relativize(file)));
                    }
                } else {
                    Files.move(scratch, target);
                }
            } finally {
                if (Files.exists(scratch)) {
                    for (Path file : files(scratch)) {
                        Files.delete(file);
                    }
                    Files.delete(scratch);
                }
            }
        } catch (IOException e) {
            throw FileFaults.writing(folder, e);
        }
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private static Vec3 direction(Grid grid, int axis) {
        return grid.step(axis).times(1 / grid.spacingMm(axis));
    }

    private static double[] decimals(double... numbers) {
        return Arrays.stream(numbers)
                .map(number -> Math.rint(number * 1e8) / 1e8)
                .toArray();
    }
}
