package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.SharedData;

class TrialCommandTest {
    /** The 97.5th percentile of Student's t on 2 degrees of freedom, from its closed form. */
    private static final double T_2 = 0.95 * Math.sqrt(2 / (1 - 0.95 * 0.95));

    @TempDir
    static Path first;

    private static JsonNode results;

    @TempDir
    Path folder;

    @BeforeAll
    static void runOnce() throws IOException {
        results = Run.merit(
                        "trial",
                        SmallStudy.write(first, SmallStudy.TEXT),
                        "--out",
                        first.resolve("out"),
                        "--threads",
                        1,
                        "--json")
                .json();
    }

    @Test
    void biasAndItsIntervalFollowFromTheMeasurements() {
        double[] biases = relativeBiases("osem", "400k");
        JsonNode figure = figure("relative_bias", "osem", "400k");
        assertThat(figure.get("true_counts").asDouble()).isEqualTo(400_000);
        assertThat(figure.get("estimate").asDouble()).isCloseTo(mean(biases), within(1e-12));
        assertThat(figure.get("upper").asDouble()).isCloseTo(mean(biases) + T_2 * standardError(biases), within(1e-9));
    }

    @Test
    void aDifferenceIsPairedByPatient() {
        double[] smoothed = relativeBiases("smoothed", "50k");
        double[] reference = relativeBiases("osem", "400k");
        double[] differences = IntStream.range(0, 3)
                .mapToDouble(i -> smoothed[i] - reference[i])
                .toArray();
        JsonNode row = rows(
                        results,
                        "differences",
                        "measure=suv_mean",
                        "segmentation=true-outline",
                        "stratum=all",
                        "figure=relative_bias",
                        "first=smoothed",
                        "first_dose=50k",
                        "second=osem",
                        "second_dose=400k")
                .get(0);
        double t = mean(differences) / standardError(differences);
        assertThat(row.get("estimate").asDouble()).isCloseTo(mean(differences), within(1e-12));
        assertThat(row.get("p").asDouble()).isCloseTo(1 - Math.abs(t) / Math.sqrt(2 + t * t), within(1e-9));
        assertThat(row.get("verdict").asText()).isEqualTo("inferior");
        assertThat(rows(results, "verdicts", "quantity=SUVmean by true outline")
                        .get(0)
                        .get("Inferior")
                        .asText())
                .contains("smoothed at 50k");
    }

    @Test
    void blurLowersLesionUptakeAndFewerCountsAddNoise() {
        assertThat(figure("relative_bias", "osem", "400k").get("estimate").asDouble())
                .isBetween(-0.5, 0.0)
                .isGreaterThan(figure("relative_bias", "smoothed", "400k")
                        .get("estimate")
                        .asDouble());
        assertThat(figure("wcv", "osem", "400k").get("estimate").asDouble())
                .isPositive()
                .isLessThan(figure("wcv", "osem", "50k").get("estimate").asDouble());
    }

    @Test
    void theReportStandsAloneWithTheAnswerFirst() throws IOException {
        // Encoded pictures can spell any word.
        assertThat(Files.readString(first.resolve("out/report.html")).replaceAll("base64,[^\"]*", ""))
                .containsSubsequence(
                        "has a bias of",
                        "Axial slices",
                        "Paired differences",
                        "by lesion size",
                        "can and cannot support",
                        "Scatter",
                        "RELAINCE",
                        "scanner.yaml")
                .doesNotContain("<script", "src=\"http", "href=\"http", "NaN");
        assertThat(results.at("/claim/level").asText()).containsIgnoringCase("technical");
        assertThat(rows(results, "scans"))
                .hasSize(12)
                .allSatisfy(scan -> assertThat(scan.get("nec").asDouble())
                        .isBetween(1.0, scan.get("trues").asDouble()));
    }

    @Test
    void resultsAreTheSameOnAnyThreadsAndFromTheCache() throws IOException {
        Path study = first.resolve("study.yaml");
        assertThat(Run.merit("trial", study, "--threads", 5, "--json").json()).isEqualTo(results);
        assertThat(Run.merit("trial", study, "--out", first.resolve("out")).out())
                .contains("Computed: none.");
        assertThat(new ObjectMapper().readTree(first.resolve("out/results.json").toFile()))
                .isEqualTo(results);
    }

    @Test
    void aPatientDoesNotDependOnTheRestOfTheStudy() throws IOException {
        Path study = SmallStudy.write(folder, SmallStudy.TEXT.replace("[50k, 400k]", "400k"));
        assertThat(rows(Run.merit("trial", study, "--patients", 1, "--json").json(), "measurements"))
                .isNotEmpty()
                .isEqualTo(rows(results, "measurements", "patient=1", "dose=400k"));
    }

    @Test
    void withoutLesionsFiguresAreUndefinedAndNothingIsClaimed() throws IOException {
        Path study = SmallStudy.write(folder, SmallStudy.TEXT.replace("per_patient: 2", "per_patient: 0"));
        JsonNode none = Run.merit("trial", study, "--patients", 1, "--out", folder.resolve("out"), "--json")
                .json();
        assertThat(rows(none, "figures", "task=quantify"))
                .isNotEmpty()
                .allMatch(row -> row.get("estimate").isNull());
        assertThat(folder.resolve("out/report.html")).content().contains("No lesion was made in 1 simulated patient.");
        assertThat(none.get("claim").isNull()).isTrue();
        assertThat(none.get("warnings").toString()).contains("No patient has a lesion");
    }

