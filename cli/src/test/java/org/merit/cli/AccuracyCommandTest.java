package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.merit.cli.AccuracyReferenceTest.row;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.SharedData;

class AccuracyCommandTest {
    private static final Path SUV = SharedData.checkout().resolve("examples/accuracy/suv.csv");

    @TempDir
    Path folder;

    private static Run accuracy(Path table, String options) {
        return Run.merit(Stream.concat(
                        Stream.of("analyze", "accuracy", table),
                        Pattern.compile(" ").splitAsStream(options).filter(word -> !word.isEmpty()))
                .toArray());
    }

    /** Rows are parted by slashes. */
    private Path table(String rows) throws IOException {
        return Files.writeString(folder.resolve("table.csv"), rows.replace('/', '\n'));
    }

    private JsonNode tables(String rows, String options) throws IOException {
        return accuracy(table(rows), options + " --json").json().get("tables");
    }

    private static double estimate(JsonNode tables, String figure) {
        return row(tables.get("figures"), "figure", figure).get("estimate").asDouble();
    }

    @Test
    void theManualsExamplesRun() throws IOException {
        String start = "./merit analyze accuracy ";
        List<String> lines = Files.readAllLines(SharedData.checkout().resolve("docs/accuracy.md")).stream()
                .filter(line -> line.startsWith(start))
                .toList();
        assertThat(lines).hasSizeGreaterThan(7);
        for (String line : lines) {
            String[] parts = (line.substring(start.length()).replace(" --out out", "") + " ").split(" ", 2);
            Run run = accuracy(SharedData.checkout().resolve(parts[0]), parts[1]);
            assertThat(run.code()).as(run.err()).isZero();
            assertThat(run.out()).contains("95% CI").doesNotContain("NaN", "undefined");
        }
    }

