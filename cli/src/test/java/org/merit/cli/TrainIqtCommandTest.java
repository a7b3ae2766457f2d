package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;
import org.merit.io.iqt.IqtFiles;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.learn.iqt.Fidelity;

class TrainIqtCommandTest {
    private static final Grid GRID = Grid.centred(16, 14, 12, new Vec3(4, 4, 3), Vec3.ZERO);

    @TempDir
    static Path folder;

    @BeforeAll
    static void train() throws IOException {
        StringBuilder rows = new StringBuilder("Patient;Low;Full;Count level\n");
        for (int patient = 1; patient <= 3; patient++) {
            write("full" + patient, GRID, 0, 1);
            write("a" + patient, GRID, 0.5, 1);
            write("b" + patient, GRID, 0.25, 1);
            rows.append("P#;a#.nii;full#.nii;0,5M\nP#;b#.nii;full#.nii;2000000\n".replace("#", "" + patient));
        }
        write("unseen", GRID, 0.5, 1);
        write("uncalibrated", GRID, 0.5, 0.1);
        write("finer", Grid.centred(16, 14, 12, new Vec3(2, 2, 3), Vec3.ZERO), 0.5, 1);
        Files.writeString(folder.resolve("pairs.csv"), rows);
        Run run = merit("train iqt @pairs.csv -o @model.json --patch 3 --trees 2 --out @out");
        assertThat(run.code()).as(run.err()).isZero();
    }

    @Test
    void reportsEachLevelOnAHeldOutPatient() {
        assertThat(IqtFiles.read(folder.resolve("model.json")).levels())
                .extracting(level -> level.trueCounts())
                .containsExactly(5e5, 2e6);
        InputTable pairs = Tables.read(folder.resolve("out/tables/test_pairs.csv"));
        assertThat(Arrays.stream(pairs.column("patient").texts()).distinct()).hasSize(1);
        double[] nmse = pairs.column("nmse").numbers();
        // The input's is the noise's variance over the mean square, 0.25 / 1.29, with an error of 3%.
        assertThat(nmse[0]).isBetween(0.17, 0.22);
        assertThat(nmse[3]).isLessThan(nmse[0] / 2);
        assertThat(nmse[7]).isLessThan(nmse[4]);
    }

    @Test
    void theOptionAndTheColumnChooseOneLevel() throws IOException {
        assertThat(merit("apply @model.json @unseen.nii --true-counts 450k -o @one.nii")
                        .out())
                .contains("500k");
        Files.writeString(
                folder.resolve("cases.csv"),
                "case,image,true_counts\nx,unseen.nii,500k\ny,unseen.nii,2M\nz,unseen.nii,\n");
        assertThat(merit("apply @model.json --cases @cases.csv -o @all").out())
                .contains("2 of 3", "Case z is left out");
        assertThat(read("all/x.nii.gz").values())
                .isEqualTo(read("one.nii").values())
                .isNotEqualTo(read("all/y.nii.gz").values());
        assertLessNoisy("one.nii");
    }

    @Test
    void outsideAMaskTheImageIsCopied() {
        Volume mask = Volume.zeros(GRID, Unit.LABEL);
        Arrays.fill(mask.values(), 0, 1000, 1);
        ImageFiles.write(mask, folder.resolve("mask.nii"));
        assertThat(merit("apply @model.json @unseen.nii --true-counts 2M --mask @mask.nii -o @part.nii")
                        .err())
                .isEmpty();
        float[] before = read("unseen.nii").values();
        float[] after = read("part.nii").values();
        assertThat(after[999]).isNotEqualTo(before[999]);
        assertThat(Arrays.equals(after, 1000, after.length, before, 1000, before.length))
                .isTrue();
    }

    @Test
    void nonLocalMeansNeedsNoFile() {
        assertThat(merit("apply non-local-means @unseen.nii -o @means.nii").err())
                .isEmpty();
        assertLessNoisy("means.nii");
    }

    @ParameterizedTest
    @CsvSource({
        "@model.json @unseen.nii, --true-counts",
        "@model.json @unseen.nii --true-counts 20M, no model within",
        "@model.json @finer.nii --true-counts 2M, voxel size",
        "@model.json @unseen.nii --strength 2, is for non-local means",
        "non-local-means @unseen.nii --axes nczyx, is for ONNX"
    })
    void applyRefuses(String words, String cause) {
        assertRefused(merit("apply " + words + " -o @never.nii"), cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "P2;a2 | P9;a2 | leak",
                "a2.nii | gone.nii | does not exist",
                "a2.nii | full2.nii | same file",
                "a2.nii | uncalibrated.nii | one scale",
                "a2.nii | finer.nii | voxel size",
                "full2.nii;0,5M | full2.nii; | some pairs only",
                "full2.nii;0,5M | full2.nii;low | such as 5M",
                "full2.nii;0,5M | full2.nii;9M | two training patients"
            })
    void trainRefuses(String part, String change, String cause) throws IOException {
        Files.writeString(
                folder.resolve("bad.csv"),
                Files.readString(folder.resolve("pairs.csv")).replace(part, change));
        Run run = merit("train iqt @bad.csv --patch 3 -o @never.nii");
        assertRefused(run, cause);
        assertThat(run.err()).contains("bad.csv");
    }

    @Test
    void aModelNeverReplacesAnImage() {
        assertRefused(merit("train iqt @pairs.csv --patch 3 -o @finer.nii"), "not a model");
        assertThat(read("finer.nii").grid().nx()).isEqualTo(16);
    }

    private static void assertRefused(Run run, String cause) {
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err().replaceAll("\\s+", " ")).contains(cause);
        assertThat(folder.resolve("never.nii")).doesNotExist();
    }

    private static void assertLessNoisy(String name) {
        Fidelity fidelity = new Fidelity(read("unseen.nii"), read("full1.nii"), null);
        assertThat(fidelity.nmse(read(name))).isLessThan(fidelity.nmse(read("unseen.nii")) / 2);
    }

    /** A word that starts with @ is a file in the folder. */
    private static Run merit(String line) {
        return Run.merit(Stream.of(line.split(" "))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray());
    }

    private static Volume read(String name) {
        return ImageFiles.read(folder.resolve(name));
    }

    /** A cube of 27 voxels at 5 in a background of 1. */
    private static void write(String name, Grid grid, double sd, double scale) {
        Random random = new Random(name.hashCode());
        Volume image = Volume.zeros(grid, Unit.SUV);
        for (int v = 0; v < grid.voxels(); v++) {
            boolean hot = v % 16 / 3 == 2 && v / 16 % 14 / 3 == 2 && v / (16 * 14) / 3 == 2;
            image.values()[v] = (float) (scale * ((hot ? 5 : 1) + sd * random.nextGaussian()));
        }
        ImageFiles.write(image, folder.resolve(name + ".nii"));
    }
}
