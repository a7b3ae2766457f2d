package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A trial computes just what its cache lacks, and its results are those of a fresh run. */
class TrialResumeTest {
    private static final String STUDY = SmallStudy.TEXT
            .replace("patients: 3", "patients: 1")
            .replace("[50k, 400k], realizations: 2", "100k, realizations: 1");
    private static final String COMMAND = "  mine: {from: osem, command: [sh, mine.sh, '{input}', '{output}']}\n";

    @TempDir
    static Path sharedOut;

    @TempDir
    Path folder;

    @Test
    void addingAMethodComputesOnlyThatMethod() throws IOException {
        assertThat(run(STUDY)).contains("Computed: 1 patient, 1 scan, 1 image by osem, 1 image by smoothed.");
        String more = STUDY + "  soft: {from: osem, gaussian: {fwhm_mm: 9}}\n";
        assertThat(run(more)).contains("Computed: 1 image by soft.");
        assertThat(run(more + "  plain: {reconstruct: {tof: false, iterations: 1}}\n"))
                .contains("Computed: 1 patient, 1 scan, 1 image by plain.");
        assertSameAsFresh();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name: Small     | seed: 2                        | 1 patient, 1 scan, 1 image by osem
            patients: 1     | patients: 2                    | 1 patient, 1 scan, 1 image by osem
            voxel_mm: 5     | voxel_mm: 6                    | 1 patient, 1 scan, 1 image by osem
            suv: [4, 8]     | suv: [4, 8.000001]             | 1 patient, 1 scan, 1 image by osem
            suv: [4, 8]     | contrast: [4, 8]               | 1 patient, 1 scan, 1 image by osem
            100k            | 100001                         | 1 patient, 1 scan, 1 image by osem
            100k            | 100k, duration_s: 20           | 1 patient, 1 scan, 1 image by osem
            realizations: 1 | realizations: 2                | 1 patient, 1 scan, 1 image by osem
            subsets: 4      | subsets: 4, psf: true          | 1 patient, 1 scan, 1 image by osem
            subsets: 4      | subsets: 4, prior: {beta: 0.5} | 1 patient, 1 scan, 1 image by osem
            fwhm_mm: 20     | fwhm_mm: 19                    | 1 image by smoothed.
            name: Small     | tasks: {quantify: {segmentation: threshold-41}} | 1 image by smoothed.
            bias: 0.05      | bias: 0.1                      | none.
            """)
    void aChangedSettingComputesWhatDependsOnIt(String before, String after, String computed) throws IOException {
        assertThat(STUDY).contains(before);
        assertThat(Run.merit("trial", SmallStudy.write(folder, STUDY), "--out", sharedOut)
                        .code())
                .isZero();
        assertThat(Run.merit("trial", SmallStudy.write(folder, STUDY.replace(before, after)), "--out", sharedOut)
                        .out())
                .startsWith("Computed: " + computed);
    }

    @Test
    void aChangedScannerFileIsNoticed() throws IOException {
        run(STUDY);
        Files.writeString(folder.resolve("scanner.yaml"), SmallStudy.SCANNER.replace("ps: 500", "ps: 490"));
        assertThat(run()).contains("Computed: 1 patient, 1 scan, 1 image by osem");
        assertSameAsFresh();
    }

    @Test
    void aChangeInAScriptThatAScriptCallsIsNoticed() throws IOException {
        Files.writeString(folder.resolve("mine.sh"), "sh inner.sh \"$1\" \"$2\"\n");
        Files.writeString(folder.resolve("inner.sh"), "cp \"$1\" \"$2\"\n");
        run(STUDY + COMMAND);
        assertThat(run()).contains("Computed: none.");
        Files.writeString(folder.resolve("inner.sh"), "cat \"$1\" > \"$2\"\n");
        assertThat(run()).contains("Computed: 1 image by mine.");
    }

    @Test
    void aFailingCommandExitsTwoAndKeepsTheRest() throws IOException {
        Files.writeString(folder.resolve("mine.sh"), "echo out of luck; exit 1\n");
        Run failed = Run.merit(
                "trial", SmallStudy.write(folder, STUDY + COMMAND), "--out", folder.resolve("out"), "--threads", 1);
        assertThat(failed.code()).isEqualTo(2);
        assertThat(failed.err()).contains("patient 1: methods.mine", "out of luck");
        assertThat(run(STUDY)).containsPattern("Reused: .*1 image by osem");
    }

    @Test
    void aKilledTrialResumes() throws IOException, InterruptedException {
        String study =
                STUDY.replace("patients: 1", "patients: 2").replace("realizations: 1", "realizations: 2") + COMMAND;
        // On its third image, the first of the second patient, the method kills the Merit that started it.
        Files.writeString(folder.resolve("mine.sh"), """
                echo >> calls.log
                [ "$(wc -l < calls.log)" -ne 3 ] || exec kill -9 $PPID
                cp "$1" "$2"
                """);
        Process merit = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-modules=jdk.incubator.vector",
                        "-Djava.io.tmpdir=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "trial",
                        SmallStudy.write(folder, study).toString(),
                        "--out",
                        folder.resolve("out").toString(),
                        "--threads",
                        "1")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("messages.log").toFile())
                .start();
        assertThat(merit.waitFor())
                .as(Files.readString(folder.resolve("messages.log")))
                .isEqualTo(128 + 9);
        assertThat(folder.resolve("out/report.html")).doesNotExist();
        assertThat(run())
                .contains("Computed: 1 patient, 1 scan, 1 image by osem, 1 image by smoothed, 2 images by mine.");
        assertSameAsFresh();
    }

    private String run(String study) throws IOException {
        SmallStudy.write(folder, study);
        return run();
    }

    private String run() {
        Run run = Run.merit("trial", folder.resolve("study.yaml"), "--out", folder.resolve("out"));
        assertThat(run.code()).as(run.err()).isZero();
        return run.out();
    }

    private void assertSameAsFresh() throws IOException {
        Run fresh = Run.merit("trial", folder.resolve("study.yaml"), "--json");
        assertThat(folder.resolve("out/results.json"))
                .content(StandardCharsets.UTF_8)
                .isEqualTo(fresh.out());
    }
}
