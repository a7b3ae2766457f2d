package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.SharedData;

class NoGoldCommandTest {
    private static final Path EXAMPLES = SharedData.checkout().resolve("examples/nogold");

    @TempDir
    Path folder;

    private static Run nogold(Path table, int resamples, Object... options) {
        return Run.merit(Stream.concat(
                        Stream.of("analyze", "nogold", table, "--json", "--resamples", resamples), Stream.of(options))
                .toArray());
    }

    private static Path reference(String name) {
        return SharedData.path("reference/nogold/" + name + ".csv");
    }

    private static JsonNode expected(String name) throws IOException {
        return new ObjectMapper()
                .readTree(SharedData.path("reference/nogold/expected.json").toFile())
                .get("cases")
                .get(name);
    }

    /** The one row of a table with these columns and values, given in turn. */
    private static JsonNode row(JsonNode result, String table, String... cells) {
        List<JsonNode> rows = new ArrayList<>();
        result.get("tables").get(table).forEach(rows::add);
        rows.removeIf(row -> IntStream.range(0, cells.length / 2)
                .anyMatch(at -> !row.get(cells[2 * at]).asText().equals(cells[2 * at + 1])));
        assertThat(rows).hasSize(1);
        return rows.get(0);
    }

    @ParameterizedTest
    @CsvSource({
        "three-methods, beta, beta_diagonal, independent",
        "truncated-normal, truncated-normal, truncated_normal_diagonal, independent",
        "correlated, beta, beta_full, correlated"
    })
    void figuresMatchTheReference(String name, String family, String key, String noise) throws IOException {
        JsonNode result = nogold(reference(name), 10, "--truth", family).json();
        JsonNode expected = expected(name);
        for (int k = 0; k < expected.get("methods").size(); k++) {
            JsonNode figure = row(
                    result, "figures", "method", expected.get("methods").get(k).asText(), "figure", "nsr_" + noise);
            assertThat(figure.get("estimate").asDouble())
                    .isCloseTo(expected.get(key).get("nsr_relative").get(k).asDouble(), within(0.002));
        }
        assertThat(row(result, "fits", "noise", noise).get("log_likelihood").asDouble())
                .isGreaterThan(expected.get(key).get("loglik").asDouble() - 0.001);
        assertThat(result.at("/tables/ranking").findValuesAsText("method"))
                .containsExactlyElementsOf(IntStream.range(
                                0, expected.get("methods").size())
                        .mapToObj(k -> expected.get(key).get("ranking").get(k).asText())
                        .toList());
    }

    @Test
    void boundsGiveTrueUnits() throws IOException {
        JsonNode result =
                nogold(reference("tumour-volume"), 10, "--bounds", "2,80").json();
        JsonNode expected = expected("tumour-volume");
        for (int k = 0; k < 4; k++) {
            JsonNode row = row(
                    result,
                    "parameters",
                    "noise",
                    "independent",
                    "method",
                    expected.get("methods").get(k).asText());
            for (String name : List.of("slope", "nsr")) {
                assertThat(row.get(name).asDouble())
                        .isCloseTo(
                                expected.at("/beta_diagonal/with_bounds/" + name)
                                        .get(k)
                                        .asDouble(),
                                withinPercentage(5));
            }
        }
    }

    @Test
    void priorsMatchTheReference() throws IOException {
        Path table = Files.write(
                folder.resolve("thirty.csv"),
                Files.readAllLines(reference("three-methods")).subList(0, 31));
        Path priors = Files.writeString(folder.resolve("priors.csv"), """
                method,slope,slope_sd,intercept,intercept_sd,noise_sd,log_noise_sd_sd
                C,0.8,0.05,0.1,0.03,0.05,0.3
                a,0.6,0.05,-0.1,0.03,0.05,0.3
                B,0.7,0.05,0,0.03,0.05,0.3
                """);
        JsonNode result =
                nogold(table, 10, "--bounds", "0,1", "--priors", priors).json();
        for (int k = 0; k < 3; k++) {
            assertThat(row(result, "parameters", "noise", "independent", "method", "ABC".substring(k, k + 1))
                            .get("nsr")
                            .asDouble())
                    .isCloseTo(
                            expected("three-methods")
                                    .at("/map_first_30_cases/nsr")
                                    .get(k)
                                    .asDouble(),
                            withinPercentage(1));
        }
        assertThat(result.at("/tables/without_priors")).hasSize(6);
    }

    @Test
    void aCurvedMethodIsNamed() throws IOException {
        JsonNode result = nogold(reference("nonlinear"), 10).json();
        assertThat(row(result, "checks", "check", "linearity").get("finding").asText())
                .isEqualTo("curved: D");
        assertThat(result.at("/tables/verdict/0/reasons").asText()).contains("the curve is in D");
        assertThat(result.at("/tables/ranking").findValuesAsText("supported")).containsOnly("false");
    }