    @Test
    void theReportNeverReplacesTheStudyOrAFileThatItNames() throws IOException {
        Path study = Files.move(SmallStudy.write(folder, SmallStudy.TEXT), folder.resolve("results.json"));
        assertThat(Run.merit("trial", study, "--out", folder).err()).contains("needs this name");
        assertThat(study).hasContent(SmallStudy.TEXT);

        Path scanner = Files.createDirectory(folder.resolve("tables")).resolve("scans.csv");
        Files.writeString(scanner, SmallStudy.SCANNER);
        study = SmallStudy.write(folder, SmallStudy.TEXT.replace("scanner.yaml", "tables/scans.csv"));
        assertThat(Run.merit("trial", study, "--patients", 1, "--out", folder).err())
                .contains("would be replaced");
        assertThat(scanner).hasContent(SmallStudy.SCANNER);
    }

    @Test
    void aFieldOfViewThatCutsTheBodyIsRefused() throws IOException {
        Run run = Run.merit(
                "trial", SmallStudy.write(folder, SmallStudy.TEXT.replace("subsets: 4", "fov_radius_mm: 60")));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("methods.osem", "fov_radius_mm is 60");
    }

    @Test
    void badInputExitsTwoAndWritesNothing() throws IOException {
        Run run = Run.merit(
                "trial",
                SmallStudy.write(folder, SmallStudy.TEXT.replace("subsets", "subset")),
                "--out",
                folder.resolve("out"));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err())
                .contains("study.yaml, line 10", "Did you mean 'subsets'?")
                .hasLineCount(1);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void aDoseThatCannotBeReachedIsRefused() throws IOException {
        Run run = Run.merit(
                "trial", SmallStudy.write(folder, SmallStudy.TEXT.replace("[50k, 400k]", "1G, duration_s: 1")));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("study.yaml, scan", "Lower true_counts");
    }

    @Test
    void theLiverExampleRunsOnRealAnatomy() throws IOException {
        for (String name : List.of("abdomen-labels.nii.gz", "abdomen-ct.nii.gz")) {
            Files.copy(SharedData.path("reference/images/volumes/" + name), folder.resolve(name));
        }
        String example = Files.readString(SharedData.checkout().resolve("examples/liver-own-anatomy.yaml"));
        Path study = SmallStudy.write(
                folder,
                example.replace("biograph-mct", "scanner.yaml").replace("population:", "population:\n  voxel_mm: 5"));
        Files.writeString(
                folder.resolve("scanner.yaml"),
                SmallStudy.SCANNER
                        .replace("radial_bins: 60", "radial_bins: 116")
                        .replace("views: 64", "views: 96")
                        .replace("size: 40", "size: 72"));
        JsonNode liver = Run.merit("trial", study, "--patients", 1, "--json").json();
        assertThat(rows(liver, "lesions"))
                .isNotEmpty()
                .allMatch(lesion -> lesion.get("organ").asText().equals("liver"));
        // Blur takes a lesion of three to five times the liver's uptake down, but not as far as the liver.
        assertThat(rows(
                        liver,
                        "figures",
                        "figure=relative_bias",
                        "measure=suv_mean",
                        "segmentation=true-outline",
                        "method=osem",
                        "stratum=all"))
                .hasSize(2)
                .allSatisfy(row -> assertThat(row.get("estimate").asDouble()).isBetween(-2.0 / 3, 0.0));
    }

    /** Each patient's mean error in SUVmean, as a share of the truth. */
    private static double[] relativeBiases(String method, String dose) {
        return IntStream.rangeClosed(1, 3)
                .mapToDouble(patient -> mean(rows(
                                results,
                                "measurements",
                                "patient=" + patient,
                                "method=" + method,
                                "dose=" + dose,
                                "segmentation=true-outline")
                        .stream()
                        .mapToDouble(row -> row.get("suv_mean").asDouble()
                                        / rows(
                                                        results,
                                                        "lesions",
                                                        "patient=" + patient,
                                                        "lesion="
                                                                + row.get("lesion")
                                                                        .asText())
                                                .get(0)
                                                .get("suv_mean")
                                                .asDouble()
                                - 1)
                        .toArray()))
                .toArray();
    }

    private static JsonNode figure(String name, String method, String dose) {
        return rows(
                        results,
                        "figures",
                        "task=quantify",
                        "measure=suv_mean",
                        "segmentation=true-outline",
                        "stratum=all",
                        "figure=" + name,
                        "method=" + method,
                        "dose=" + dose)
                .get(0);
    }

    /** The rows that meet every condition, each written column=text. */
    private static List<JsonNode> rows(JsonNode json, String table, String... conditions) {
        return StreamSupport.stream(json.at("/tables/" + table).spliterator(), false)
                .filter(row -> Stream.of(conditions)
                        .map(condition -> condition.split("="))
                        .allMatch(parts -> row.get(parts[0]).asText().equals(parts[1])))
                .toList();
    }

    private static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    private static double standardError(double[] values) {
        double squares = Arrays.stream(values)
                .map(value -> Math.pow(value - mean(values), 2))
                .sum();
        return Math.sqrt(squares / (values.length - 1) / values.length);
    }
}
