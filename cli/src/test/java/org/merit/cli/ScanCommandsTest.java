package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.merit.cli.Run.merit;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;

/** {@code simulate} and {@code reconstruct} together, on a coarse scanner. */
class ScanCommandsTest {
    private static final String SCANNER = """
            {like: biograph-mct, rings: 10, detectors_per_ring: 168, ring_pitch_mm: 12, radial_bins: 64, views: 42, span: 3,
             max_ring_difference: 7, axial_block_gaps: 0, resolution_fwhm_mm: 12, axial_resolution_fwhm_mm: 12, image_size: 40, voxel_mm: 12}
            """;

    @TempDir
    static Path folder;

    private static JsonNode simulated;

    @BeforeAll
    static void scanACylinder() throws IOException {
        Files.writeString(folder.resolve("coarse.yaml"), SCANNER);
        run("phantom cylinder --voxel-mm 6 -o @cylinder --json").json();
        simulated = run("simulate @cylinder --scanner @coarse.yaml --true-counts 4M -o @scan --json --out @report")
                .json();
    }

    /** A word that starts with @ is a file in the test's folder. */
    private static Run run(String line) {
        return merit(Arrays.stream(line.split(" ", -1))
                .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                .toArray());
    }

    private static double middleMean(String name) {
        Volume image = ImageFiles.read(folder.resolve(name));
        Grid grid = image.grid();
        assertEquals(Unit.SUV, image.unit());
        return IntStream.range(0, grid.voxels())
                .filter(n -> {
                    Vec3 at = grid.position(
                            n % grid.nx(),
                            Math.floorDiv(n, grid.nx()) % grid.ny(),
                            Math.floorDiv(n, grid.nx() * grid.ny()));
                    return Math.hypot(at.x(), at.y()) < 70 && Math.abs(at.z()) < 40;
                })
                .mapToDouble(n -> image.values()[n])
                .average()
                .orElseThrow();
    }

    @Test
    void theCountsAreThoseAskedForAndFollowTheirDefinitions() {
        JsonNode counts = simulated.at("/tables/counts/0");
        double trues = counts.get("trues").asDouble();
        double scatter = counts.get("scatter").asDouble();
        double all = trues + scatter + counts.get("randoms").asDouble();
        assertThat(trues).isCloseTo(4e6, withinPercentage(1));
        assertEquals(all, counts.get("prompts").asDouble(), 4 * Math.sqrt(all));
        assertEquals(scatter / (trues + scatter), counts.get("scatter_fraction").asDouble(), 1e-12);
        assertEquals(trues * trues / all, counts.get("nec").asDouble(), 1e-6);
        assertThat(folder.resolve("report/figures/prompts.svg")).exists();
    }

    @Test
    void theReportedActivityAndTimeGiveTheSameCounts() throws IOException {
        JsonNode exposure = simulated.at("/tables/exposure/0");
        JsonNode again = run("simulate @cylinder --scanner @coarse.yaml -o @again --json --activity-mbq "
                        + exposure.get("activity_mbq") + " --duration-s " + exposure.get("duration_s")
                        + " --uptake-min " + exposure.get("uptake_min"))
                .json();
        assertEquals(
                simulated.at("/tables/counts/0/trues").asDouble(),
                again.at("/tables/counts/0/trues").asDouble(),
                1);
    }

    @Test
    void aScanDependsOnItsSeedAndNotOnThreads() throws IOException {
        run("simulate @cylinder --scanner @coarse.yaml --true-counts 4e6 --threads 3 --seed 1 -o @same --json")
                .json();
        run("simulate @cylinder --scanner @coarse.yaml --true-counts 4e6 --seed 2 -o @other --json")
                .json();
        assertEquals(-1, Files.mismatch(folder.resolve("scan"), folder.resolve("same")));
        assertNotEquals(-1, Files.mismatch(folder.resolve("scan"), folder.resolve("other")));
    }

