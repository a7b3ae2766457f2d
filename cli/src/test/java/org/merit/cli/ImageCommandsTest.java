package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.merit.cli.Run.merit;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.SharedData;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;

class ImageCommandsTest {
    @TempDir
    Path folder;

    @Test
    void infoListsEverySeriesAndSaysWhyOneIsNotRead() throws IOException {
        JsonNode rows = merit("info", dicom("pet-encodings.zip"), "--json", "--out", folder)
                .json()
                .at("/tables/images");
        assertThat(rows)
                .filteredOn(row -> !row.get("problem").isNull())
                .singleElement()
                .satisfies(row ->
                        assertThat(row.get("problem").asText()).contains("pet-encodings.zip/jpeg-ls", "JPEG-LS"));
        assertThat(rows).hasSize(11);
        assertThat(Files.readString(folder.resolve("report.html"))).contains("Coronal", "How SUV was worked out");
    }

    @Test
    void severalSeriesNeedAChoiceWhichInfoNames() throws IOException {
        Path zip = dicom("acrin-nsclc-042.zip");
        Path target = folder.resolve("a.nii");
        refused(merit("convert", zip, "-o", target), "acrin-nsclc-042.zip", "3 images", "--series");
        refused(merit("convert", zip, "--series", "pet-nac", "--suv", "-o", target), "PROPCNTS");
        assertThat(target).doesNotExist();
        for (JsonNode row : merit("info", zip, "--json").json().at("/tables/images")) {
            assertThat(merit("convert", zip, "--series", row.get("series").asText(), "-o", target)
                            .code())
                    .isZero();
            assertThat(info(target).get("mean")).isEqualTo(row.get("mean"));
        }
    }

    /** The maxima are the reference answers. The lean one is 3D Slicer's factor times the maximum in Bq/ml. */
    @ParameterizedTest
    @CsvSource({
        "a.nii.gz,,bq/ml,100252.6",
        "a.nrrd,bw,suv,42.21738",
        "a.nii,lbm-james128,suv-lbm-james128,32.52595",
        "a.nrrd,lbm-james128,suv-lbm-james128,32.52595",
        "slices,,bq/ml,100252.6",
        "a.dcm,lbm-james128,suv-lbm-james128,32.52595"
    })
    void theUnitSurvivesConversion(String name, String kind, String units, double max) throws IOException {
        Path source = dicom("pet-encodings.zip").resolve("rle");
        Path target = folder.resolve(name);
        Run run = kind == null
                ? merit("convert", source, "-o", target)
                : merit("convert", "--suv", kind, source, "-o", target);
        assertThat(run.code()).as(run.err()).isZero();
        JsonNode row = info(target);
        assertThat(row.get("units").asText()).isEqualTo(units);
        assertThat(row.get("max").asDouble()).isCloseTo(max, withinPercentage(0.01));
        assertThat(row.get("max_z_mm").asDouble()).isCloseTo(-98.58, withinPercentage(0.01));
    }

    @Test
    void aLeanSuvBecomesOneByWeightOnlyWithThePatientsMeasures() throws IOException {
        Path lean = written("lean.nii", Unit.SUV_LEAN_JAMES);
        assertThat(merit("info", lean, "--units", "suv", "--json")
                        .json()
                        .at("/tables/images/0/suv_kind")
                        .asText())
                .isEqualTo("lbm-james128");
        refused(merit("info", "--suv", lean), "--weight-kg");
        JsonNode row = merit("info", lean, "--suv", "--weight-kg", 80, "--height-cm", 160, "--sex", "m", "--json")
                .json()
                .at("/tables/images/0");
        // James: 1.10 x 80 - 128 (80 / 160)^2 = 56 kg.
        assertThat(row.get("suv_max").asDouble()).isCloseTo(7 * 80 / 56.0, withinPercentage(1e-4));
    }

    @Test
    void aDynamicSeriesIsWrittenWholeOrByFrame() throws IOException {
        Path source = dicom("pet-encodings.zip").resolve("dynamic");
        Path all = folder.resolve("all.nrrd");
        assertThat(merit("convert", source, "-o", all).code()).isZero();
        assertThat(info(all).get("frames").asInt()).isEqualTo(3);
        assertThat(merit("convert", all, "--frame", 2, "-o", folder.resolve("two.nii"))
                        .code())
                .isZero();
        assertThat(info(folder.resolve("two.nii")).get("mean").asDouble()).isCloseTo(226.27928, withinPercentage(1e-3));
        refused(merit("info", source, "--frame", 4), "from 1 to 3");
    }

    @Test
    void noInputIsReplaced() throws IOException {
        Path image = written("a.nii", Unit.SUV);
        refused(merit("convert", image, "-o", image), "would be replaced");
        refused(merit("convert", folder, "-o", image), "would be replaced");
        refused(merit("convert", image, "-o", folder), "not empty");
        refused(merit("convert", image, "-o", folder.resolve("a.jpg")), ".nrrd");
        Path cases = Files.writeString(folder.resolve("cases.csv"), "case,image\na,missing.nii\nb,a.nii\n");
        refused(merit("convert", "--cases", cases, "--format", "nii", "-o", folder), "would be replaced");
    }

    @Test
    void aCohortKeepsItsGoodCases() throws IOException {
        written("a.nii", Unit.SUV);
        Files.writeString(folder.resolve("b.nii"), "cut");
        Path cases = Files.writeString(folder.resolve("cases.csv"), "case;image;max\n../007;a.nii;x\nbad;b.nii;y\n");
        JsonNode tables = merit("info", "--cases", cases, "--json").json().get("tables");
        assertThat(tables.at("/images/0/case").asText()).isEqualTo("../007");
        assertThat(tables.at("/images/0/max").asDouble()).isEqualTo(7);
        assertThat(tables.at("/images/0/given_max").asText()).isEqualTo("x");
        assertThat(tables.at("/failed_cases/0/reason").asText()).contains("b.nii", "cut off");
        Path out = folder.resolve("out");
        assertThat(merit("convert", "--cases", cases, "-o", out).out()).contains("1 of 2");
        assertThat(out.toFile().list()).containsExactly("_._007.nii.gz");
    }

    private Path written(String name, Unit unit) {
        Grid grid = Grid.centred(2, 2, 2, new Vec3(1, 2, 3), Vec3.ZERO);
        ImageFiles.write(new Volume(grid, unit, new float[] {0, 1, 2, 3, 4, Float.NaN, 6, 7}), folder.resolve(name));
        return folder.resolve(name);
    }

    private static JsonNode info(Path path) throws IOException {
        return merit("info", path, "--json").json().at("/tables/images/0");
    }

    private static Path dicom(String name) {
        return SharedData.path("reference/images/dicom/" + name);
    }

    private static void refused(Run run, String... words) {
        assertThat(run.code()).as(run.err()).isEqualTo(2);
        assertThat(run.err()).contains(words).hasLineCount(1);
    }
}
