package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepTrialTest {
    private static final String START = """
            population:
              phantom: cylinder
              patients: 3
              voxel_mm: 5
              lesions: {per_patient: 2, diameter_mm: [20, 34], suv: [4, 8]}
            scan: {scanner: scanner.yaml, true_counts: 100k, realizations: 1}
            tasks: {quantify: {measures: suv_mean, segmentation: true-outline}}
            methods:
            """;

    @TempDir
    Path folder;

    @Test
    void aPartlyCachedSweepGivesTheNumbersOfASeparateRunAndNamesItsBest() throws IOException {
        String swept = "  a: {reconstruct: {iterations: %s, subsets: 4}, gaussian: {fwhm_mm: [60, 0]}}";
        run(swept.formatted("[2]"), "--out", folder.resolve("out"));
        JsonNode result = run(swept.formatted("[3, 1, 2]"), "--out", folder.resolve("out"));
        JsonNode alone = run("  a: {reconstruct: {iterations: 3, subsets: 4, post_filter_fwhm_mm: 0}}");
        assertThat(column(result, "image_error", "method", "a iterations=3 fwhm_mm=0", "nmse"))
                .hasSize(3)
                .isEqualTo(column(alone, "image_error", "method", "a", "nmse"));
        assertThat(column(result, "sweep_points", "method", "a iterations=1 fwhm_mm=60", "value"))
                .containsExactly("1", "60");
        // Recovery rises with iterations, and a filter twice a lesion's width takes most of its uptake.
        assertThat(column(result, "sweep_1_best", "task", "quantification", "best"))
                .containsExactly("iterations=3 fwhm_mm=0");
        assertThat(folder.resolve("out/report.html")).content().contains("picked on these patients");
        assertThat(folder.resolve("out/figures/sweep_1_figures.svg")).exists();
        assertThat(folder.resolve("out/figures/sweep_1_bias_noise.svg")).doesNotExist();
    }

    @Test
    void pointsThatGiveOneImageAreNotToldApart() throws IOException {
        // With no strength, the prior's shape does nothing.
        Path study = SmallStudy.write(
                folder, START + "  a: {reconstruct: {iterations: 1, subsets: 4, prior: {beta: 0, gamma: [1, 2, 3]}}}");
        assertThat(Run.merit("trial", study).out().replaceAll("\\s+", " "))
                .contains("cannot tell the 3 points of a apart")
                .doesNotContain("clearly");
    }

    private JsonNode run(String methods, Object... options) throws IOException {
        Path study = SmallStudy.write(folder, START + methods);
        return Run.merit(Stream.concat(Stream.of("trial", study, "--json"), Stream.of(options))
                        .toArray())
                .json();
    }

    private static List<String> column(JsonNode result, String table, String key, String value, String column) {
        return result.at("/tables/" + table)
                .valueStream()
                .filter(row -> row.get(key).asText().equals(value))
                .map(row -> row.get(column).asText())
                .toList();
    }
}