    @Test
    void theExamplesGiveOneVerdictEach() throws IOException {
        Run clear = Run.merit("analyze", "nogold", EXAMPLES.resolve("volumes.csv"), "--resamples", 40, "--out", folder);
        assertThat(clear.out()).contains("Supported: gradient is the most precise", "precision only");
        assertThat(folder.resolve("figures/residuals.svg")).exists();
        Run shared = Run.merit("analyze", "nogold", EXAMPLES.resolve("shared-noise.csv"), "--resamples", 10);
        assertThat(shared.out().replaceAll("\\s+", " "))
                .contains("Not supported", "look normally distributed", "What would help", "precision only");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--priors", "--calibration"})
    void aPhantomFixesTheScale(String option) throws IOException {
        JsonNode result = nogold(
                        EXAMPLES.resolve("volumes.csv"),
                        10,
                        "--bounds",
                        "5,100",
                        option,
                        EXAMPLES.resolve("phantom.csv"))
                .json();
        // The example was drawn with this slope; 24 readings of the phantom fix it to about 1%.
        assertThat(row(result, "parameters", "noise", "independent", "method", "gradient")
                        .get("slope")
                        .asDouble())
                .isCloseTo(1.1, withinPercentage(4));
        assertThat(result.get("inputs")).hasSize(2);
    }

    @Test
    void boundsInTheWrongUnitAreNamed() {
        Run run = Run.merit(
                "analyze",
                "nogold",
                EXAMPLES.resolve("volumes.csv"),
                "--resamples",
                10,
                "--bounds",
                "500,1000",
                "--calibration",
                EXAMPLES.resolve("phantom.csv"));
        assertThat(run.out().replaceAll("\\s+", " "))
                .contains("The patients contradict", "checking --bounds")
                .doesNotContain("fall as the others rise");
    }

    @Test
    void looseBoundsOnlyWarn() throws IOException {
        JsonNode result = nogold(
                        EXAMPLES.resolve("volumes.csv"),
                        40,
                        "--bounds",
                        "0,200",
                        "--priors",
                        EXAMPLES.resolve("phantom.csv"))
                .json();
        assertThat(result.at("/tables/ranking").findValuesAsText("supported")).containsOnly("true");
        assertThat(result.get("warnings").toString()).contains("The patients contradict");
    }

    @Test
    void aRoundedCopyOfAMethodIsNamed() throws IOException {
        List<String> lines = new ArrayList<>(List.of("case,cm,other,third,inches"));
        Random random = new Random(5);
        for (int id = 0; id < 50; id++) {
            double truth = 10 * random.nextDouble();
            double cm = truth + random.nextGaussian();
            lines.add("p" + id + "," + cm + "," + (truth + random.nextGaussian()) + ","
                    + (truth + random.nextGaussian()) + "," + Math.round(100 * cm / 2.54) / 100.0);
        }
        assertThat(nogold(Files.write(folder.resolve("copy.csv"), lines), 10)
                        .json()
                        .get("warnings")
                        .toString())
                .contains("'cm' and 'inches' agree almost exactly");
    }

    @Test
    void logarithmsOfALongTableEqualAWideTableOfLogarithms() throws IOException {
        List<String> wide = new ArrayList<>(List.of("case,a,b,c"));
        List<String> tall = new ArrayList<>();
        Random random = new Random(5);
        for (int id = 0; id < 50; id++) {
            double truth = random.nextDouble();
            StringBuilder line = new StringBuilder("p" + id);
            for (int k = 0; k < 3; k++) {
                double value = Math.exp(truth + 0.1 * (k + 1) * random.nextGaussian());
                line.append(',').append(Math.log(value));
                tall.add("abc".charAt(k) + "," + value + ",p" + id);
            }
            wide.add(line.toString());
        }
        tall.add("a,1,incomplete");
        Collections.shuffle(tall, random);
        tall.add(0, "Modality,Value,Case");
        JsonNode logs = nogold(Files.write(folder.resolve("long.csv"), tall), 10, "--log", "--threads", 1)
                .json();
        JsonNode plain = nogold(Files.write(folder.resolve("wide.csv"), wide), 10, "--threads", 3)
                .json();
        assertThat(logs.at("/tables/figures")).hasSize(6).isEqualTo(plain.at("/tables/figures"));
        assertThat(logs.at("/settings/dropped_cases").asInt()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --methods gradient,clustering | at least three methods
            --methods gradeint,clustering,threshold40 | Did you mean 'gradient'?
            --bounds 80,2 | the lowest and then the highest
            --log --bounds 0,80 | must be above 0
            --priors priors.csv | Add --bounds
            --truth truth.csv | --calibration
            """)
    void badOptionsAreNamed(String options, String message) {
        Run run = nogold(EXAMPLES.resolve("volumes.csv"), 10, (Object[]) options.split(" "));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }
}
