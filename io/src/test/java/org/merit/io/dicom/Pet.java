package org.merit.io.dicom;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.Workers;
import org.merit.core.image.SuvKind;

/** A small PET series with unequal sides, which a test changes before it is written. */
final class Pet {
    static final double HALF_LIFE_S = 6586.2;

    /** 70 kg and 350 MBq, one hour before the scan. */
    static final double FACTOR = factor(3600);

    final DatasetBuilder header = new DatasetBuilder()
            .put(Tag.SOP_CLASS_UID, "1.2.840.10008.5.1.4.1.1.128")
            .put(Tag.MODALITY, "PT")
            .put(Tag.SERIES_INSTANCE_UID, "1.2.3")
            .put(Tag.SERIES_DATE, "20250310")
            .put(Tag.SERIES_TIME, "110000")
            .put(Tag.ACQUISITION_DATE, "20250310")
            .put(Tag.ACQUISITION_TIME, "110000")
            .put(Tag.ACTUAL_FRAME_DURATION, 120_000)
            .put(Tag.PATIENT_WEIGHT, 70)
            .put(Tag.UNITS, "BQML")
            .put(Tag.DECAY_CORRECTION, "START")
            .put(Tag.CORRECTED_IMAGE, "DECY\\ATTN")
            .put(Tag.IMAGE_ORIENTATION_PATIENT, 1, 0, 0, 0, 1, 0)
            .put(Tag.PIXEL_SPACING, 3, 2)
            .put(Tag.SLICE_THICKNESS, 7)
            .put(Tag.ROWS, 2)
            .put(Tag.COLUMNS, 3)
            .put(Tag.SAMPLES_PER_PIXEL, 1)
            .put(Tag.PHOTOMETRIC_INTERPRETATION, "MONOCHROME2")
            .put(Tag.BITS_ALLOCATED, 16)
            .put(Tag.BITS_STORED, 16)
            .put(Tag.HIGH_BIT, 15)
            .put(Tag.PIXEL_REPRESENTATION, 1)
            .put(Tag.RESCALE_SLOPE, 1)
            .put(Tag.RESCALE_INTERCEPT, 0);
    final DatasetBuilder tracer = new DatasetBuilder()
            .put(Tag.RADIONUCLIDE_TOTAL_DOSE, 350e6)
            .put(Tag.RADIONUCLIDE_HALF_LIFE, HALF_LIFE_S)
            .put(Tag.RADIOPHARMACEUTICAL_START_TIME, "100000");
    private final Path folder;

    Pet(Path folder) {
        this.folder = folder;
    }

    static double factor(double uptakeS) {
        return 70_000 / (350e6 * Math.pow(2, -uptakeS / HALF_LIFE_S));
    }

    static byte[] words(int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(values).forEach(value -> bytes.putShort((short) value));
        return bytes.array();
    }

    /** The pixels of frames that count up from the given numbers. */
    static byte[] frames(int... firsts) {
        return words(Arrays.stream(firsts)
                .flatMap(first -> IntStream.range(first, first + 6))
                .toArray());
    }

    static List<DatasetBuilder> item(Tag tag, double... numbers) {
        return List.of(new DatasetBuilder().put(tag, numbers));
    }

    static List<Path> list(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static DicomStack stack(Path folder) {
        List<DicomSeries> series = DicomFolder.scan(list(folder), Workers.ONE, warning -> {});
        assertEquals(1, series.size());
        return series.get(0).stack();
    }

    static Path write(Path file, byte[] bytes) {
        try {
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Slice k lies at z = 4 k, and its pixels count up from 10 k. */
    DatasetBuilder slice(int k) {
        return header.copy()
                .put(Tag.SOP_INSTANCE_UID, "1.2.3." + k)
                .put(Tag.RADIOPHARMACEUTICAL_INFORMATION_SEQUENCE, List.of(tracer))
                .put(Tag.IMAGE_POSITION_PATIENT, 5, 6, 4 * k)
                .put(Tag.PIXEL_DATA, frames(10 * k));
    }

    DicomStack stack(int count, BiConsumer<DatasetBuilder, Integer> change) {
        for (int k = 0; k < count; k++) {
            DatasetBuilder slice = slice(k);
            change.accept(slice, k);
            write(folder.resolve("slice" + k), slice.encodeFile());
        }
        return stack(folder);
    }

    DicomStack stack() {
        return stack(3, (slice, k) -> {});
    }

    SuvScaling suv() {
        return stack().suv(SuvKind.BODY_WEIGHT, SuvOverrides.NONE);
    }
}
