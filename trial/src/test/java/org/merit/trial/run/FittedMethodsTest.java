package org.merit.trial.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.io.iqt.IqtFiles;
import org.merit.io.iqt.IqtLevels;
import org.merit.trial.Trial;
import org.merit.trial.study.Study;

class FittedMethodsTest {
    private static final String BASE = """
            population:
              phantom: cylinder
              patients: 2
              voxel_mm: 6
              lesions: {per_patient: 3, diameter_mm: [18, 24], contrast: 3, axial_reach_mm: 50}
            scan: {scanner: scanner.yaml, true_counts: [40k, 50k, 1M], realizations: 1}
            tasks: {quantify: {measures: suv_mean, segmentation: true-outline}}
            fitting: {patients: 2, realizations: 2, borrow: {dose: 50k, from: 40k}}
            methods:
              osem: {reconstruct: {iterations: 2, subsets: 4}}
            """;
    private static final String STUDY = BASE + """
              linear: {from: osem, iqt: {regressor: linear, patch: 3, preserve_suv: false}}
              forest: {from: osem, iqt: {patch: 3, trees: 2}}
              means: {from: osem, non_local_means: {}}
            """;

    @TempDir
    static Path shared;

    private static Trial first;

    @TempDir
    Path folder;

    @BeforeAll
    static void runOnce() {
        first = run(shared, STUDY, Progress.NONE);
    }

    private static Trial run(Path in, String study, Progress progress) {
        return Trial.runIn(new TinyTrial(in).read(study), in.resolve("out"), 1, false, new Workers(2), progress);
    }

    private static double nmse(Trial trial, String method, double counts) {
        return TinyTrial.figure(trial, "estimate", "nmse", method, counts, "all");
    }

    @Test
    void lowDosesAreRestoredAndTheFullDoseIsLeft() {
        for (String method : List.of("linear", "forest", "means")) {
            assertThat(nmse(first, method, 40e3)).as(method).isLessThan(0.7 * nmse(first, "osem", 40e3));
            assertThat(nmse(first, method, 50e3)).as(method).isLessThan(0.7 * nmse(first, "osem", 50e3));
        }
        assertThat(nmse(first, "forest", 1e6)).isEqualTo(nmse(first, "osem", 1e6));
    }

    @Test
    void methodsAreComparedWhereTheyChangeTheImage() {
        assertThat(String.join(" ", first.result().answer()))
                .contains("At 50k, using")
                .doesNotContain("At 1M, using");
        assertThat(new TinyTrial(folder).read(STUDY).compare().withoutTruth().methods())
                .containsExactly("osem", "means");
    }

    @Test
    void methodsShareTheirScansAndABorrowerHasNone() {
        // 2 patients at 3 doses, and 2 fitting patients with two scans at 40k and one at 1M.
        assertThat(first.work().get(0)).contains("2 fitting patients, 12 scans, 2 models, 12 images by osem");
        assertThat(IqtFiles.read(shared.resolve("out/models/forest.json")).levels())
                .map(IqtLevels.Level::name)
                .containsExactly("40k");
    }

    @Test
    void noBodyHasTwoRoles() {
        Study study = new TinyTrial(folder).read(STUDY);
        List<Subject> subjects =
                List.of(Subject.patient(study, 1), Subject.trainingPatient(study, 1), Subject.fittingPatient(study, 1));
        assertThat(subjects)
                .map(subject -> subject.body().lesions().get(0).centre())
                .doesNotHaveDuplicates();
        assertThat(subjects).map(Subject::key).doesNotHaveDuplicates();
    }

    @Test
    void oneThreadWithoutACacheGivesTheSame() {
        List<Double> fractions = new ArrayList<>();
        List<String> stages = new ArrayList<>();
        Trial alone = Trial.run(new TinyTrial(folder).read(STUDY), null, 0, Workers.ONE, (stage, fraction) -> {
            stages.add(stage);
            fractions.add(Math.rint(1e9 * fraction));
        });
        assertThat(alone.result().table("figures")).isEqualTo(first.result().table("figures"));
        assertThat(stages).contains("fitting patient 2 of 2", "fitting forest at 40k");
        assertThat(fractions).isSorted();
    }

