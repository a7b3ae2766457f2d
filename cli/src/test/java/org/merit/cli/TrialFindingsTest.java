package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A real trial without the task quantify, of a median filter that is wider than the lesions. */
class TrialFindingsTest {
    /** A wide, coarse ring, most of whose lines miss the phantom. */
    private static final String SCANNER = """
            {rings: 12, detectors_per_ring: 224, inner_radius_mm: 600, ring_pitch_mm: 14, tof_bins: 11, tof_bin_ps: 160,
             tof_fwhm_ps: 220, resolution_fwhm_mm: 9, sensitivity_cps_per_kbq: 10, image_size: 32, voxel_mm: 8}
            """;

    private static final String STUDY = """
            population:
              phantom: cylinder
              patients: 5
              training: 3
              voxel_mm: 6
              lesions: {per_patient: 12, diameter_mm: [11, 17], contrast: 4, irregularity: 0, axial_reach_mm: 55}
            scan: {scanner: scanner.yaml, true_counts: 100k, realizations: 1}
            methods:
              osem: {reconstruct: {iterations: 2, subsets: 4}}
              median: {from: osem, java: Median.java}
              smoothed: {from: osem, gaussian: {fwhm_mm: 10}}
            tasks: {detect: {}, localize: {}, detect_and_quantify: {utility: gaussian(2)}}
            compare: {margins: {auc: 0.05}}
            """;

    private static final String MEDIAN = """
            public class Median implements org.merit.trial.method.ImageMethod {
                public org.merit.core.image.Volume apply(org.merit.core.image.Volume suv) {
                    var grid = suv.grid();
                    int nx = grid.nx(), ny = grid.ny(), nz = grid.nz();
                    float[] medians = new float[nx * ny * nz];
                    float[] near = new float[125];
                    for (int v = 0; v < medians.length; v++) {
                        for (int n = 0; n < 125; n++) {
                            near[n] = suv.get(
                                    inside(v % nx + n % 5 - 2, nx),
                                    inside(v / nx % ny + n / 5 % 5 - 2, ny),
                                    inside(v / nx / ny + n / 25 - 2, nz));
                        }
                        java.util.Arrays.sort(near);
                        medians[v] = near[62];
                    }
                    return new org.merit.core.image.Volume(grid, suv.unit(), medians);
                }

                static int inside(int index, int size) {
                    return Math.max(0, Math.min(size - 1, index));
                }
            }
            """;

    @TempDir
    static Path folder;

    private static JsonNode results;

    @BeforeAll
    static void runOnce() throws IOException {
        Files.writeString(folder.resolve("scanner.yaml"), SCANNER);
        Files.writeString(folder.resolve("Median.java"), MEDIAN);
        Path study = Files.writeString(folder.resolve("study.yaml"), STUDY);
        results = Run.merit("trial", study, "--out", folder.resolve("out"), "--json")
                .json();
    }

    @Test
    void aMethodThatErasesLesionsWinsOnImageErrorAndLosesOnDetection() {
        assertThat(difference("nmse").get("upper").asDouble()).isNegative();
        assertThat(difference("auc").get("upper").asDouble()).isNegative();
        assertThat(results.at("/claim/finding").asText())
                .startsWith("median wins on image error but loses on detection");
        assertThat(folder.resolve("out/report.html"))
                .content()
                .containsSubsequence("median wins on image error", "Axial slices", "ROC curves")
                .doesNotContain("nothing about detecting", "Accuracy and precision");
        assertThat(results.at("/claim/task").asText()).startsWith("Detection").doesNotContain("Quantification");
    }

    @ParameterizedTest
    @CsvSource({
        "auc, roc, roc_ratings,,",
        "wafroc, froc, froc_marks, --truth, froc_truth",
        "eroc_area, eroc, eroc_ratings, --utility, gaussian(2)"
    })
    void analyzeGivesTheSameFromTheExportedRatings(
            String figure, String command, String table, String option, String value) throws IOException {
        List<Object> words =
                new ArrayList<>(List.of("analyze", command, csv(table), "--estimator", "or-pairwise", "--json"));
        if (option != null) {
            words.addAll(List.of(option, option.equals("--truth") ? csv(value) : value));
        }
        JsonNode analyzed = Run.merit(words.toArray()).json();
        JsonNode ownFigure = row(results, "figures", "figure", figure, "method", "osem", "stratum", "all");
        JsonNode theirFigure = row(analyzed, "figures", "figure", figure, "method", "osem at 100k");
        JsonNode theirs =
                row(analyzed, "differences", "figure", figure, "first", "median at 100k", "second", "osem at 100k");
        for (String column : List.of("estimate", "se")) {
            assertThat(ownFigure.get(column).asDouble())
                    .isCloseTo(theirFigure.get(column).asDouble(), within(1e-12));
        }
        double area = theirFigure.get("estimate").asDouble();
        double half = (theirFigure.get("upper").asDouble() - area) / (area * (1 - area));
        assertThat(ownFigure.get("lower").asDouble())
                .isCloseTo(1 / (1 + Math.exp(half - Math.log(area / (1 - area)))), within(1e-12));
        assertThat(difference(figure).get("lower").asDouble())
                .isCloseTo(theirs.get("lower").asDouble(), within(1e-12));
        assertThat(difference(figure).get("p").asDouble())
                .isPositive()
                .isCloseTo(theirs.get("p").asDouble(), within(1e-12));
    }

    private static Path csv(String table) {
        return folder.resolve("out/tables/" + table + ".csv");
    }

    private static JsonNode difference(String figure) {
        return row(results, "differences", "figure", figure, "first", "median", "second", "osem", "stratum", "all");
    }

    private static JsonNode row(JsonNode json, String table, String... columnsAndTexts) {
        return StreamSupport.stream(json.at("/tables/" + table).spliterator(), false)
                .filter(row -> IntStream.range(0, columnsAndTexts.length / 2)
                        .allMatch(i -> row.get(columnsAndTexts[2 * i]).asText().equals(columnsAndTexts[2 * i + 1])))
                .findFirst()
                .orElseThrow();
    }
}
