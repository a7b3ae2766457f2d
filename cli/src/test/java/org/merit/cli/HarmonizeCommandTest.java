package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.SharedData;
import org.merit.io.features.FeatureTable;
import org.merit.io.features.FeatureTables;

class HarmonizeCommandTest {
    private static final Path TRAIN = SharedData.checkout().resolve("examples/harmonize/simulated-train.csv");
    private static final Path TEST = TRAIN.resolveSibling("simulated-test.csv");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "parametric | --covariates age,group",
                "nonparametric | --covariates age,group --prior nonparametric",
                "mean_only | --covariates age,group --location-only",
                "reference_A | --covariates age --categorical group --reference-batch A",
                "no_covariates | --batch batch"
            })
    void agreesWithSva(String name, String options) {
        Path input = SharedData.path("reference/radiomics/combat/input.csv");
        Path output = folder.resolve("out.csv");
        assertThat(harmonize(input, options, "-o", output).err()).isEmpty();
        FeatureTable expected = FeatureTables.read(input.resolveSibling("expected_" + name + ".csv"));
        FeatureTable actual = FeatureTables.read(output);
        assertThat(actual.ids()).isEqualTo(expected.ids());
        assertThat(actual.names()).isEqualTo(expected.names());
        assertThat(actual.source().column("age").texts())
                .isEqualTo(FeatureTables.read(input).source().column("age").texts());
        for (int j = 0; j < 20; j++) {
            double[] values = expected.feature(j);
            double mean = Arrays.stream(values).average().orElseThrow();
            double sd = Math.sqrt(
                    Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum() / 67);
            // sva stops iterating early, so the reference data's tolerance is 1e-4 SD.
            assertThat(actual.feature(j)).containsExactly(values, within(1e-4 * sd));
        }
    }

    @Test
    void aSavedModelRepeatsTheFitAndHelpsNewSamples() throws IOException {
        Path model = folder.resolve("combat.json");
        Path screen = Files.writeString(folder.resolve("screen.csv"), "feature\nstat_mean\nstat_max\nih_entropy\n");
        JsonNode fitted = harmonize(
                        TRAIN,
                        "--batch scanner --covariates age,histology --json",
                        "--save-model",
                        model,
                        "--keep",
                        screen)
                .json();
        assertThat(fitted.at("/tables/harmonized/0").size()).isEqualTo(4 + 3);
        assertThat(harmonize(TRAIN, "--json", "--model", model).json().at("/tables/harmonized"))
                .isEqualTo(fitted.at("/tables/harmonized"));
        JsonNode summary = harmonize(TEST, "--json", "--model", model, "--out", folder.resolve("report"))
                .json()
                .at("/tables/summary");
        assertThat(summary.at("/1/explained_percent").asDouble())
                .isLessThan(summary.at("/0/explained_percent").asDouble() / 3);
        Path one =
                Files.write(folder.resolve("one.csv"), Files.readAllLines(TRAIN).subList(0, 2));
        assertThat(harmonize(one, "--json", "--model", model).json().at("/tables/harmonized/0"))
                .isEqualTo(fitted.at("/tables/harmonized/0"));
        Files.writeString(one, Files.readString(one).replace("analogue", "mobile"));
        assertThat(harmonize(one, "--json", "--model", model).err()).contains("one.csv", "batch 'mobile'");
        assertThat(harmonize(one, "--prior none", "--model", model).err()).contains("--prior is for fitting");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "histology | Relapse | --covariates relapse | looks like the outcome",
                "histology | method | --covariates age | holds the methods",
                "train-02,analogue | train-02,Analogue | --covariates age | row 3",
                "train-02,analogue | train-02,analogue. | --covariates age | Spell them alike",
                "train-02,analogue | train-02,NA | --covariates age | has no value",
                "train-02,analogue | train-02,mobile | --covariates age | has only one sample",
                "case | case | --covariates scanner | both the batch and a covariate",
                "case | case | --reference-batch digitl | Did you mean 'digital'"
            })
    void aTableThatWouldMisleadIsRefused(String part, String change, String options, String cause) throws IOException {
        Path table = Files.writeString(
                folder.resolve("table.csv"), Files.readString(TRAIN).replace(part, change));
        Run run = harmonize(table, options, "--batch", "scanner", "-o", folder.resolve("out.csv"));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("table.csv", cause);
        assertThat(folder.resolve("out.csv")).doesNotExist();
    }

    @Test
    void theInputIsNeverReplaced() throws IOException {
        Path table = Files.copy(TRAIN, folder.resolve("table.csv"));
        assertThat(harmonize(table, "--batch scanner", "-o", table).code()).isEqualTo(2);
        assertThat(table).hasSameBinaryContentAs(TRAIN);
    }

    private static Run harmonize(Path table, String options, Object... more) {
        return Run.merit(Stream.of(new Object[] {"harmonize", table}, options.split(" "), more)
                .flatMap(Arrays::stream)
                .toArray());
    }
}
