package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.pet.phantom.TestObjects;

class EarlCommandTest {
    @TempDir
    Path folder;

    @Test
    void theWidthsForAKnownBlurFollowTheClosedForm() throws IOException {
        // Balls in cold 1 mm walls, blurred by 5 mm and by 2 mm voxels, comply from 5.17 to 7.55 mm (SciPy, with the
        // profile of ImageQualityTest). Its error of up to 0.015 in recovery is 0.3 mm at the smallest sphere.
        JsonNode filter = earl(phantom(2, 10, 5), 10, 1).at("/tables/filter/0");
        assertThat(filter.get("least_fwhm_mm").asDouble()).isCloseTo(5.17, within(0.3));
        assertThat(filter.get("most_fwhm_mm").asDouble()).isCloseTo(7.55, within(0.3));
        assertThat(filter.get("fwhm_mm").asDouble()).isBetween(5.47, 7.25);
    }

    @Test
    void aScanSmoothedAsAdvisedHasTheRecoveriesPromised() throws IOException {
        Path scan = phantom(4, 10, 3);
        JsonNode tables = earl(scan, 10, 1).get("tables");
        Path smooth = folder.resolve("smooth.nii");
        assertThat(Run.merit("convert", scan, "--smooth-fwhm-mm", tables.at("/filter/0/fwhm_mm"), "-o", smooth)
                        .err())
                .isEmpty();
        JsonNode bands =
                Run.merit("nema", smooth, "--sphere-ratio", 10, "--json").json().at("/tables/earl");
        for (int row = 0; row < 12; row++) {
            assertThat(bands.get(row).get("within").asBoolean()).isTrue();
            assertThat(bands.get(row).get("recovery").asDouble())
                    .isCloseTo(tables.at("/recovery/" + row + "/smoothed").asDouble(), within(1e-4));
        }
    }

    @Test
    void noFilterIsAdvisedWhereNoneIsNeededOrNoneHelps() throws IOException {
        Path scan = phantom(4, 10, 7.5);
        assertThat(earl(scan, 10, 1).at("/tables/filter/0/fwhm_mm").asDouble(-1))
                .isZero();
        JsonNode second = earl(scan, 10, 2);
        assertThat(second.at("/tables/filter/0/complies").asText()).isEqualTo("false");
        assertThat(second.at("/tables/filter/0/fwhm_mm").isNull()).isTrue();
        assertThat(second.at("/tables/recovery/11/within").asText()).isEqualTo("false");
        assertThat(Run.merit("harmonize", "earl", scan).err()).contains("--sphere-ratio");
    }

    @Test
    void anotherContrastGivesOnlyAnEstimate() throws IOException {
        JsonNode json = earl(phantom(4, 4, 7.5), 4, 1);
        assertThat(json.at("/tables/filter/0/fwhm_mm").isNull()).isTrue();
        assertThat(json.at("/tables/filter/0/complies").isNull()).isTrue();
        assertThat(json.get("warnings").toString()).contains("4 times the background");
        // The middle of the largest sphere has its full value at any contrast.
        assertThat(json.at("/tables/recovery/11/as_scanned").asDouble()).isCloseTo(1, within(1e-3));
    }

    @Test
    void smoothingKeepsTheLevelOfAPatientsEndSlices() {
        Volume flat = Volume.zeros(Grid.centred(9, 7, 5, new Vec3(2, 3, 4), Vec3.ZERO), Unit.SUV);
        Arrays.fill(flat.values(), 3);
        ImageFiles.write(flat, folder.resolve("flat.nii"));
        Path smooth = folder.resolve("smooth.nii");
        Run.merit("convert", folder.resolve("flat.nii"), "--smooth-fwhm-mm", 7, "-o", smooth);
        assertThat(Images.readStored(smooth, ImageOptions.NONE, Workers.ONE)
                        .volume()
                        .values())
                .containsExactly(flat.values(), within(1e-5f));
    }

    private Path phantom(double voxelMm, double ratio, double blurMm) {
        Path file = folder.resolve("phantom.nii");
        ImageFiles.write(
                Smoothing.gaussian(TestObjects.nemaImageQuality(voxelMm, ratio).activity(), blurMm), file);
        return file;
    }

    private static JsonNode earl(Path scan, double ratio, int standard) throws IOException {
        return Run.merit("harmonize", "earl", scan, "--sphere-ratio", ratio, "--standard", standard, "--json")
                .json();
    }
}
