package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;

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
import org.junit.jupiter.params.provider.MethodSource;
import org.merit.io.Product;

class ObserverCommandTest {
    private static final String ROC = "roc examples/readers/ratings.csv ";
    private static final String FROC = "froc examples/readers/marks.csv --truth examples/readers/lesions.csv ";

    @TempDir
    Path folder;

    static Stream<String> examples() throws IOException {
        return Files.readAllLines(Path.of("../docs/reader-studies.md")).stream()
                .filter(line -> line.startsWith("./merit analyze "))
                .map(line -> line.substring("./merit analyze ".length()).replace("'", ""));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void theManualsExamplesRun(String line) {
        Run run = analyze(line);
        assertThat(run.code()).as(run.err()).isZero();
        assertThat(run.out()).contains("95% CI").doesNotContain("NaN", "null", "undefined");
    }

    @Test
    void theManualsVerdictsHold() {
        assertThat(analyze(ROC + "--reference full --margin 0.06").out())
                .contains("half is non-inferior; quarter is inferior");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "--figure sensitivty | Did you mean 'sensitivity'?",
                "--figure wafroc | not for ROC studies",
                "--figure sensitivity | needs --threshold",
                "--figure partial_auc | needs --fpf-range or --tpf-range",
                "--threshold 3 | applies only to --figure sensitivity or specificity",
                "--fpf-range 0,0.2 | applies only to --figure partial_auc",
                "--mcclish | scales a partial area",
                "--figure pauc --fpf-range 0,0.2 --tpf-range 0.8,1 | not both",
                "--figure pauc --fpf-range 0.2 | is not a range",
                "--figure pauc --fpf-range 0,20 | between 0 and 1",
                "--figure pauc --fpf-range 0,0.2 --covariance delong | empirical AUC only",
                "--figure pauc --fpf-range 0,0.1 --reference full --margin 0.1 | cannot differ by more than 0.1",
                "--bins 5 --cut-points 2,3 | not both",
                "--cut-points 2,3 --figure sensitivity --threshold 2 | rebinning",
                "--fit binromal | Did you mean 'binormal'?",
                "--estimator dmb | Did you mean 'dbm'?",
                "--estimator dbm --covariance delong | cannot use the DeLong covariance",
                "--generalize case | Did you mean 'cases'?",
                "--reference ful | Did you mean 'full'?",
                "--algorithm R6 | neither a reader nor a method",
                "--margin 0.05 | needs --reference",
                "--reference full --margin -0.05 | --margin must be above 0",
                "--reference full --margin 5 | not in percent",
                "--reference full --equivalence | --margin D",
                "--radius-mm 10 | unknown option '--radius-mm'",
                "--export-format imrmc | needs --export",
                "--export out/study.pdf | does not show a format"
            })
    void badOptionsAreRefusedByCause(String options, String cause) {
        Run run = analyze(ROC + options + " --out out");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(cause).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aStudyOfAnotherKindNamesItsCommand() {
        assertThat(analyze(FROC + "--radius-mm 10 --export out/marks.xlsx").code())
                .isZero();
        assertThat(analyze("roc out/marks.xlsx").err()).contains("Use 'froc' in place of 'roc'");
        assertThat(analyze("froc out/marks.xlsx --radii-mm 5,10").err()).contains("needs --radius-mm");
    }

    @Test
    void anExportGivesTheSameResultAndNeverReplacesItsInput() throws IOException {
        JsonNode first = analyze(ROC + "--export out/study.imrmc --json").json();
        assertThat(analyze("roc out/study.imrmc --json").json().path("tables")).isEqualTo(first.path("tables"));
        assertThat(analyze("roc out/study.imrmc --export out/study.imrmc").err())
                .contains("would be replaced");
    }

    @Test
    void eachRadiusGivesWhatARunAtThatRadiusDoes() throws IOException {
        JsonNode swept = analyze(FROC + "--radius-mm 10 --radii-mm 1 --json").json();
        JsonNode alone = analyze(FROC + "--radius-mm 1 --json").json().at("/tables/differences/0");
        assertThat(swept.at("/tables/radius_differences/0/radius_mm").asDouble())
                .isEqualTo(1);
        assertThat(swept.at("/tables/radius_differences/0/p")).isEqualTo(alone.path("p"));
        assertThat(swept.at("/tables/radius_differences/1/p")).isEqualTo(swept.at("/tables/differences/0/p"));
        assertThat(swept.path("warnings").toString()).contains("changes at 1 mm");
    }

    @Test
    void theReportHasCurvesAForestAndAParagraph() throws IOException {
        assertThat(analyze(FROC + "--radius-mm 10 --out out").code()).isZero();
        assertThat(folder.resolve("out/figures").toFile().list())
                .containsExactlyInAnyOrder(
                        "differences.svg", "curves_wafroc.svg", "curves_froc.svg", "radius.svg", "readers.svg");
        assertThat(Files.readString(folder.resolve("out/report.html")))
                .contains(
                        "4 readers marked",
                        "50 cases (22 normal, 28 diseased",
                        "within 10 mm",
                        "Stat Med 2007",
                        "Merit " + Product.VERSION);
    }

    @Test
    void threadsDoNotChangeTheResult() {
        assertThat(analyze(ROC + "--json --threads 1").out())
                .isNotEmpty()
                .isEqualTo(analyze(ROC + "--json --threads 3").out());
    }

    /** Runs a line as typed in the checkout, but with {@code out} in the test's folder. */
    private Run analyze(String line) {
        return Run.merit(Arrays.stream(("analyze " + line).split(" +"))
                .map(word -> word.startsWith("examples/")
                        ? "../" + word
                        : word.matches("out(/.*)?") ? folder.resolve(word).toString() : word)
                .toArray());
    }
}
