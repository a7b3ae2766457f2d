package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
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

class ValidateCommandTest {
    private static final String SCANNER = """
            {rings: 12, detectors_per_ring: 256, inner_radius_mm: 250, ring_pitch_mm: 8, radial_bins: 101, views: 64,
             resolution_fwhm_mm: 7, sensitivity_cps_per_kbq: 4, scatter_fraction: 0.3, image_size: 64, voxel_mm: 4.5}
            """;

    @TempDir
    Path folder;

    private static JsonNode figure(JsonNode result, String name) {
        return result.at("/tables/figures")
                .valueStream()
                .filter(row -> row.get("figure").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void monteCarloFindsTheMctsMeasuredScatterFraction() throws IOException {
        JsonNode scatter = figure(
                merit((Object[])
                                "validate biograph-mct --tests scatter-fraction --engine monte-carlo --effort 0.2 --json"
                                        .split(" ", -1))
                        .json(),
                "scatter_fraction_percent");

        assertThat(scatter.get("monte_carlo").asDouble()).isCloseTo(33.5, within(4.0));
        assertThat(scatter.get("monte_carlo_evidence").asText()).isEqualTo("independent");
    }

    @Test
    void onlyTheAnalyticEngineFollowsTheStatedScatterAndResolution() throws IOException {
        JsonNode plain = validate(SCANNER);
        JsonNode other = validate(SCANNER.replace("0.3,", "0.5,").replace("fwhm_mm: 7", "fwhm_mm: 7.5"));

        JsonNode scatter = figure(other, "scatter_fraction_percent");
        assertThat(scatter.get("measured").asDouble()).isEqualTo(41);
        assertThat(scatter.get("analytic").asDouble()).isCloseTo(50, within(2.0));
        assertThat(scatter.get("analytic_evidence").asText()).isEqualTo("calibrated");
        assertThat(scatter.get("monte_carlo"))
                .isEqualTo(figure(plain, "scatter_fraction_percent").get("monte_carlo"));
        assertThat(figure(plain, "sensitivity_0_cm_cps_per_kbq")
                        .get("monte_carlo")
                        .asDouble())
                .isCloseTo(4, withinPercentage(4));
        assertThat(plain.get("warnings").toString()).contains("image-quality test was not run");
    }

    private JsonNode validate(String scanner) throws IOException {
        return merit(
                        "validate",
                        Files.writeString(folder.resolve("scanner.yaml"), scanner),
                        "--measured",
                        Files.writeString(folder.resolve("measured.yaml"), "scatter_fraction_percent: 41"),
                        "--effort",
                        0.1,
                        "--out",
                        folder.resolve("out"),
                        "--json")
                .json();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "scatter_fraction_percent: 0.335|from 1 to 90",
                "scatter_fraction_percnt: 33|scatter_fraction_percent",
                "contrast_10_mm_percent: 30|sphere_ratio",
                "source: us|no measured figure"
            })
    void faultyMeasurementsAreRefused(String text, String cause) throws IOException {
        Run run = merit("validate", "biograph-mct", "--measured", Files.writeString(folder.resolve("m.yaml"), text));

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("m.yaml", cause);
    }
}
