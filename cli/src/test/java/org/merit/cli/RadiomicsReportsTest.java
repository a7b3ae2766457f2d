package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.merit.cli.RadiomicsScene.GRID;
import static org.merit.cli.RadiomicsScene.features;
import static org.merit.cli.RadiomicsScene.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.SharedData;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;

/** Situations in which users of other radiomics programs reported a failure. Each test names its report. */
class RadiomicsReportsTest {
    private final RadiomicsScene scene;
    private final Path box;

    RadiomicsReportsTest(@TempDir Path folder) {
        scene = new RadiomicsScene(folder);
        box = scene.box(GRID);
    }

    private Path text(String name, String text) throws IOException {
        return Files.writeString(scene.folder().resolve(name), text);
    }

    /** PyRadiomics 482. */
    @Test
    void aMaskFromAnotherConverterFitsItsImage() throws IOException {
        // Cropped, stored with z first and x reversed, and with its origin rounded differently.
        Grid other = new Grid(
                6, 11, 9, new Vec3(24.0004, 3, 7.9997), new Vec3(0, 0, 4), new Vec3(-2, 0, 0), new Vec3(0, 3, 0));
        Path image = scene.ramp(Unit.SUV, 1);
        JsonNode found = features(run(image, scene.box(other), ""));
        assertThat(found).isEqualTo(features(run(image, box, "")));
        assertThat(found.get("stat_mean").asDouble()).isCloseTo(2.57, within(1e-6));
    }

    /** PyRadiomics 444. */
    @Test
    void aWidthMeantForSuvIsRefusedOnBecquerels() {
        Run run = run(scene.ramp(Unit.BQ_PER_ML, 20_000), box, "--bin-width 0.5");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("grey levels, and the limit is 2048", "Check the image's unit");
    }

    @Test
    void aRegionWithNanOrTooManyLevelsCostsNoOtherRegion() throws IOException {
        Grid grid = RadiomicsScene.GRID;
        Path labels = scene.write("thirds.nii", grid, Unit.LABEL, p -> 1 + Math.floor(p.x() / 12));
        Path image = scene.write("faults.nii", grid, Unit.SUV, p -> p.x() == 0 ? Double.NaN : p.x() == 14 ? 9000 : 3);
        JsonNode result = run(image, labels, "--bin-width 0.5 --diagnostics").json();
        JsonNode rows = result.at("/tables/features");
        assertThat(rows.findValuesAsText("morph_vol_approx")).containsExactly("17280", "17280", "11520");
        assertThat(rows.findValuesAsText("stat_max")).containsExactly("null", "9000", "3");
        assertThat(rows.findValuesAsText("ih_max")).containsExactly("null", "null", "7");
        assertThat(result.get("warnings").toString()).contains("holds NaN", "over 2048 bins of width 0.5");
    }

    /** PyRadiomics 350. */
    @Test
    void aNarrowRangeHasTextureByDefaultAndAWideBinIsExplained() throws IOException {
        Path image = scene.ramp(Unit.SUV, 0.01);
        JsonNode usual = run(image, box, "").json();
        assertThat(usual.at("/tables/features/0/ih_range").asInt()).isEqualTo(31);
        assertThat(usual.get("warnings")).isEmpty();
        assertThat(run(image, box, "--bin-width 25").json().get("warnings").toString())
                .contains("only one or two bins of width 25");
    }

    /** PyRadiomics 498. The options are the manual's, and the pass rule IBSI's. */
    @ParameterizedTest
    @CsvSource({
        "C, dicom/image, dicom/mask/DCM_RS_00060.dcm",
        "D, image.nii.gz, mask.nii.gz",
        "E, image.nii.gz, mask.nii.gz"
    })
    void ibsisCtValuesAreReproduced(String configuration, String image, String mask) throws IOException {
        Path data = SharedData.path("reference/radiomics/ibsi1");
        String options = Files.readAllLines(SharedData.checkout().resolve("docs/radiomics.md")).stream()
                .filter(line -> line.startsWith("| " + configuration + " |"))
                .map(line -> line.replaceFirst(".*`(--.*)` \\|", "$1"))
                .findFirst()
                .orElseThrow();
        Path ct = data.resolve("ct_phantom");
        JsonNode found =
                features(run(ct.resolve(image), ct.resolve(mask), "--round --aggregations 3D_avg,3D_comb " + options));
        InputTable table = Tables.read(data.resolve("reference_values.csv"));
        int checked = 0;
        for (int row = 0; row < table.size(); row++) {
            if (table.column("configuration").text(row).equals(configuration)
                    && !table.column("ibsi_code").isMissing(row)
                    && !table.column("value").isMissing(row)) {
                String tag = table.column("tag").text(row);
                double value = table.column("value").number(row);
                BigDecimal result = found.get(tag).decimalValue();
                assertThat(Math.min(
                                Math.abs(result.doubleValue() - value),
                                Math.abs(result.round(new MathContext(3)).doubleValue() - value)))
                        .as(tag)
                        .isLessThanOrEqualTo(table.column("tolerance").number(row) + 1e-9 * Math.abs(value));
                checked++;
            }
        }
        assertThat(checked).isEqualTo(210);
    }