    @Test
    void theOrderOfRowsAndTheThreadsChangeNothing() throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(SUV));
        Collections.shuffle(lines.subList(1, lines.size()), new Random(1));
        assertThat(tables(String.join("/", lines), "--threads 1"))
                .isEqualTo(accuracy(SUV, "--threads 3 --json").json().get("tables"));
    }

    @Test
    void wideTablesEqualLongOnes() throws IOException {
        assertThat(tables("case,b,a,truth/1,2.5,1,2/2,4,3.5,3/3,,7,8/4,9,8.5,9", ""))
                .isEqualTo(tables(
                        "method,case,measured,true_value/a,1,1,2/a,2,3.5,3/a,3,7,8/a,4,8.5,9/b,1,2.5,/b,2,4,/b,4,9,",
                        ""));
        JsonNode repeats = tables("case,test,retest/1,1,3/2,5,5/3,9,13", "");
        assertThat(estimate(repeats, "wsd")).isCloseTo(Math.sqrt((2 + 0 + 8) / 3.0), within(1e-12));
        assertThat(tables("case,SUV re-test,SUV test/1,3,1/2,5,5/3,13,9", "")).isEqualTo(repeats);
        assertThat(tables("case,x,y/1,1,3/2,5,5/3,9,13", "--replicates x,y")).isEqualTo(repeats);
        assertThat(tables(
                        "case,replicate,measured/1,2020-01-01,1/1,2020-01-09,3/2,2021-03-01,5/2,2021-03-02,5/3,2019-01-01,9/3,2022-01-01,13",
                        ""))
                .isEqualTo(repeats);
    }

    @Test
    void methodsWithTheirOwnDatesArePairedByTheEarliest() throws IOException {
        String rows = "method,case,replicate,measured/a,1,%s,1/a,1,%s,2/b,1,%s,4/b,1,%s,9/a,2,%s,5/b,2,%s,6";
        assertThat(tables(rows.formatted(11, 13, 12, 14, 21, 22), ""))
                .isEqualTo(tables(rows.formatted(1, 2, 1, 2, 1, 1), ""));
    }

    @Test
    void casesThatLackTheFirstReplicateAreCounted() throws IOException {
        JsonNode result = accuracy(table("case,replicate,a,b/1,1,1,/1,2,2,3/2,1,4,6/3,1,5,9"), "--json")
                .json();
        assertThat(row(result.at("/tables/agreement"), "figure", "mean_difference")
                        .get("estimate")
                        .asDouble())
                .isEqualTo((2 + 4) / 2.0);
        assertThat(result.get("warnings").toString()).contains("Agreement with a leaves out 1 case of b");
    }

    @Test
    void aMethodWithoutReplicatesIsNoRivalInPrecision() throws IOException {
        Run run = accuracy(table("case,replicate,a,b/1,1,1,2/1,2,2,/2,1,4,6/2,2,5,"), "");
        assertThat(run.out()).contains("The wCV of a is").doesNotContain("least scatter");
    }

    @Test
    void equalReplicatesHaveNoScatterAtAll() throws IOException {
        JsonNode tables = tables("case,truth,rep1,rep2,rep3/1,0.1,0.1,0.1,0.1/2,0.7,0.7,0.7,0.7", "");
        assertThat(estimate(tables, "wsd")).isZero();
        assertThat(estimate(tables, "emse")).isZero();
    }

    @Test
    void patientsWeighEquallyAndUnknownsAreCounted() throws IOException {
        JsonNode result = accuracy(
                        table("patient,lesion,true_value,measured/p,1,1,2/p,2,2,5/q,1,3,9/r,1,,4/s,1,2,"), "--json")
                .json();
        assertThat(estimate(result.get("tables"), "ensemble_bias")).isEqualTo(((1 + 3) / 2.0 + 6) / 2);
        assertThat(result.get("warnings").toString())
                .contains("1 empty measurement was dropped", "leave out 1 case of 4");
        assertThat(result.at("/tables/not_computed").toString()).contains("replicates", "second method");
    }

    @Test
    void trueValuesMayComeFromAnotherFile() throws IOException {
        Path truth = Files.writeString(folder.resolve("truth.csv"), "case,true_value\n2,10\n1,1\n");
        JsonNode result = Run.merit("analyze", "accuracy", table("case,suv/1,2/2,13"), "--truth", truth, "--json")
                .json();
        assertThat(estimate(result.get("tables"), "emse")).isEqualTo((1 + 9) / 2.0);
        assertThat(result.get("inputs")).hasSize(2);
    }

    @Test
    void conditionsCountInReproducibilityAndNotInRepeatability() throws IOException {
        // Every cell has variance 2, and B reads 10 higher: V = 100 / 2 + 0 + 2 / 2.
        JsonNode tables = tables("case,condition,rep1,rep2/1,A,1,3/1,B,11,13/2,A,5,7/2,B,15,17", "");
        assertThat(estimate(tables, "wsd")).isCloseTo(Math.sqrt(2), within(1e-12));
        assertThat(estimate(tables, "reproducibility")).isCloseTo(1.96 * Math.sqrt(2 * 51), within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({
        "--margin 0.5,emse,denoised,non-inferior",
        "--margin 0.5,emse,smoothed,inferior",
        "--margin 0.01 --figure wcv,wcv,smoothed,non-inferior",
        "--margin 0.1 --figure ensemble_bias,ensemble_bias,smoothed,inferior",
        "--margin 0.2 --figure individual_equivalence,individual_equivalence,denoised,interchangeable",
        "--margin 0.2 --figure individual_equivalence,individual_equivalence,smoothed,not interchangeable",
        "--margin 2.5 --figure limits_of_agreement,limits_of_agreement,denoised,interchangeable",
        "--margin 2 --figure limits_of_agreement,limits_of_agreement,smoothed,not interchangeable"
    })
    void aMarginJudgesOneFigure(String options, String figure, String method, String verdict) throws IOException {
        JsonNode differences =
                accuracy(SUV, "--json --reference osem " + options).json().at("/tables/differences");
        assertThat(row(differences, "figure", figure, "first", method, "second", "osem")
                        .get("verdict")
                        .asText())
                .isEqualTo(verdict);
        assertThat(differences.findValues("verdict"))
                .filteredOn(JsonNode::isTextual)
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            case,true_value,measured/1,1,2/1,1,3 | | row 3: the case '1' of 'measured' is also in row 2
            case,replicate,true_value,measured/1,1,1,2/1,2,5,3 | | row 3: the true value of the case '1' is 5 here, but 1 in row 2
            case,patient,a,b/1,p,1,2/1,q,1,2 | | row 3: the case '1' belongs to the patient 'q'
            case,truth,measured/1,1,<0.5 | | row 2: the column 'measured' holds '<0.5'
            case,method,suv,tlg/1,a,1,2 | | Choose one with --measure
            case,a test,a retest,b test,b retest/1,1,2,3,4 | | or repeats with --replicates
            case,a,b/1,1,2/2,2,3/Total,3,5 | | row 4: 'Total' seems to sum up
            case,truth,measured/1,1, | | every value is empty
            case,measured/1,1/2,2 | | says nothing of its error
            case,a,b/1,1,2 | --bins 0,5 | there are none
            case,a,b/1,1,2 | --bins 5,0 | rising edges
            case,a,b/1,1,2 | --error-ratio 0 | --error-ratio must be
            case,a,b/1,1,2 | --reference c | no method 'c'
            case,a,b/1,1,2 | --margin 1 | needs --reference
            case,a,b/1,1,2 | --reference a --margin 1 --figure emse | needs true values
            case,a,b/1,1,2 | --reference a --margin 1 --figure rc | needs replicates
            case,a,b,truth/1,1,2,1 | --reference a --margin 5 --figure relative_bias | is a fraction
            case,a,b,site/1,1,2,north | --where site=nort | Did you mean 'north'
            """)
    void badInputIsRefusedWithItsCause(String rows, @Nullable String options, String cause) throws IOException {
        Run run = accuracy(table(rows), Objects.toString(options, ""));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err().replaceAll("\\s+", " ")).contains(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "case,a,b,truth/1,1,2,1",
                "case,a,b/1,1,/2,,2",
                "case,replicate,a,b,truth/1,1,0,0,0/1,2,0,0,0/2,1,0,0,0/2,2,0,0,0/3,1,0,0,0",
                "case,replicate,a,b,truth/1,1,-1,5,1/1,2,-2,,1/2,1,3,1,2/3,1,4,0,3"
            })
    void tablesWithLittleInThemGiveAReportThatSaysWhy(String rows) throws IOException {
        Path out = folder.resolve("out");
        Run run = Run.merit("analyze", "accuracy", table(rows), "--reference", "a", "--margin", 1, "--out", out);
        assertThat(run.code()).as(run.err()).isZero();
        assertThat(run.out()).contains("Warning:");
        assertThat(Files.readString(out.resolve("report.html"))).doesNotContain("NaN", "Infinity");
    }

    @Test
    void plotsOfManyPairsAreThinnedAndSaySo() throws IOException {
        Random random = new Random(2);
        Path table = table("case,a,b/"
                + IntStream.range(0, 1500)
                        .mapToObj(i -> i + "," + (i + random.nextDouble()) + "," + (i + random.nextDouble()))
                        .collect(Collectors.joining("/")));
        Path out = folder.resolve("out");
        JsonNode methods = Run.merit("analyze", "accuracy", table, "--out", out, "--json")
                .json()
                .at("/tables/methods");
        assertThat(row(methods, "method", "b").get("pairs").asInt()).isEqualTo(1500);
        assertThat(Files.readString(out.resolve("report.html"))).contains("at most 600 cases");
        assertThat(Pattern.compile("<path")
                        .matcher(Files.readString(out.resolve("figures/bland_altman.svg")))
                        .results()
                        .count())
                .isEqualTo(600);
    }

    @Test
    void aTrialsMeasurementsGiveTheTrialsFigures() throws IOException {
        Path out = folder.resolve("out");
        Path study = SmallStudy.write(
                folder,
                SmallStudy.TEXT
                        .replace("iterations: 3", "iterations: 1")
                        .replaceAll(
                                "  smoothed:.*",
                                "tasks: {quantify: {measures: [suv_mean], segmentation: [threshold-40]}}"));
        JsonNode trial = Run.merit("trial", study, "--patients", 2, "--out", out, "--json")
                .json()
                .at("/tables/figures");
        JsonNode own = accuracy(out.resolve("tables/measurements.csv"), "--measure suv_mean --json")
                .json()
                .at("/tables/figures");
        int compared = 0;
        for (JsonNode one : trial) {
            if (Stream.of("measure", "segmentation", "stratum")
                    .map(key -> one.path(key).asText())
                    .toList()
                    .equals(List.of("suv_mean", "threshold-40", "all"))) {
                JsonNode same = row(
                        own,
                        "method",
                        one.get("method").asText() + " at " + one.get("dose").asText(),
                        "figure",
                        one.get("figure").asText());
                for (String column : List.of("estimate", "se", "lower", "upper")) {
                    assertThat(same.get(column).asDouble())
                            .isCloseTo(one.get(column).asDouble(), within(1e-9));
                }
                compared++;
            }
        }
        assertThat(compared).as("eight figures at two doses").isEqualTo(16);
    }
}