    @Test
    void anInterruptedTrialKeepsItsPatientsAndFits() {
        assertThatThrownBy(() -> run(folder, STUDY, (stage, fraction) -> {
                    if (stage.equals("fitting forest at 40k")) {
                        throw new IllegalStateException("stopped");
                    }
                }))
                .hasMessage("stopped");
        Trial resumed = run(folder, STUDY, Progress.NONE);
        assertThat(resumed.work().get(0)).contains("6 scans, 1 model,").doesNotContain("fitting");
        assertThat(resumed.result().table("figures")).isEqualTo(first.result().table("figures"));
        assertThat(folder.resolve("out/models/linear.json"))
                .hasSameBinaryContentAs(shared.resolve("out/models/linear.json"));
    }

    @Test
    void damagedPatchesAreDrawnAgain() throws IOException {
        run(folder, BASE + "  linear: {from: osem, iqt: {regressor: linear, patch: 3}}", Progress.NONE);
        try (Stream<Path> files = Files.walk(folder.resolve("out/cache"))) {
            List<Path> patches = files.filter(file ->
                            file.toString().contains("results") && file.toFile().length() > 300_000)
                    .toList();
            assertThat(patches).hasSize(4);
            Files.write(patches.get(0), new byte[100]);
        }
        assertThat(nmse(run(folder, STUDY, Progress.NONE), "forest", 40e3)).isEqualTo(nmse(first, "forest", 40e3));
    }

    @Test
    void otherTrainingIsNotServedFromTheCache() {
        Trial other = run(
                shared,
                BASE.replace("realizations: 2", "realizations: 1")
                        + "  fewer: {from: osem, iqt: {regressor: linear, patch: 3, preserve_suv: false}}",
                Progress.NONE);
        assertThat(other.work().get(0)).contains("1 model").doesNotContain("scan");
        assertThat(nmse(other, "fewer", 40e3)).isNotEqualTo(nmse(first, "linear", 40e3));
    }

    @Test
    void aSavedModelIsAMethodOfAnotherTrial() throws IOException {
        Files.copy(shared.resolve("out/models/forest.json"), folder.resolve("forest.json"));
        String study = BASE + "  saved: {from: osem, iqt: {model: forest.json}}";
        Trial saved =
                run(folder, study.replace("[40k, 50k, 1M]", "[40k, 50k]").replaceFirst("fitting.*", ""), Progress.NONE);
        assertThat(nmse(saved, "saved", 40e3)).isEqualTo(nmse(first, "forest", 40e3));
        assertThat(nmse(saved, "saved", 50e3)).isEqualTo(nmse(first, "forest", 50e3));
        assertThatThrownBy(() -> run(folder, study, Progress.NONE))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("methods.saved", "1M");
    }

    @Test
    void aTrueLowDoseBorrowsTheModelOfAThinnedOne() {
        String study = BASE.replace("[40k, 50k, 1M]", "[40k, 1M], thinned: {true_counts: [40k, 200k]}")
                        .replace("dose: 50k, from: 40k", "dose: 40k scanned, from: 40k thinned")
                + "  linear: {from: osem, doses: 40k, iqt: {regressor: linear, patch: 3}}";
        // 2 patients at 4 doses, and 2 fitting patients with a parent and two scans thinned to 40k.
        assertThat(run(folder, study, Progress.NONE).work().get(0))
                .contains("14 scans, 1 model, 14 images by osem, 4 images by linear");
    }

    @Test
    void onlyTheNamedArmsAreSaved() throws IOException {
        Study study = new TinyTrial(shared).read(STUDY + "saved_images: {methods: [osem, forest], doses: 50k}");
        Trial.runIn(study, shared.resolve("out"), 1, true, new Workers(2), Progress.NONE);
        assertThat(Files.readAllLines(shared.resolve("out/images/cases.csv")).stream()
                        .skip(1))
                .map(row -> row.split(",", -1)[1])
                .containsExactly("osem at 50k", "forest at 50k", "osem at 50k", "forest at 50k");
        assertThat(shared.resolve("out/images/patient-1").toFile().list()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            patch: 3, trees: 2 | patch: 4                          | patch must be 3, 5 or 7
            patch: 3, trees: 2 | regressor: tree, trees: 2         | goes with regressor: forest
            patch: 3, trees: 2 | model: forest.json, patch: 3      | patch
            patch: 3, trees: 2 | model: scanner.yaml               | no IQT model
            forest: {from: osem | forest: {from: linear            | restored already
            from: 40k          | from: 1M                          | is the full dose
            from: 40k          | from: 50k                         | both lend and borrow
            from: 40k          | from: 30k                         | 40k
            """)
    void mistakesAreRefusedOnReading(String right, String wrong, String message) {
        assertThatThrownBy(() -> new TinyTrial(folder).read(STUDY.replace(right, wrong)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("study.yaml, line", message);
    }
}
