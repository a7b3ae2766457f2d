package org.merit.io.dicom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.Workers;
import org.merit.io.kinetics.DynamicImage;
import org.merit.io.kinetics.ScanOptions;
import org.merit.pet.kinetics.Frames;

/** Two frames of two slices, the first an hour after the injection, as {@code kinetics} reads them. */
class DynamicSeriesTest {
    @TempDir
    Path folder;

    private DynamicImage read(String correction, int secondSliceLaterMin) {
        Pet pet = new Pet(folder);
        pet.header
                .put(Tag.DECAY_CORRECTION, correction)
                .put(Tag.CORRECTED_IMAGE, correction.equals("NONE") ? "ATTN" : "DECY\\ATTN");
        pet.stack(
                4,
                (slice, n) -> slice.put(Tag.IMAGE_POSITION_PATIENT, 5, 6, 4 * (n % 2))
                        .put(Tag.ACQUISITION_TIME, "11" + (n >> 1) + (n % 2 * secondSliceLaterMin) + "00"));
        return DynamicImage.read(
                folder, new ScanOptions(null, null, null, null, null, null, null, null), Workers.ONE, warning -> {});
    }

    @ParameterizedTest
    @CsvSource({"ADMIN, 0", "START, 3600", "NONE, 4440"})
    void valuesAreCorrectedToTheInjection(String correction, double decayedS) {
        DynamicImage series = read(correction, 3);

        // The mean decay over 2 min is that at their middle, to 1e-5.
        assertThat((double) series.image().frames().get(1).values()[6])
                .isCloseTo(30 * Math.pow(2, decayedS / Pet.HALF_LIFE_S), withinPercentage(0.002));
    }

    @Test
    void eachSliceKeepsItsOwnTimes() {
        assertThat(read("START", 0).isOneBed()).isTrue();
        DynamicImage series = read("START", 3);

        assertThat(series.slices().get(0).each(Frames.Frame::startMin)).containsExactly(60, 70);
        assertThat(series.slices().get(1).each(Frames.Frame::endMin)).containsExactly(65, 75);
    }
}
