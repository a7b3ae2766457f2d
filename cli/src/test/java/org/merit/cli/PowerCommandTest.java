package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.ObserverReference;
import org.merit.core.SharedData;

class PowerCommandTest {
    private static final String STATED =
            "--var-tr 0.0002 --var 0.0008 --cov1 0.00035 --cov2 0.00034 --cov3 0.00024 --pilot-cases 114";

    @TempDir
    Path folder;

    @Test
    void theManualsExamplesRun() throws IOException {
        List<String> lines = Files.readString(SharedData.checkout().resolve("docs/power.md"))
                .replace("\\\n", " ")
                .lines()
                .filter(line -> line.startsWith("./merit power "))
                .toList();
        assertThat(lines).hasSizeGreaterThan(7);
        for (String line : lines) {
            assertThat(power(line.substring("./merit power ".length()) + " --json")
                            .json()
                            .at("/tables/sample_size"))
                    .as(line)
                    .isNotEmpty();
        }
        assertThat(Files.readString(folder.resolve("report.html")))
                .contains("For a protocol", "one-sided at a significance level of 0.025", "<svg");
    }

    @Test
    void statedVariancesGiveThePilotsSize() throws IOException {
        ObserverReference reference = new ObserverReference("roc-vandyke");
        JsonNode parts = reference.block("or", "AUC", "jackknife").get("components");
        JsonNode sizes = power("roc --effect 0.05 --readers 5,10 --json --pilot-cases 114 --var-tr "
                        + parts.get("VarTR") + " --var " + parts.get("Var") + " --cov1 " + parts.get("Cov1")
                        + " --cov2 " + parts.get("Cov2") + " --cov3 " + parts.get("Cov3"))
                .json()
                .at("/tables/sample_size");
        for (int row = 0; row < 2; row++) {
            assertEquals(
                    reference.block("sampleSize", "AUC").get(row).at("/rrrc/casesFor80"),
                    sizes.get(row).get("cases"));
        }
    }

    /** Users of the R packages could size neither an LROC study nor one against an algorithm. */
    @Test
    void anLrocPilotAgainstAnAlgorithmKeepsThePeersVariances() throws IOException {
        ObserverReference reference = new ObserverReference("lroc-hupse");
        JsonNode expected = reference.block("readersVersusAlgorithm", "ALROC-0.2");
        JsonNode result = Run.merit(
                        "power",
                        "lroc",
                        reference.tidy(),
                        "--algorithm",
                        "CAD",
                        "--fpf",
                        0.2,
                        "--effect",
                        0.02,
                        "--json")
                .json();
        ObserverReference.assertClose(
                expected.get("Var"), result.at("/tables/variances/0/per_case").asDouble() / 200, "Var");
        ObserverReference.assertClose(
                expected.get("Cov2"),
                result.at("/tables/variances/0/shared_per_case").asDouble() / 200,
                "Cov2");
        assertEquals(9, result.at("/settings/pilot_readers").asInt());
    }

    @Test
    void powerThatLevelsOffIsUnreachableAndMoreReadersAreNamed() throws IOException {
        String plan = "roc --effect 0.05 --readers 3 " + STATED;
        assertThat(power(plan).out().replaceAll("\\s+", " "))
                .contains("is unreachable", "levels off", "fewest readers who can reach it are 4");
        JsonNode sizes = power(plan + " --json").json().at("/tables/sample_size");
        assertTrue(sizes.at("/0/cases").isNull());
        assertTrue(sizes.at("/1/reachable").asBoolean());
    }

    @Test
    void oneFixedReaderNeedsTheNormalFormulasCases() throws IOException {
        // (1.96 + 0.8416)^2 x 2 (Var - Cov1) x 100 / 0.05^2 = 376.7
        JsonNode result = power("roc --margin 0.05 --readers 1 --var 0.001 --cov1 0.0004 --pilot-cases 100 --json")
                .json();
        assertEquals(377, result.at("/tables/sample_size/0/cases").asInt());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            roc --effect 0.05                                                   | Give a pilot
            roc --effect 0.05 --var 0.001                                       | --var-tr is missing
            roc examples/readers/ratings.csv                                    | Give --effect
            roc examples/readers/ratings.csv --effect 5                         | Write 0.05
            roc examples/readers/ratings.csv --effect 0.05 --power 80           | --power must be from
            roc examples/readers/ratings.csv --effect 0.05 --var 0.001          | with a pilot
            roc examples/readers/ratings.csv --effect -0.05 --margin 0.05       | not inside the margin
            roc examples/readers/ratings.csv --effect 0.05 --equivalence        | needs --margin
            roc examples/readers/ratings.csv --effect 0.05 --methods ful,half   | Did you mean 'full'
            roc examples/readers/ratings.csv --effect 0.05 --readers 1,5        | One reader cannot
            lroc examples/readers/localization.csv --effect 0.05                | --algorithm
            afc --proportion 0.6 --readers 5                                    | not independent
            afc --proportion 0.5                                                | difference of 0
            afc --proportion 60                                                 | --proportion must be from
            agreement --kappa 0.8 --shares 0.3                                  | Give --against
            agreement --kappa 0.8 --against 0.6 --shares 0.3,0.3                | sum of --shares
            """)
    void aFaultIsNamedWithItsMend(String line, String mend) {
        Run run = power(line);
        assertEquals(2, run.code(), run.err());
        assertThat(run.err()).contains(mend);
    }

    private Run power(String line) {
        return Run.merit(Stream.of(("power " + line).split(" +"))
                .map(word -> word.startsWith("examples/")
                        ? SharedData.checkout().resolve(word)
                        : word.equals("out") ? folder : word)
                .toArray());
    }
}
