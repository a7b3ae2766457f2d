package org.merit.trial.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.InputFiles;
import org.merit.io.image.ImageFiles;
import org.merit.report.Report;
import org.merit.trial.Trial;

class SavedImagesTest {
    private static final String STUDY = """
            population:
              phantom: cylinder
              patients: 2
              voxel_mm: 6
              lesions: {per_patient: [0, 2], diameter_mm: [22, 28], contrast: 10, axial_reach_mm: 45}
            scan: {scanner: scanner.yaml, true_counts: [60k, 100k], realizations: 2}
            tasks: {quantify: {measures: [suv_mean], segmentation: true-outline}}
            methods:
              osem: {reconstruct: {iterations: 2, subsets: 4}}
              smooth: {from: osem, gaussian: {fwhm_mm: 12}}
            """;
    private static final String ONE_DOSE = STUDY.replace("[60k, 100k], realizations: 2", "60k, realizations: 1");

    @TempDir
    Path folder;

    @Test
    void imagesShowTheirLesionsWhileTwinsAndTheCtDoNot() throws IOException {
        run(
                ONE_DOSE.replace("patients: 2", "patients: 4\n  training: 8")
                        .replace("tasks: {", "tasks: {detect: {}, "),
                "out",
                1,
                true);
        Path images = folder.resolve("out/images");
        List<String[]> cases = rows(images.resolve("cases.csv"));
        List<String[]> lesions = rows(images.resolve("lesions.csv"));
        assertThat(cases).extracting(row -> row[1]).containsOnly("osem", "smooth");
        assertThat(cases).as("a patient without lesions").anyMatch(row -> row[0].equals(row[5]) && row[4].equals("0"));
        assertThat(lesions).isNotEmpty();
        for (String[] row : cases) {
            assertThat(row[4].equals("1")).isEqualTo(lesions.stream().anyMatch(lesion -> lesion[0].equals(row[0])));
            Volume image = ImageFiles.read(images.resolve(row[2]));
            Volume ct = ImageFiles.read(images.resolve(row[3]));
            // The water has SUV 1 and 0 HU; a lesion has SUV 10, and would have 31 HU.
            assertThat(at(image, point(row, 6)) > 3).as(row[2]).isEqualTo(row[4].equals("1"));
            assertThat(at(ct, point(row, 6))).isZero();
            for (String[] lesion : lesions) {
                if (lesion[0].equals(row[5])) {
                    assertThat(at(image, point(lesion, 2)) > 3).as(row[2]).isEqualTo(row[4].equals("1"));
                    assertThat(at(ct, point(lesion, 2))).isZero();
                }
            }
            if (row[4].equals("1")) {
                assertThat(cases)
                        .anyMatch(twin -> twin[0].equals(row[0] + "-twin")
                                && point(twin, 6).equals(point(row, 6)));
            }
        }
        assertThat(cases.stream().map(row -> point(row, 6)).distinct()).hasSize(4);
    }

    @Test
    void savingChangesNoResultAndIsTheSameFreshOrAddedLater() throws IOException {
        Trial plain = run(STUDY, "later", 1, false);
        Trial added = run(STUDY, "later", 1, true);
        Trial fresh = run(STUDY, "fresh", 0, true);
        assertThat(Report.json(added.result()))
                .isEqualTo(Report.json(plain.result()))
                .isEqualTo(Report.json(fresh.result()));
        assertThat(added.work().get(0)).doesNotContain("scan", "osem");
        assertThat(files("later")).hasSize(3 + 2 * 5).isEqualTo(files("fresh"));
        run(STUDY, "fresh", 0, true);
        assertThat(files("fresh")).isEqualTo(files("later"));
        assertThat(rows(folder.resolve("fresh/images/cases.csv")))
                .extracting(row -> row[1])
                .containsOnly("osem at 60k", "osem at 100k", "smooth at 60k", "smooth at 100k");
    }

    @Test
    void nothingOfAnEarlierRunStays() throws IOException {
        run(ONE_DOSE, "out", 1, true);
        Files.writeString(
                Files.createDirectory(folder.resolve("out/.merit-images-killed"))
                        .resolve("half.nii.gz"),
                "");
        String fewer = ONE_DOSE.replace("patients: 2", "patients: 1");
        run(fewer, "out", 1, true);
        Map<Path, String> saved = files("out");
        assertThat(saved).hasSize(3 + 3);
        assertThat(folder.resolve("out").toFile().list()).containsOnly("cache", "images");

        run(fewer + "compare: {margins: {relative_bias: 0.1}}\n", "out", 1, false);
        assertThat(files("out")).isEqualTo(saved);
        assertThat(run(fewer.replace("fwhm_mm: 12", "fwhm_mm: 9"), "out", 1, false)
                        .work())
                .anyMatch(line -> line.contains("was removed"));
        assertThat(folder.resolve("out/images")).doesNotExist();
    }

    @Test
    void aUsersFilesAreNeverRemoved() throws IOException {
        Path own = Files.writeString(
                Files.createDirectories(folder.resolve("mine/images")).resolve("scan.nii"), "mine");
        assertThatThrownBy(() -> run(ONE_DOSE, "mine", 1, true))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("scan.nii");
        assertThat(own).hasContent("mine");
        assertThat(folder.resolve("mine/cache")).doesNotExist();

        run(ONE_DOSE, "out", 1, true);
        Path edited = Files.writeString(folder.resolve("out/images/cases.csv"), "edited");
        assertThatThrownBy(() -> run(ONE_DOSE, "out", 1, true)).hasMessageContaining("cases.csv");
        assertThat(run(ONE_DOSE.replace("patients: 2", "patients: 1"), "out", 1, false)
                        .work())
                .anyMatch(line -> line.contains("It was left"));
        assertThat(edited).hasContent("edited");
    }

    @Test
    void savingNeedsAFolder() {
        assertThatThrownBy(
                        () -> Trial.runIn(new TinyTrial(folder).read(STUDY), null, 1, true, Workers.ONE, Progress.NONE))
                .hasMessageContaining("--out");
    }

    private Trial run(String study, String out, double keepImagesGb, boolean save) {
        return Trial.runIn(
                new TinyTrial(folder).read(study),
                folder.resolve(out),
                keepImagesGb,
                save,
                new Workers(2),
                Progress.NONE);
    }

    private Map<Path, String> files(String out) throws IOException {
        Path images = folder.resolve(out).resolve("images");
        try (Stream<Path> files = Files.walk(images)) {
            return files.filter(Files::isRegularFile).collect(Collectors.toMap(images::relativize, InputFiles::sha256));
        }
    }

    private static List<String[]> rows(Path table) throws IOException {
        return Files.readAllLines(table).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();
    }

    private static Vec3 point(String[] row, int first) {
        return new Vec3(
                Double.parseDouble(row[first]), Double.parseDouble(row[first + 1]), Double.parseDouble(row[first + 2]));
    }

    private static float at(Volume volume, Vec3 position) {
        Vec3 index = volume.grid().indexOf(position);
        return volume.get((int) Math.round(index.x()), (int) Math.round(index.y()), (int) Math.round(index.z()));
    }
}
