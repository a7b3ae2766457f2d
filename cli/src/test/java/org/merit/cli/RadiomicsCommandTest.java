package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.merit.cli.RadiomicsScene.GRID;
import static org.merit.cli.RadiomicsScene.features;
import static org.merit.cli.RadiomicsScene.run;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.SharedData;
import org.merit.core.image.Unit;

class RadiomicsCommandTest {
    private final RadiomicsScene scene;
    private final Path image;
    private final Path box;

    RadiomicsCommandTest(@TempDir Path folder) {
        scene = new RadiomicsScene(folder);
        image = scene.ramp(Unit.UNKNOWN, 1);
        box = scene.box(GRID);
    }

    private Path settings(String text) throws IOException {
        return Files.writeString(scene.folder().resolve("settings.yaml"), text);
    }

    @Test
    void anUnknownUnitGivesTheStoredValues() throws IOException {
        JsonNode result = run(image, box, "--bins 32 --diagnostics").json();
        assertThat(result.at("/tables/features/0/stat_mean").asDouble()).isCloseTo(2.57, within(1e-6));
        assertThat(result.at("/tables/features/0/morph_vol_approx").asDouble()).isCloseTo(105 * 24, within(1e-6));
        assertThat(result.at("/tables/diagnostics")).hasSize(60);
        assertThat(result.get("warnings").toString()).contains("used as stored");
    }

    /** IBSI's reference object holds Bq/ml, and is published with SUVs from 0.2 to 4. */
    @Test
    void aDicomPetIsInSuv() throws IOException {
        Path object = SharedData.path("reference/images/dicom/ibsi-suv-dro.zip").resolve("DRO_0_0");
        JsonNode found = features(run(object.resolve("PT"), object.resolve("RS/RS_dro_0_0.dcm"), "--families stat"));
        assertThat(found.get("stat_min").asDouble()).isCloseTo(0.2, within(1e-4));
        assertThat(found.get("stat_max").asDouble()).isCloseTo(4, within(1e-4));
    }

    @Test
    void theRecordedSettingsRepeatTheRun() throws IOException {
        Path file = settings("""
                bins: 8
                range: [2.1, none]
                filters:
                  z: {laws: {kernels: l5e5e5, pooling: max, energy_voxels: 1}}
                  g: {gabor: {sigma_mm: 4, wavelength_mm: 9, angles: 2}}
                  r: {log: {sigma_mm: 3, riesz: [0, 2, 0]}}
                  s: {simoncelli: {dimensions: 2}}
                """);
        JsonNode first = run(
                        image,
                        box,
                        "--bin-width 0.1 --resample-mm 2,2 --mask-share 0.4 --outliers-sd 2 --ivh-bin-width 0.05"
                                + " --aggregations 2d_avg,3D_comb --no-moran-geary --distance 2 --coarseness 1 --settings",
                        file)
                .json();
        JsonNode recorded = first.at("/settings/radiomics");
        assertThat(recorded.toString())
                .contains("\"bin_width\":0.1", "\"moran_geary\":false", "[2.1,\"none\"]", "\"pooling\":\"mean\"")
                .doesNotContain("\"bins\"");
        assertThat(first.at("/tables/features/0/stat_min").asDouble()).isGreaterThanOrEqualTo(2.1);
        JsonNode again = run(image, box, "--settings", settings(recorded.toPrettyString()))
                .json();
        assertThat(again.get("tables")).isEqualTo(first.get("tables"));
        assertThat(again.at("/settings/radiomics")).isEqualTo(recorded);
    }

    @Test
    void theManualsSettingsRun() throws IOException {
        String manual = Files.readString(SharedData.checkout().resolve("docs/radiomics.md"));
        String first = Pattern.compile("(?s)```yaml\n(.*?)```")
                .matcher(manual)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        assertThat(features(run(image, box, "--settings", settings(first))).has("log3_stat_mean"))
                .isTrue();
    }

    @Test
    void aCohortKeepsItsColumnsAndItsGoodCases() throws IOException {
        scene.ramp(Unit.SUV, 2);
        Path cases = Files.writeString(scene.folder().resolve("cases.csv"), """
                Case;Image;Mask;Stat_Mean;background
                a;ramp1.0.nii;box16.nii;old;smoker
                b;absent.nii;box16.nii;;
                c;ramp2.0.nii;box16.nii;new;none
                """);
        Path out = scene.folder().resolve("out");
        JsonNode result = Run.merit("radiomics", "--cases", cases, "--threads", 2, "--json", "--out", out)
                .json();
        assertThat(result.at("/tables/features/1/stat_mean").asDouble()).isCloseTo(5.14, within(1e-6));
        assertThat(result.at("/tables/failed_cases").findValuesAsText("case")).containsExactly("b");
        assertThat(result.get("warnings").toString()).contains("units differ");
        assertThat(out.resolve("tables/features.csv"))
                .content()
                .contains("case,label,given_Stat_Mean,background,morph_volume");
        assertThat(out.resolve("report.html")).content().contains("Grey levels were 32 bins");
        assertThat(Run.merit("radiomics", "--cases", cases, "--threads", 1, "--json")
                        .json())
                .isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{bin_widht: 2} | | settings.yaml, line 1, bin_widht: unknown key. Did you mean 'bin_width'?",
                "{filters: {a: {log: {sigma: 2}}}} | | filters.a.log.sigma: unknown key. Did you mean 'sigma_mm'?",
                "{filters: {a: {}}} | | filters.a: must hold one of mean",
                "{filters: {a: {mean: {width_voxels: 2}}}} | | filters.a.mean: The mean filter's width",
                "{filters: {a-1: {simoncelli: {}}}} | | filters: The filter name 'a-1'",
                "{bins: 8, bin_width: 2} | | cannot be given together",
                "{} | --bins 8 --bin-width 2 | --bin-width: cannot be given together",
                "{} | --bins 1 | --bins: the value must be from 2 to 2048",
                "{} | --bin-width 0,5 | --bin-width: ",
                "{} | --range 400,-500 | --range: The intensity range",
                "{} | --range 4 | --range: must be a low and a high end",
                "{} | --interpolation cubic | --interpolation: has no effect without resampling"
            })
    void badSettingsAreNamed(String file, String options, String message) throws IOException {
        Run run = run(image, box, (options == null ? "" : options) + " --settings", settings(file));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }
}
