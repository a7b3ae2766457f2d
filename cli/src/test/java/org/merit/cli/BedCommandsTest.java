package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.merit.cli.Run.merit;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;

/** Several beds through the commands. The cylinder is 300 mm long, and the scanner 96 mm. */
class BedCommandsTest {
    private static final String SCANNER = """
            {rings: 8, detectors_per_ring: 224, inner_radius_mm: 600, radial_bins: 34, views: 28, ring_pitch_mm: 12,
             tof_bins: 11, tof_bin_ps: 160, tof_fwhm_ps: 220, resolution_fwhm_mm: 9, sensitivity_cps_per_kbq: 2,
             image_size: 32, voxel_mm: 8}
            """;
    private static final String SIMULATE = "simulate @cylinder --scanner @short.yaml --true-counts 2M ";

    @TempDir
    static Path folder;

    private static JsonNode simulated;

    @BeforeAll
    static void scanACylinder() throws IOException {
        Files.writeString(folder.resolve("short.yaml"), SCANNER);
        run("phantom cylinder --voxel-mm 6 -o @cylinder --json").json();
        simulated = run(SIMULATE + "--beds 6 --bed-overlap 0.4 --duration-s 300 -o @scan --json")
                .json();
    }

    /** A word that starts with @ is a file in the test's folder. */
    private static Run run(String line) {
        return merit(Arrays.stream(line.split(" ", -1))
                .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                .toArray());
    }

    @Test
    void simulateAndInfoGiveEachBedsPlaceAndTime() throws IOException {
        // 60% of 15 slices of 6 mm is 54 mm.
        JsonNode beds = simulated.at("/tables/beds");
        assertThat(beds)
                .map(bed -> bed.get("centre_z_mm").asDouble())
                .containsExactly(-135.0, -81.0, -27.0, 27.0, 81.0, 135.0);
        assertThat(beds)
                .map(bed -> bed.get("uptake_min").asDouble())
                .containsExactly(60.0, 65.0, 70.0, 75.0, 80.0, 85.0);
        assertThat(simulated.at("/tables/counts/0/trues").asDouble()).isCloseTo(2e6, withinPercentage(2));
        assertThat(run("info @scan --json").json().at("/tables/beds")).isEqualTo(beds);
    }

    @Test
    void aThinnedScanGivesOneImageOfTheCylindersLengthAndSuv() throws IOException {
        run("thin @scan --fraction 0.5 --realizations 1 -o @half --json").json();
        run("reconstruct @half/realization-1 -o @image.nii --json").json();
        Volume image = ImageFiles.read(folder.resolve("image.nii"));
        Grid grid = image.grid();
        assertThat(grid.nz()).isEqualTo(15 + 5 * 9);
        double sum = 0;
        double moment = 0;
        int columns = 0;
        for (int n = 0; n < grid.voxels(); n++) {
            Vec3 at = grid.position(n % 32, n / 32 % 32, Math.floorDiv(n, 32 * 32));
            if (Math.hypot(at.x(), at.y()) < 80) {
                sum += image.values()[n];
                moment += image.values()[n] * at.z();
                columns += n < 32 * 32 ? 1 : 0;
            }
        }
        // The integral along z is SUV 1 times 300 mm. Beds that were each a slice out of step would move it by 10%.
        assertThat(6 * sum / columns).isCloseTo(300, withinPercentage(2));
        assertThat(moment / sum).isCloseTo(0, within(1.0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--beds 31 -o @no|from 1 to 30",
                "--beds 3 --bed-overlap 43 -o @no|For 43%, give 0.43",
                "--bed-overlap 0.3 -o @no|needs several beds",
                "--beds 2 -o @no.hs|hold one bed position",
                "--beds 2 -o @no.events|hold one bed position",
                "--beds 12 -o @no|bed 1 of 12",
                "--engine monte-carlo --breathing-mm 10 -o @no.events|still patient"
            })
    void whatCannotBeScannedIsRefused(String options, String expected) {
        Run run = run(SIMULATE + options);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(expected);
        assertThat(folder).isDirectoryNotContaining("glob:**/no*");
    }
}
