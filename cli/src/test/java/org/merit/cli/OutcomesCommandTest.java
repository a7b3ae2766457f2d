package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.merit.cli.AccuracyReferenceTest.row;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.SharedData;

class OutcomesCommandTest {
    private static final String WIDE = "case,time,event,a,b/p,2,1,5,2/q,3,0,4,7/r,5,1,2,3/s,7,1,3,4/t,9,0,1,3";

    @TempDir
    Path folder;

    /** Rows are parted by slashes. */
    private Run run(String rows, String options) throws IOException {
        Path file = Files.writeString(folder.resolve("table.csv"), rows.replace('/', '\n'));
        return Run.merit(Stream.concat(
                        Stream.of("analyze", "outcomes", file),
                        Stream.of(("--json " + options).strip().split(" ", -1)))
                .toArray());
    }

    private JsonNode tables(String rows, String options) throws IOException {
        return run(rows, options).json().get("tables");
    }

    @Test
    void theManualsExamplesRun() throws IOException {
        List<String> lines = Files.readString(SharedData.checkout().resolve("docs/outcomes.md"))
                .replace("\\\n", " ")
                .lines()
                .filter(line -> line.startsWith("./merit analyze outcomes examples/"))
                .toList();
        assertThat(lines).hasSizeGreaterThan(2);
        for (String line : lines) {
            Run run = Run.merit(Stream.of(line.split(" +", -1))
                    .skip(1)
                    .map(word -> word.startsWith("examples/")
                            ? SharedData.checkout().resolve(word)
                            : word.equals("out") ? folder : word)
                    .toArray());
            assertThat(run.code()).as(run.err()).isZero();
            assertThat(run.out()).contains("95% CI").doesNotContain("NaN", "undefined");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "b,Status,a,OS (months),Patient ID/2,Dead,5,2,p/7,alive,4,3,q/3,dead,2,5,r/4,dead,3,7,s/3,alive,1,9,t|''",
                "time,event,a,b,sex,fold/2,yes,5,2,f,1/3,no,4,7,m,2/5,TRUE,2,3,f,1/7,1.0,3,4,m,2/9,false,1,3,m,1|''",
                "case,time,status,a,b/p,2,2,5,2/q,3,1,4,7/r,5,2,2,3/s,7,2,3,4/t,9,1,1,3|--event-value 2",
                "case,time,censored,a,b/p,2,0,5,2/q,3,1,4,7/r,5,0,2,3/s,7,0,3,4/t,9,1,1,3|--event-value 0",
                "case,modality,time,event,score/p,b,2,1,2/p,a,2,1,5/q,a,3,0,4/r,a,5,1,2/s,a,7,1,3/t,a,9,0,1/t,b,9,0,3/s,b,,,4/r,b,5,1,3/q,b,3,0,7|''",
                WIDE + "/u,4,1,NA,3/v,,1,2,3/w,4,,2,3|''",
                WIDE + "/p,2,1,4,1|--per-patient max",
                "patient,case,time,event,a,b/p,1,2,1,4,1/q,2,3,0,4,7/r,3,5,1,2,3/s,4,7,1,3,4/t,5,9,0,1,3/p,6,2,1,6,3|--per-patient mean"
            })
    void otherWaysToWriteATableGiveTheSameResult(String rows, String options) throws IOException {
        assertThat(tables(rows, "--horizon 6 " + options).get("figures"))
                .isEqualTo(tables(WIDE, "--horizon 6").get("figures"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "time,status,a/1,1,3/2,2,4|''|row 3|--event-value",
                "time,censored,a/1,1,3/2,0,4|''|either side|--event-value",
                "os_time,pfs_time,event,a/1,1,1,3/2,1,0,4|''|pfs_time|--time",
                "case,seen,event,a/p,1,1,3/q,2,0,4|--horizon 1|no column|--time",
                "case,OS,event,a/p,1,1,3/q,2,0,4|''|'OS'|--time none",
                "time,event,a/1,1,3/2,None,4|''|row 3|--event-value",
                "time,event,a/-1,1,3/2,0,4|''|row 2|from 0 up",
                "time,event,a/1,0,3/2,0,4|''|No patient|--event",
                "time,event,a/1,0,3/2,1,4|''|beyond another|--time none",
                "time,event,a/1,1,3/2,0,high|''|row 3|--methods",
                "time,event,a,a/1,1,3,3/2,0,4,5|''|twice|Rename",
                WIDE + "/p,2,1,4,1|''|row 7|--per-patient",
                WIDE + "/p,3,1,4,1|--per-patient max|row 2|one outcome",
                WIDE + "|--horizon 365|ends at 9|unit",
                WIDE + "|--event-value 2|not among|codes",
                WIDE + "|--threshold a=3|has none|b=X",
                WIDE + "|--horizon 6 --probabilities|a has 5|from 0 to 1",
                WIDE + "|--reference a --margin 5|--margin|percent",
                WIDE + "|--figure uno|--figure|uno_c"
            })
    void badInputIsRefusedWithItsMend(String rows, String options, String cause, String mend) throws IOException {
        Run run = run(rows, options);
        assertThat(run.code()).as(run.err()).isEqualTo(2);
        assertThat(run.err()).contains(cause, mend);
    }

    @Test
    void twoEventsProveNoDifference() throws IOException {
        JsonNode difference = tables("time,event,a,b/3,1,2.5,1.5/5,0,1.2,2.2/5,1,1.1,0.3/9,0,0.1,0.7", "")
                .at("/differences/0");
        assertThat(difference.get("estimate").asDouble()).isCloseTo(4.0 / 5 - 2.0 / 5, within(1e-12));
        assertThat(difference.get("p").isNull()).isTrue();
    }

    @Test
    void withoutAHorizonItIsChosenAndSaid() throws IOException {
        JsonNode result = run(WIDE, "").json();
        assertThat(result.at("/settings/horizon").asDouble()).isEqualTo(7);
        assertThat(result.get("warnings").toString()).contains("No --horizon was given, so it is 7");
        // Of the seven comparable pairs, only r against s is in the wrong order.
        assertThat(row(result.at("/tables/figures"), "method", "a", "figure", "harrell_c")
                        .get("estimate")
                        .asDouble())
                .isEqualTo(6.0 / 7);
    }

    @Test
    void aBinaryOutcomeGivesCallsCalibrationAndAClaim() throws IOException {
        String rows = "outcome,a,b/1,.9,.6/1,.5,.4/1,.3,.2/0,.4,.5/0,.1,.3";
        JsonNode result =
                run(rows, "--threshold 0.5 --reference a --margin 0.1 --frozen").json();
        JsonNode figures = result.at("/tables/figures");
        Map.of(
                        "auc",
                        5.0 / 6,
                        "sensitivity",
                        2.0 / 3,
                        "specificity",
                        1.0,
                        "brier",
                        (0.01 + 0.25 + 0.49 + 0.16 + 0.01) / 5)
                .forEach((figure, value) -> assertThat(row(figures, "method", "a", "figure", figure)
                                .get("estimate")
                                .asDouble())
                        .isCloseTo(value, within(1e-12)));
        JsonNode difference = row(result.at("/tables/differences"), "figure", "auc", "first", "b", "second", "a");
        assertThat(difference.get("estimate").asDouble()).isCloseTo(-1.0 / 3, within(1e-12));
        assertThat(difference.get("verdict").asText()).isEqualTo("inconclusive");
        assertThat(result.get("claim").toString()).contains("\"clinical\"");
        assertThat(run(rows, "").json().get("claim").toString()).contains("proof of concept");
        assertThat(run(WIDE, "--time none").json().at("/settings/outcome").asText())
                .isEqualTo("binary");
        assertThat(run(WIDE + "/u,4,lost,1,1", "--event-value 1").out()).contains("count as no event: '0', 'lost'");
        assertThat(tables(rows, "--no-probabilities").has("calibration")).isFalse();
    }

    @Test
    void tinyAndDegenerateTablesGiveAReportOrAMessage() throws IOException {
        Random random = new Random(1);
        int reports = 0;
        for (int trial = 0; trial < 40; trial++) {
            boolean timed = trial % 3 > 0;
            StringBuilder rows = new StringBuilder(timed ? "time,event,a,b" : "event,a,b");
            for (int i = 0; i < 2 + trial % 5; i++) {
                rows.append('/')
                        .append(timed ? random.nextInt(3) + "," : "")
                        .append(random.nextInt(2))
                        .append(',')
                        .append(random.nextInt(3) / 2.0)
                        .append(',')
                        .append(random.nextInt(2));
            }
            Run run = run(
                    rows.toString(),
                    "--probabilities --reference a --margin 0.1" + (trial < 8 ? " --out " + folder.resolve("out") : "")
                            + (timed ? " --horizon 1" : "") + (trial % 2 == 0 ? " --threshold 0.5" : ""));
            assertThat(run.code()).as(rows + run.err()).isIn(0, 2);
            assertThat(run.out()).doesNotContain("NaN");
            reports += run.code() == 0 ? 1 : 0;
        }
        assertThat(reports).isGreaterThan(20);
    }

    @Test
    void sizesFollowTheirFormulas() throws IOException {
        double z = 1.959963984540054 + 0.8416212335729143;
        assertThat(OutcomesReferenceTest.size("outcomes --pilot-se 0.03 --pilot-cases 100 --margin 0.04 --effect 0.01")
                        .get("unrounded")
                        .asDouble())
                .isCloseTo(100 * Math.pow(z * 0.03 / 0.05, 2), within(1e-6));
        double se = row(tables(WIDE, "--horizon 6").get("differences"), "figure", "uno_c")
                .get("se")
                .asDouble();
        assertThat(OutcomesReferenceTest.size(
                                "outcomes " + folder.resolve("table.csv") + " --horizon 6 --figure uno_c --effect 0.1")
                        .get("unrounded")
                        .asDouble())
                .isCloseTo(5 * Math.pow(z * se / 0.1, 2), within(1e-6));
        // At chance each variance is (n + 1)/(3n²) for equal classes, and a correlation of a half leaves one of the
        // two.
        double n = OutcomesReferenceTest.size("auc --auc 0.5 --margin 0.05 --correlation 0.5")
                .get("unrounded")
                .asDouble();
        assertThat(z * Math.sqrt((n + 1) / (3 * n * n))).isCloseTo(0.05, within(1e-9));
    }
}
