package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.SharedData;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;
import org.merit.pet.phantom.TestObjects;

class NemaCommandTest {
    @TempDir
    static Path folder;

    private static Path image;

    @BeforeAll
    static void writeAPhantomOfTwoKilobecquerels() {
        Volume phantom = TestObjects.nemaImageQuality(4, 10).activity();
        for (int at = 0; at < phantom.values().length; at++) {
            phantom.values()[at] *= 2000;
        }
        image = folder.resolve("phantom.nii");
        ImageFiles.write(phantom.withUnit(Unit.BQ_PER_ML), image);
    }

    @Test
    void theFillIsNeverGuessed() throws IOException {
        JsonNode json = Run.merit("nema", image, "--json").json();
        assertThat(json.at("/tables/spheres/5/contrast_recovery_percent").isNull())
                .isTrue();
        assertThat(json.at("/tables/spheres/5/recovery_max").isNull()).isTrue();
        assertThat(json.at("/tables/earl/0/within").isNull()).isTrue();
        assertThat(json.at("/tables/values/5/max").asDouble()).isCloseTo(20_000, within(20.0));
        assertThat(json.get("warnings").toString()).contains("--sphere-ratio");
    }

    @Test
    void concentrationsShowACalibrationErrorThatTheRatioHides() throws IOException {
        JsonNode relative =
                Run.merit("nema", image, "--sphere-ratio", 10, "--json").json();
        assertThat(relative.at("/tables/spheres/5/recovery_max").asDouble()).isCloseTo(1, within(1e-3));
        // The largest sphere's maximum, against 0.95 to 1.16 and 1.05 to 1.29.
        assertThat(relative.at("/tables/earl/11/within").asText()).isEqualTo("true");
        assertThat(relative.at("/tables/earl/23/within").asText()).isEqualTo("false");
        JsonNode absolute = Run.merit("nema", image, "--sphere-kbq-ml", 25, "--background-kbq-ml", 2.5, "--json")
                .json();
        assertThat(absolute.at("/tables/spheres/5/recovery_max").asDouble()).isCloseTo(0.8, within(1e-3));
        assertThat(absolute.at("/tables/phantom/0/calibration").asDouble()).isCloseTo(0.8, within(1e-3));
        assertThat(absolute.get("warnings").toString()).contains("80.0% of its stated");
    }

    @ParameterizedTest
    @CsvSource({
        "--sphere-ratio 0.25, must hold more",
        "--sphere-kbq-ml 0, above 0",
        "--sphere-ratio 4 --sphere-kbq-ml 20 --background-kbq-ml 2, only two"
    })
    void anImpossibleFillIsRefused(String options, String cause) {
        Run run = Run.merit(Stream.concat(Stream.of("nema", image), Stream.of(options.split(" ")))
                .toArray());
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"recon-1", "recon-2"})
    void regionsSitOnTheSpheresOfRealScans(String series) throws IOException {
        // Centroids of the voxels above 9000, about half the spheres' value, found with NumPy.
        double[][] centres = {
            {28.9, -47.0, -4.9},
            {-29.0, -49.0, -4.1},
            {-59.4, -0.5, -4.2},
            {-32.3, 50.0, -5.1},
            {25.2, 51.9, -2.0},
            {55.1, 3.6, -5.6}
        };
        Path scan =
                SharedData.path("reference/images/dicom/nema-iq-two-recons.zip").resolve(series);
        JsonNode tables = Run.merit("nema", scan, "--json", "--out", folder.resolve(series))
                .json()
                .get("tables");
        for (int size = 0; size < 6; size++) {
            JsonNode row = tables.get("regions").get(size);
            Vec3 found = new Vec3(
                    row.get("x_mm").asDouble(),
                    row.get("y_mm").asDouble(),
                    row.get("z_mm").asDouble());
            // Half a slice, since a threshold takes whole voxels.
            assertThat(found.minus(new Vec3(centres[size][0], centres[size][1], centres[size][2]))
                            .length())
                    .isLessThan(1.39);
        }
        assertThat(tables.at("/phantom/0/lung_residual_percent").asDouble()).isBetween(0.0, 5.0);
        assertThat(folder.resolve(series).resolve("figures/regions.svg")).isNotEmptyFile();
    }
}
