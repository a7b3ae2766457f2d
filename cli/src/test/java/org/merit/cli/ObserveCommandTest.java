package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;

/** Gaussian blobs in white noise, whose best SNR is known: the root of the signal's energy over the noise's SD. */
class ObserveCommandTest {
    private static final int SIDE = 24;
    private static final int PATIENTS = 240;
    private static final double SIGMA_MM = 2;
    private static final double HEIGHT = 0.6;
    /** A Gaussian's squares sum to pi sigma^2. */
    private static final double SNR = HEIGHT * SIGMA_MM * Math.sqrt(Math.PI);

    private static final String HEADER = "method,case,patient,truth,image,frame,x_voxel,y_voxel,true_value";

    @TempDir
    static Path folder;

    private static final List<String> ROWS = new ArrayList<>();

    /** A flipped x axis, and a frame for each case: patient p has the frames 2p + 1 (absent) and 2p + 2 (present). */
    @BeforeAll
    static void makeImages() {
        Grid grid = new Grid(
                SIDE, SIDE + 2, 1, new Vec3(30, -7, 5), new Vec3(-1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 3));
        Random random = new Random(3);
        for (int noise = 1; noise <= 2; noise++) {
            List<Volume> frames = new ArrayList<>();
            for (int k = 0; k < 2 * PATIENTS; k++) {
                int x = 9 + k / 2 % 5;
                Volume image = blob(grid, x, 12, k % 2 * HEIGHT);
                for (int v = 0; v < grid.voxels(); v++) {
                    image.values()[v] += (float) (100 + noise * random.nextGaussian());
                }
                frames.add(image);
                ROWS.add("sd%d,c%d,p%d,%d,sd%d.nii,%d,%d,12,%s"
                        .formatted(noise, k, k / 2, k % 2, noise, k + 1, x, k % 2 == 1 ? "1" : ""));
            }
            ImageFiles.write(frames, folder.resolve("sd" + noise + ".nii"));
        }
        ImageFiles.write(
                blob(Grid.centred(17, 17, 1, new Vec3(1, 1, 1), Vec3.ZERO), 8, 8, HEIGHT),
                folder.resolve("signal.nii"));
    }

