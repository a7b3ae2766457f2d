package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.SharedData;

class OutcomeModelsTest {
    private static final Path A = SharedData.checkout().resolve("examples/outcome-models/simulated-centre-a.csv");
    private static final Path B = A.resolveSibling("simulated-centre-b.csv");

    private final Random random = new Random(1);

    @TempDir
    Path folder;

    @Test
    void featuresWithoutAModelPointToOne() throws IOException {
        Path byMethod = Files.writeString(
                folder.resolve("long.csv"),
                "case,method,event,stat_mean,stat_max\n1,a,1,2.5,3.5\n2,a,0,1.5,4.5\n1,b,1,2.1,3.3\n2,b,0,1.2,4.4\n");
        Run run = Run.merit("analyze", "outcomes", byMethod);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("If the columns are features, give --model");
        Path bare = Files.writeString(folder.resolve("bare.csv"), "case,stat_mean\n1,2.5\n2,1.5\n");
        assertThat(Run.merit("analyze", "outcomes", bare).err()).contains("--model", "--outcomes TABLE");
        assertThat(Run.merit("analyze", "outcomes", A, "--json")
                        .json()
                        .get("warnings")
                        .toString())
                .contains("judged alone", "give --model");
    }

    @Test
    void theExampleFindsItsSignalAndItsModelHoldsAtAnotherCentre() throws IOException {
        Path model = folder.resolve("model.json");
        JsonNode fit = tables(A, "--batch", "scanner", "--horizon", 24, "-o", model, "--out", folder.resolve("out"));
        assertThat(fit.get("selection").get(0).toString()).contains("\"cm_contrast_3D_comb\",\"folds\":5");
        assertThat(fit.get("screened").toString())
                .contains("\"morph_area_mesh\",\"reason\":\"restates volume\"", "redundant");
        assertThat(fit.get("differences").get(0).get("second").asText()).isEqualTo("volume only");
        assertThat(fit.get("differences").get(0).get("lower").asDouble()).isPositive();

        assertThat(tables(changed(A, "scanner-1", "west"), "--batch", "scanner", "--horizon", 24)
                        .get("scores")
                        .findValues("fold"))
                .as("a batch's name does not change the deal")
                .isEqualTo(fit.get("scores").findValues("fold"));

        refused("--new-batches align", B, "--saved-model", model);
        JsonNode test = tables(B, "--saved-model", model, "--new-batches", "align", "--horizon", 24);
        JsonNode alone = tables(B, "--methods", "cm_contrast_3D_comb", "--horizon", 24);
        assertThat(first(test, "estimate")).isCloseTo(first(alone, "estimate"), within(0.03));

        refused("fitted to all of these patients", A, "--saved-model", model);
        List<String> mixed = new ArrayList<>(Files.readAllLines(B));
        Files.readAllLines(A).subList(1, 6).forEach(line -> mixed.add("renamed-" + line));
        assertThat(tables(write("mixed", mixed), "--saved-model", model, "--new-batches", "align", "--horizon", 24))
                .isEqualTo(test);
        Path namesakes = changed(B, "\nb", "\na");
        refused("--other-patients", namesakes, "--saved-model", model, "--new-batches", "align");
        assertThat(tables(
                                namesakes,
                                "--saved-model",
                                model,
                                "--new-batches",
                                "align",
                                "--horizon",
                                24,
                                "--other-patients")
                        .get("figures"))
                .isEqualTo(test.get("figures"));
        refused(
                "needs cm_contrast_3D_comb",
                changed(B, "cm_contrast", "cm_other"),
                "--saved-model",
                model,
                "--new-batches",
                "align");
        refused("has no times", changed(B, "time", "age"), "--saved-model", model);
    }