    @Test
    void theCylinderComesBackAsSuv1OnAnyGrid() throws IOException {
        JsonNode settings =
                run("reconstruct @scan -o @own.nii.gz --json").json().get("settings");
        assertEquals(
                List.of(7, 6, 12),
                Stream.of("iterations", "subsets", "psf_fwhm_mm")
                        .map(key -> settings.get(key).asInt())
                        .toList());
        assertEquals(1, middleMean("own.nii.gz"), 0.03);

        Grid flipped = new Grid(
                30, 17, 26, new Vec3(-125, 130, 56), new Vec3(0, -9, 0), new Vec3(0, 0, -7), new Vec3(10, 0, 0));
        ImageFiles.write(Volume.zeros(flipped, Unit.UNKNOWN), folder.resolve("flipped.nii"));
        run("reconstruct @scan --like @flipped.nii --beta 0.5 --post-filter-fwhm-mm 6 -o @like.nii --json")
                .json();
        assertTrue(ImageFiles.read(folder.resolve("like.nii")).grid().matches(flipped));
        assertEquals(1, middleMean("like.nii"), 0.03);
    }

    @Test
    void anExportedScanGivesTheSameImageAndSuvOnAnyGrid() throws IOException {
        run("simulate @cylinder --scanner @coarse.yaml --true-counts 4M -o @stir/x.hs --json")
                .json();
        String exported =
                "reconstruct @stir/x.hs --multiplicative @stir/x_multiplicative.hs --additive @stir/x_additive.hs --fov-radius-mm 120 --json";
        run("reconstruct @scan --psf-fwhm-mm 0 --fov-radius-mm 120 -o @direct.nii --json")
                .json();
        run(exported + " --like @direct.nii -o @exported.nii").json();
        assertThat(StirReferenceTest.relativeL2(
                        ImageFiles.read(folder.resolve("exported.nii")).values(),
                        ImageFiles.read(folder.resolve("direct.nii")).values()))
                .isLessThan(1e-3); // the same update, with the background rounded differently
        run(exported + " --like @cylinder/activity.nii.gz -o @fine.hv").json();
        assertEquals(1, middleMean("fine.hv"), 0.03);
    }

    @Test
    void aFieldOfViewThatCutsTheBodyGivesAWarning() throws IOException {
        String line = "reconstruct @scan --iterations 1 -o @cut.nii --json --fov-radius-mm ";
        assertThat(run(line + 60).json().get("warnings").toString()).contains("fov_radius_mm is 60");
        assertThat(run(line + 120).json().get("warnings")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "simulate @cylinder --scanner mct --true-counts 1M -o @bad|biograph-mct",
                "simulate @cylinder --scanner @coarse.yaml -o @bad|one of two ways",
                "simulate @cylinder --scanner @coarse.yaml --true-counts 1M --activity-mbq 5 -o @bad|one of two ways",
                "simulate @cylinder --scanner @coarse.yaml --true-counts 1,5M -o @bad|not a count",
                "simulate @cylinder --scanner @coarse.yaml --true-counts 1M --engine analytical -o @bad|Did you mean 'analytic'",
                "simulate @cylinder --scanner @coarse.yaml --true-counts 1M -o @coarse.yaml|would be replaced",
                "simulate @cylinder --scanner @coarse.yaml --true-counts 1M -o @bad.nii|another kind of file",
                "simulate @cylinder --scanner @coarse.yaml --true-counts 1M -o @cylinder/lesions.csv|is not a scan",
                "simulate @cylinder --scanner @coarse.yaml --true-counts 1M -o @bad --out @bad|needs this name",
                "simulate @cylinder --scanner @coarse.yaml --true-counts 1M -o @bad/report.html --out @bad|needs this name",
                "reconstruct @scan -o @bad.nii --out @bad.nii/report|needs this name",
                "simulate @nowhere --scanner @coarse.yaml --true-counts 1M -o @bad|no such folder",
                "reconstruct @scan --subsets 43 -o @bad.nii|only 42 views",
                "reconstruct @scan --gamma 1 -o @bad.nii|Give beta too",
                "reconstruct @scan --additive @b.hs -o @bad.nii|their own corrections",
                "reconstruct @scan -o @bad.png|must end in .nii.gz",
                "reconstruct @scan --like @cylinder/activity.nii.gz -o @cylinder/activity.nii.gz|would be replaced",
                "reconstruct @cylinder/activity.nii.gz -o @bad.nii|not a scan",
                "reconstruct @cylinder -o @bad.nii|this is a folder",
                "project @cylinder/activity.nii.gz --like @coarse.yaml -o @bad.hs|not an Interfile header"
            })
    void badInputIsRefusedAndWritesNothing(String line, String expected) {
        Run run = run(line);
        assertThat(run.err()).contains(expected).hasLineCount(1);
        assertEquals(2, run.code());
        assertThat(folder).isDirectoryNotContaining("glob:**/bad*");
    }
}