    private static Volume blob(Grid grid, int x, int y, double height) {
        Volume image = Volume.zeros(grid, Unit.UNKNOWN);
        for (int j = 0; j < grid.ny(); j++) {
            for (int i = 0; i < grid.nx(); i++) {
                image.values()[grid.index(i, j, 0)] =
                        (float) (height * Math.exp(-Math.pow(Math.hypot(i - x, j - y) / SIGMA_MM, 2) / 2));
            }
        }
        return image;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "--observer ideal",
                "--observer npw --signal SIGNAL",
                "--signal SIGNAL",
                "--observer npw --signal-contrast 1"
            })
    void reachesTheKnownSnr(String options) throws IOException {
        JsonNode found = observe(ROWS, options + " --signal-diameter-mm 7").json();
        for (int noise = 1; noise <= 2; noise++) {
            JsonNode snr = figure(found, "sd" + noise, "snr");
            assertEquals(
                    SNR / noise,
                    snr.path("estimate").asDouble(),
                    3 * snr.path("se").asDouble());
            assertThat(snr.path("se").asDouble()).isBetween(0.08, 0.25);
        }
    }

    @Test
    void theStatedIdealObserverMeetsItsClosedForm() throws IOException {
        JsonNode found = observe(
                        ROWS,
                        "--observer ideal --likelihood gaussian --signal SIGNAL --mean-background 100 --noise-sd 1 --noise-sd sd2=2")
                .json();
        assertEquals(ROWS.size(), found.at("/tables/scores").size());
        // Phi(SNR / sqrt 2) for SNRs of 2.127 and 1.063.
        double[] aucs = {0.93370, 0.77397};
        for (int i = 0; i < 2; i++) {
            JsonNode implied = found.at("/tables/closed_form").get(i);
            assertEquals(aucs[i], implied.path("auc").asDouble(), 1e-4);
            JsonNode auc = figure(found, "sd" + (i + 1), "auc");
            assertEquals(
                    aucs[i], auc.path("estimate").asDouble(), 3 * auc.path("se").asDouble());
            JsonNode bits = figure(found, "sd" + (i + 1), "information_bits");
            assertEquals(
                    implied.path("detection_bits").asDouble(),
                    bits.path("estimate").asDouble(),
                    3 * bits.path("se").asDouble());
        }
    }

    @Test
    void aMarginJudgesTheAucAlone() throws IOException {
        JsonNode differences =
                observe(ROWS, "--reference sd1 --margin 0.01").json().at("/tables/differences");
        assertEquals("sd2", differences.at("/0/first").asText());
        assertEquals("inferior", differences.at("/0/verdict").asText());
        assertThat(differences.at("/1/verdict").isNull()).isTrue();
    }

    @Test
    void aMisspeltMethodIsNamedWithItsRow() throws IOException {
        List<String> rows = new ArrayList<>(ROWS);
        rows.set(3, rows.get(3).replaceFirst("sd1", "SD1"));
        assertThat(observe(rows, "").err()).contains("only row 5 has the method 'SD1'");
    }

    @Test
    void aTemplateOfNoiseIsPointedOut() throws IOException {
        assertThat(observe(ROWS, "--observer npw").json().path("warnings").toString())
                .contains("template is the noise");
        assertThat(observe(ROWS, "--observer npw --signal SIGNAL")
                        .json()
                        .path("warnings")
                        .toString())
                .doesNotContain("template is the noise");
    }

    @Test
    void analyzeReadsTheTablesAndAgrees() throws IOException {
        Path out = folder.resolve("out");
        List<String> rows = new ArrayList<>(ROWS.subList(0, 120));
        rows.addAll(ROWS.subList(2 * PATIENTS + 8, 2 * PATIENTS + 120));
        JsonNode own = observe(
                        rows,
                        "--observer scanning-linear --estimate amplitude --signal-diameter-mm 7 --radius-mm 3 --utility gaussian(1) --out "
                                + out)
                .json();
        Path tables = out.resolve("tables");
        for (Run run : List.of(
                Run.merit("analyze", "roc", tables.resolve("scores.csv"), "--json"),
                Run.merit("analyze", "lroc", tables.resolve("scores.csv"), "--json"),
                Run.merit(
                        "analyze",
                        "froc",
                        tables.resolve("marks.csv"),
                        "--truth",
                        tables.resolve("lesions.csv"),
                        "--json"),
                Run.merit("analyze", "eroc", tables.resolve("estimates.csv"), "--utility", "gaussian(1)", "--json"))) {
            JsonNode figures = run.json().at("/tables/figures");
            assertEquals(2, figures.size());
            for (JsonNode row : figures) {
                JsonNode ours = figure(
                        own, row.path("method").asText(), row.path("figure").asText());
                List.of("estimate", "se", "df").forEach(column -> assertEquals(row.get(column), ours.get(column)));
            }
        }
    }

    @Test
    void trainingPatientsAreNeverScoredAndOrderDoesNotMatter() throws IOException {
        JsonNode tables =
                observe(ROWS, "--decision-noise 0.5 --threads 2").json().path("tables");
        List<String> trainers = rows(tables.path("split"))
                .filter(row -> row.path("set").asText().equals("train"))
                .map(row -> row.path("patient").asText())
                .toList();
        assertEquals(PATIENTS / 2, trainers.size());
        assertThat(tables.path("scores").findValuesAsText("patient"))
                .hasSize(2 * PATIENTS)
                .doesNotContainAnyElementsOf(trainers);
        List<String> shuffled = new ArrayList<>(ROWS);
        Collections.shuffle(shuffled, new Random(1));
        assertEquals(
                tables,
                observe(shuffled, "--decision-noise 0.5 --threads 1").json().path("tables"));
        assertNotEquals(tables.path("split"), observe(ROWS, "--seed 2").json().at("/tables/split"));
    }

    @Test
    void badCasesAreNamedAndLoseNoOther() throws IOException {
        List<String> rows = new ArrayList<>(ROWS.subList(0, 80).stream()
                .map(row -> row + (row.matches(".*,p\\d*[02468],.*") ? ",train" : ",test"))
                .toList());
        JsonNode clean = run(HEADER + ",set", rows, "").json();
        rows.addAll(List.of(
                "sd1,lost,a,0,none.nii,1,9,12,,train",
                "sd1,vague,b,maybe,sd1.nii,99,9,12,,test",
                "sd1,outside,c,0,sd1.nii,100,90,12,,test",
                "sd1,copy,d,0,sd1.nii,1,9,12,,test",
                "sd1,small,e,0,signal.nii,,,,,train"));
        JsonNode found = run(HEADER + ",set", rows, "").json();
        assertThat(found.at("/tables/failed_cases").findValuesAsText("case"))
                .containsExactly("lost", "vague", "outside", "copy", "small");
        assertEquals(clean.at("/tables/scores"), found.at("/tables/scores"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "patient | set | | no row can be used",
                "method | dose | | both are case 'c0'",
                "x_voxel,y_voxel | x,y | | positions have no unit",
                "patient | patient | --observer nwp | Did you mean 'npw'?",
                "patient | patient | --train-fraction 0.9999 | there is no test case",
                "patient | patient | --utility one | needs estimates",
                "patient | patient | --signal-contrast sd3=1 | has no method 'sd3'",
                "patient | patient | --signal-contrast sd1=1 | no value for method 'sd2'",
                "patient | patient | --noise-sd 1 | Add --likelihood"
            })
    void faultsAreNamed(String old, String heading, @Nullable String options, String message) throws IOException {
        Run run = run(HEADER.replace(old, heading), ROWS, Objects.toString(options, ""));
        assertEquals(2, run.code());
        assertThat(run.err()).contains(message);
    }

    private static Run observe(List<String> rows, String options) throws IOException {
        return run(HEADER, rows, options);
    }

    private static Run run(String header, List<String> rows, String options) throws IOException {
        Path table = Files.writeString(folder.resolve("cases.csv"), header + "\n" + String.join("\n", rows));
        return Run.merit(Stream.concat(
                        Stream.of("observe", table, "--json"),
                        Arrays.stream(options.split(" "))
                                .filter(word -> !word.isEmpty())
                                .map(word -> word.equals("SIGNAL") ? folder.resolve("signal.nii") : word))
                .toArray());
    }

    private static Stream<JsonNode> rows(JsonNode table) {
        return StreamSupport.stream(table.spliterator(), false);
    }

    private static JsonNode figure(JsonNode result, String method, String name) {
        return rows(result.at("/tables/figures"))
                .filter(row -> row.path("method").asText().equals(method)
                        && row.path("figure").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