    @Test
    void layoutOrderAndThreadsChangeNothingAndTheVarianceIsTripled() throws IOException {
        List<String> good = rows(60, i -> "p" + i + "," + values(2 * (i % 2)));
        List<String> poor = rows(60, i -> "p" + i + "," + values(0));
        Path outcomes =
                write("clinical", "Patient,outcome", rows(60, i -> "p" + i + "," + (i % 2 == 1 ? "yes" : "no")));
        JsonNode files = tables(
                write("good", "case,x,w,z", good),
                write("poor", "case,x,w,z", poor),
                "--outcomes",
                outcomes,
                "--model",
                "logistic,svm",
                "--threshold",
                0.5,
                "--threads",
                1);
        List<String> all = new ArrayList<>();
        for (List<String> rows : List.of(good, poor)) {
            List<String> lines =
                    new ArrayList<>(rows(60, i -> (rows == good ? "good," : "poor,") + i % 2 + "," + rows.get(i)));
            Collections.shuffle(lines, random);
            all.addAll(lines);
        }
        assertThat(tables(
                        write("long", "method,event,case,x,w,z", all),
                        "--model",
                        "logistic,svm",
                        "--threshold",
                        0.5,
                        "--threads",
                        3))
                .isEqualTo(files);
        assertThat(files.get("figures").findValuesAsText("figure")).contains("sensitivity", "specificity", "brier");

        JsonNode scores = files.get("scores");
        JsonNode frozen = tables(write(
                "scores",
                "event,s",
                rows(
                        60,
                        i -> Integer.parseInt(scores.get(i).get("case").asText().substring(1)) % 2 + ","
                                + scores.get(i).get("score"))));
        assertThat(first(files, "estimate"))
                .isEqualTo(first(frozen, "estimate"))
                .isGreaterThan(0.8);
        assertThat(first(files, "se")).isCloseTo(Math.sqrt(3) * first(frozen, "se"), within(1e-12));
    }

    @Test
    void curvesTestsAndCalibrationAreWidenedLikeTheFigures() throws IOException {
        JsonNode fit = tables(A, "--model", "cox", "--no-baseline", "--horizon", 24, "--threshold", 0.5);
        List<String> cases = Files.readAllLines(A);
        JsonNode frozen = tables(
                write(
                        "risks",
                        "case,scanner,time,event,risk",
                        rows(
                                160,
                                i -> String.join(
                                                ",",
                                                List.of(cases.get(i + 1).split(","))
                                                        .subList(0, 4)) + ","
                                        + fit.get("scores").get(i).get("risk"))),
                "--horizon",
                24,
                "--threshold",
                0.5);
        for (String cell : List.of("/figures/4/se", "/figures/5/se", "/figures/6/se", "/survival_curves/150/se")) {
            assertThat(fit.at(cell).asDouble() / frozen.at(cell).asDouble())
                    .as(cell)
                    .isCloseTo(Math.sqrt(3), within(1e-9));
        }
        assertThat(frozen.at("/logrank/0/chi_square").asDouble()
                        / fit.at("/logrank/0/chi_square").asDouble())
                .isCloseTo(3, within(1e-9));
        JsonNode slope = fit.at("/calibration/0");
        assertThat((slope.get("upper").asDouble() - slope.get("slope").asDouble())
                        / (frozen.at("/calibration/0/upper").asDouble()
                                - slope.get("slope").asDouble()))
                .isCloseTo(Math.sqrt(3), within(1e-9));
        assertThat(fit.at("/medians/0")).as("all patients").isEqualTo(frozen.at("/medians/0"));
        assertThat(fit.has("cox")).isFalse();
    }

    @Test
    void aClassifierLearnsTheEventByTheHorizonFromThoseWhoShowIt() throws IOException {
        List<String> features = rows(80, i -> values(i % 4 == 0 ? 2 : 0));
        List<String> fates = List.of("5,1", "20,1", "10,0", "20,0");
        List<String> classes = List.of("1", "0", "", "0");
        Path timed = folder.resolve("timed.json");
        Path binary = folder.resolve("binary.json");
        JsonNode fit = tables(
                write(
                        "timed",
                        "case,time,event,x,w,z",
                        rows(80, i -> i + "," + fates.get(i % 4) + "," + features.get(i))),
                "--model",
                "logistic,svm",
                "--horizon",
                10,
                "-o",
                timed);
        tables(
                write(
                        "binary",
                        "case,event,x,w,z",
                        rows(80, i -> i + "," + classes.get(i % 4) + "," + features.get(i))),
                "--model",
                "logistic,svm",
                "-o",
                binary);
        assertThat(fit.get("scores")).hasSize(2 * 80);

        List<String> others = rows(40, i -> "n" + i + "," + (i % 2 == 0 ? "5,1," : "20,0,") + values(2 - 2 * (i % 2)));
        Path test = write("test", "case,time,event,x,w,z", others);
        JsonNode tested = tables(test, "--saved-model", timed);
        assertThat(tested.get("scores"))
                .isEqualTo(
                        tables(test, "--saved-model", binary, "--time", "none").get("scores"));
        assertThat(first(tested, "estimate")).isGreaterThan(0.8);
        assertThat(run(test, "--saved-model", timed, "--horizon", 12)
                        .json()
                        .get("warnings")
                        .toString())
                .contains("logistic gives no risk by 12");
    }

