package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.SharedData;

class ChoiceAndAgreementCommandsTest {
    private static final Path EXAMPLES = SharedData.checkout().resolve("examples");

    @TempDir
    Path folder;

    @Test
    void afcDrawsBothHeatMaps() {
        Run run =
                Run.merit("analyze", "afc", EXAMPLES.resolve("choices/realism.csv"), "--margin", 0.1, "--out", folder);
        assertThat(run.out()).as(run.err()).contains("not shown");
        assertThat(folder.resolve("figures/confidence.svg")).isNotEmptyFile();
        assertThat(folder.resolve("figures/wilcoxon.svg")).isNotEmptyFile();
    }

    @Test
    void afcComparesMethodsWithAReference() throws IOException {
        JsonNode pair = Run.merit(
                        "analyze",
                        "afc",
                        EXAMPLES.resolve("choices/detection.csv"),
                        "--alternatives",
                        4,
                        "--reference",
                        "full-dose",
                        "--margin",
                        0.1,
                        "--json")
                .json()
                .at("/tables/differences/0");
        assertThat(pair.get("second").asText()).isEqualTo("full-dose");
        assertThat(pair.get("estimate").asDouble()).isNegative();
        assertThat(pair.fieldNames()).toIterable().contains("verdict", "p_adjusted");
    }

    @Test
    void agreementTakesAScaleOfWords() throws IOException {
        JsonNode result = Run.merit(
                        "analyze",
                        "agreement",
                        EXAMPLES.resolve("agreement/grades.csv"),
                        "--scale",
                        "none,mild,moderate,severe",
                        "--json",
                        "--out",
                        folder)
                .json();
        assertThat(result.at("/tables/figures")).hasSize(8);
        assertThat(folder.resolve("figures/quadratic_kappa.svg")).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource({
        "--margin,10,not in percent",
        "--alternatives,1,must be from 2",
        "--interval,wilsn,Did you mean",
        "--scale,1,not on the scale"
    })
    void afcRefusesBadOptions(String option, String value, String cause) {
        Run run = Run.merit("analyze", "afc", EXAMPLES.resolve("choices/realism.csv"), option, value);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
    }
}