    /** PyRadiomics 782. */
    @Test
    void twoVoxelsLoseOnlyWhatTheyDoNotDefine() throws IOException {
        Path pair = scene.write(
                "pair.nii", GRID, Unit.LABEL, p -> Math.abs(p.x() - 11) < 2 && p.y() == 0 && p.z() == 0 ? 1 : 0);
        JsonNode tables = run(scene.ramp(Unit.SUV, 1), pair, "").json().get("tables");
        JsonNode found = tables.at("/features/0");
        assertThat(found.size()).isEqualTo(2 + 174);
        assertThat(found.get("stat_mean").asDouble()).isCloseTo(2.1, within(1e-6));
        assertThat(found.get("cm_contrast_3D_comb").asDouble()).isCloseTo(31 * 31, within(1e-9));
        assertThat(found.properties().stream()
                        .filter(cell -> cell.getValue().isNull())
                        .map(Map.Entry::getKey)
                        .toList())
                .hasSizeBetween(1, 10)
                .isEqualTo(tables.get("undefined").findValuesAsText("feature"));
        assertThat(tables.get("undefined").findValuesAsText("reason"))
                .allMatch(reason -> reason.matches(".*(one plane|percentiles)"));
    }

    /** PyRadiomics 579. */
    @Test
    void filtersRunOnAPetSmallerThanTheirKernels() throws IOException {
        Path settings = text("filters.yaml", """
                filters:
                  low: {wavelet: {name: coif2, bands: LLL, level: 2}}
                  log: {log: {sigma_mm: 12}}
                """);
        JsonNode result = run(scene.write("pet.nii", GRID, Unit.SUV, p -> 3), box, "--settings", settings)
                .json();
        // Each low-pass has the gain sqrt(2), and there are six. A constant has no Laplacian, but for the cut-off.
        assertThat(result.at("/tables/features/0/low_stat_mean").asDouble()).isCloseTo(3 * 8, within(1e-4));
        assertThat(result.at("/tables/features/0/log_stat_mean").asDouble(1)).isCloseTo(0, within(1e-3));
    }

    /** PyRadiomics 436. The tests' heap would not hold one dense matrix of these levels by zone sizes. */
    @Test
    void manyGreyLevelsInParallelCasesFitInMemory() throws IOException {
        Grid grid = Grid.aligned(80, 80, 40, new Vec3(1, 1, 1), Vec3.ZERO);
        scene.write("zone.nii", grid, Unit.SUV, p -> p.z() == 0 ? (p.x() + 80 * p.y()) / 3.2 : 0);
        scene.write("all.nii", grid, Unit.LABEL, p -> 1);
        scene.ramp(Unit.SUV, 1e6);
        Path cases = text(
                "cases.csv",
                "case,image,mask\na,zone.nii,all.nii\nb,ramp1000000.0.nii,box16.nii\nc,zone.nii,all.nii\n");
        JsonNode tables = Run.merit(
                        "radiomics",
                        "--cases",
                        cases,
                        "--bin-width",
                        1,
                        "--families",
                        "ih,cm,rlm,szm",
                        "--threads",
                        3,
                        "--json")
                .json()
                .get("tables");
        assertThat(tables.get("features").findValues("ih_max"))
                .map(JsonNode::asText)
                .containsExactly("2000", "null", "2000");
        assertThat(tables.get("undefined_reasons").toString()).contains("too many grey levels");
    }

    /** PyRadiomics 423. The count and mean are those of the collection's own NIfTI mask. */
    @Test
    void contoursLoseNoSlice() throws IOException {
        Path zip = SharedData.path("reference/images/dicom/sts-002-crop.zip");
        JsonNode tables = run(zip.resolve("pet"), zip.resolve("pet-rtstruct.dcm"), "--label GTV_Mass_PET")
                .json()
                .get("tables");
        assertThat(tables.at("/overview/0/voxels").asInt()).isEqualTo(555);
        assertThat(tables.at("/features/0/stat_mean").asDouble()).isCloseTo(7.3696243, within(1e-5));
    }

    /** PyRadiomics 949. */
    @Test
    void nothingButJavaIsNeeded() throws IOException, InterruptedException {
        Path out = scene.folder().resolve("out.json");
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-modules=jdk.incubator.vector",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "radiomics",
                        scene.ramp(Unit.SUV, 1).toString(),
                        "--mask",
                        box.toString(),
                        "--json")
                .redirectOutput(out.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        java.environment().clear();
        assertThat(java.start().waitFor()).isZero();
        assertThat(new ObjectMapper()
                        .readTree(out.toFile())
                        .at("/tables/features/0")
                        .size())
                .isEqualTo(2 + 174);
    }

    /** MIRP 99. */
    @Test
    void shapeIsNotRepeatedForAFilter() throws IOException {
        Path settings = text("all.yaml", "{families: all, filters: {box: {mean: {width_voxels: 3}}}}");
        List<String> filtered =
                features(run(scene.ramp(Unit.SUV, 1), box, "--settings", settings)).properties().stream()
                        .map(Map.Entry::getKey)
                        .filter(tag -> tag.startsWith("box_"))
                        .toList();
        assertThat(filtered).hasSize(174 - 29).noneMatch(tag -> tag.contains("morph"));
    }

    /** CERR 211, at a size that a test can hold. */
    @Test
    void shapeEndsOnVerySmallVoxels() throws IOException {
        Grid grid = Grid.centred(72, 72, 72, new Vec3(0.01, 0.01, 0.01), Vec3.ZERO);
        Path image = scene.write("micro.nii", grid, Unit.HOUNSFIELD, p -> 100 + p.x());
        Path ball = scene.write("ball.nii", grid, Unit.LABEL, p -> p.length() < 0.3 ? 1 : 0);
        JsonNode found = features(run(image, ball, "--families morph,loc"));
        assertThat(found.get("morph_volume").asDouble()).isCloseTo(4 * Math.PI / 3 * 0.027, withinPercentage(1));
        assertThat(found.get("morph_diam").asDouble()).isCloseTo(0.6, within(0.01));
        // The sphere of 1 ml holds the whole image.
        assertThat(found.get("loc_peak_glob").asDouble()).isCloseTo(100, within(1e-4));
    }
}