    @Test
    void columnsThatTellTheOutcomeAreNoFeaturesUnlessNamedInFull() throws IOException {
        Path table = write(
                "leaky",
                "case,time,event,x,w,z,t2,code,rfs",
                rows(
                        60,
                        i -> "p" + i + "," + (i + 1) + "," + i % 2 + "," + values(0) + "," + (i + 1) / 12.0 + ","
                                + (2.5 - i % 2) + "," + random.nextDouble()));
        JsonNode result = run(table, "--model", "cox", "--features", "*").json();
        assertThat(result.get("warnings").toString()).contains("were left out: t2, code");
        assertThat(result.at("/tables/models/0/offered").asInt()).isEqualTo(3);
        assertThat(tables(table, "--features", "x,t2").at("/models/0/offered").asInt())
                .isEqualTo(2);
    }

    @Test
    void lesionsCountAsOnePatientAndTheScreensApply() throws IOException {
        Path lesions = write("lesions", "case,label,x,w,z", rows(80, i -> "c" + i + ",1," + values(i % 2)));
        Path outcomes = write("clinical", "case,patient,event", rows(80, i -> "c" + i + ",p" + i % 40 + "," + i % 2));
        Path retest = write(
                "retest", "case,x,w,z", rows(60, i -> "r" + i / 2 + "," + i / 2 + "," + random.nextInt(99) + ",1"));
        Path keep = write("keep", "feature,keep", List.of("x,true", "w,true", "z,false"));
        JsonNode tables = tables(lesions, "--outcomes", outcomes, "--retest", retest, "--keep", keep);
        assertThat(tables.get("scores")).hasSize(40);
        assertThat(tables.get("screened").findValuesAsText("reason"))
                .containsExactly("low ICC", "not in the keep list");
    }

    @Test
    void badInputIsNamed() throws IOException {
        refused("is for a binary outcome", A, "--model", "svm");
        refused("Choose another --horizon", A, "--model", "svm", "--horizon", 1);
        refused("has no method 'osem'", A, "--model", "cox", "--reference", "osem");
        Path copy = Files.copy(A, folder.resolve("copy.csv"));
        refused("would be replaced", copy, "-o", copy);
        refused("'scanner-9' has 1", changed(A, "a001,scanner-1", "a001,scanner-9"), "--batch", "scanner");
        refused("has another outcome", changed(A, "a002,", "a001,"), "--model", "cox");
        refused("Spell the ids alike", A, "--outcomes", B);
        refused("needs 10 or more", write("few", Files.readAllLines(A).subList(0, 12)), "--model", "cox");
        refused(
                "occurs twice",
                write("twice", "case,event,x,w,z", rows(60, i -> i / 2 + "," + i / 30 + "," + values(0))),
                "--model",
                "svm");
    }

    private String values(double shift) {
        return String.format(
                Locale.ROOT,
                "%.5f,%.5f,%.5f",
                shift + random.nextGaussian(),
                random.nextGaussian(),
                random.nextGaussian());
    }

    private static List<String> rows(int count, IntFunction<String> row) {
        return IntStream.range(0, count).mapToObj(row).toList();
    }

    private Path write(String name, String header, List<String> rows) throws IOException {
        return write(name, Stream.concat(Stream.of(header), rows.stream()).toList());
    }

    private Path write(String name, List<String> lines) throws IOException {
        return Files.write(folder.resolve(name + ".csv"), lines);
    }

    private Path changed(Path file, String part, String other) throws IOException {
        return Files.writeString(
                folder.resolve("changed.csv"), Files.readString(file).replace(part, other));
    }

    private static double first(JsonNode tables, String column) {
        return tables.get("figures").get(0).get(column).asDouble();
    }

    private static JsonNode tables(Object... args) throws IOException {
        return run(args).json().get("tables");
    }

    private static void refused(String message, Object... args) {
        Run run = run(args);
        assertThat(run.err()).contains(message);
        assertThat(run.code()).isEqualTo(2);
    }

    private static Run run(Object... args) {
        return Run.merit(Stream.concat(Stream.of("analyze", "outcomes", "--json"), Stream.of(args))
                .toArray());
    }
}
