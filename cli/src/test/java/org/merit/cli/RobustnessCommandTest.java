package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.features.FeatureTables;
import org.merit.io.features.KeepList;
import org.merit.io.image.ImageFiles;
import org.merit.measure.shape.Voxels;

class RobustnessCommandTest {
    private static final Path RETEST = Path.of("../examples/robustness/retest.csv");
    private static final Grid GRID = Grid.centred(30, 28, 26, new Vec3(6, 6.5, 7), new Vec3(10, 20, 30));

    @TempDir
    Path folder;

    private static JsonNode row(JsonNode result, String table, String... cells) {
        for (JsonNode row : result.at("/tables/" + table)) {
            if (IntStream.range(0, cells.length / 2)
                    .allMatch(at -> row.get(cells[2 * at]).asText().equals(cells[2 * at + 1]))) {
                return row;
            }
        }
        throw new AssertionError("No row " + List.of(cells) + " in " + table);
    }

    private static double figure(JsonNode result, String figure, String feature, String column) {
        return row(result, "figures", "figure", figure, "feature", feature)
                .get(column)
                .asDouble(Double.NaN);
    }

    private void image(String name, ToDoubleFunction<Vec3> value) {
        Volume image = Volume.zeros(GRID, Unit.UNKNOWN);
        for (int at = 0; at < GRID.voxels(); at++) {
            image.values()[at] =
                    (float) value.applyAsDouble(Voxels.position(GRID, at).minus(GRID.centre()));
        }
        ImageFiles.write(image, folder.resolve(name));
    }

    private Path table(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "table", ".csv"), text);
    }

    @Test
    void aFeatureTableGivesTheFiguresOfNumPyAndAListThatCanBeRead() throws IOException {
        // Shrout and Fleiss's mean squares and F limits, and Lin's coefficient, written out with NumPy and SciPy.
        JsonNode result = Run.merit("analyze", "robustness", RETEST, "--json", "--out", folder)
                .json();
        assertThat(figure(result, "retest_icc", "stat_skew", "estimate")).isCloseTo(0.5413708793751525, within(1e-12));
        assertThat(figure(result, "retest_icc", "stat_skew", "lower")).isCloseTo(0.09324542045062516, within(1e-8));
        assertThat(figure(result, "retest_icc", "stat_skew", "upper")).isCloseTo(0.8100925990525022, within(1e-8));
        assertThat(figure(result, "retest_ccc", "stat_skew", "estimate")).isCloseTo(0.5328605599910003, within(1e-12));
        assertThat(figure(result, "retest_wcv", "stat_mean", "estimate")).isCloseTo(0.07308914875000157, within(1e-12));
        assertThat(figure(result, "retest_wcv", "stat_skew", "estimate")).isNaN();
        assertThat(KeepList.read(folder.resolve("tables/screen.csv"))
                        .kept(FeatureTables.read(RETEST).names()))
                .containsExactly("morph_volume", "stat_mean", "cm_joint_entr_3D_comb");

        Path scanners = table(Files.readString(RETEST).replace("replicate", "scanner"));
        JsonNode both =
                Run.merit("analyze", "robustness", scanners, RETEST, "--json").json();
        assertThat(figure(both, "scanners_icc", "stat_skew", "estimate")).isCloseTo(0.5488859522640913, within(1e-12));
        assertThat(row(both, "screen", "feature", "stat_skew").get("reasons").asText())
                .contains("Test-retest: ICC 0.541", "Between scanners: ICC 0.549");
    }

    @Test
    void bothPhantomProtocolsEndInOneListForEachMethod() throws IOException {
        image("flat.nii", at -> 5 + 0.3 * Math.sin(at.x() * at.y() * at.z() + at.x()));
        StringBuilder rows = new StringBuilder("protocol,case,method,image\nvolume,flat,,flat.nii\n");
        double[] offsets = {-3, -1, 1, 3};
        for (int scan = 0; scan < 4; scan++) {
            Vec3 centre = new Vec3(6 * scan, 0, -7 * scan);
            for (int noise : new int[] {1, 3}) {
                double level = 40 + noise * offsets[scan];
                image(scan + "-" + noise + ".nii", at -> at.minus(centre).length() < 17 ? level : 5);
                rows.append("repeatability,%d,m%d,%d-%d.nii\n".formatted(scan, noise, scan, noise));
            }
        }
        JsonNode result = Run.merit(
                        "analyze",
                        "robustness",
                        table(rows.toString()),
                        "--json",
                        "--bins",
                        16,
                        "--families",
                        "stat,ih")
                .json();
        double cv = Math.sqrt(20.0 / 3) / 40;
        assertThat(figure(result, "cv", "stat_mean", "estimate")).isCloseTo(cv, within(1e-12));
        assertThat(row(result, "differences", "feature", "stat_mean")
                        .get("estimate")
                        .asDouble())
                .isCloseTo(-2 * cv, within(1e-12));
        assertThat(row(result, "regions", "label", "insert").get("threshold").asDouble())
                .isEqualTo(12.5);
        assertThat(row(result, "screen", "method", "m1", "feature", "stat_mean")
                        .get("keep")
                        .asBoolean())
                .isTrue();
        assertThat(row(result, "screen", "method", "m3", "feature", "stat_mean")
                        .get("reasons")
                        .asText())
                .contains("CV 19.4%", "not under 10%");
        assertThat(row(result, "screen", "feature", "stat_energy")
                        .get("reasons")
                        .asText())
                .contains("by definition");
        assertThat(row(result, "screen", "feature", "stat_skew").get("reasons").asText())
                .contains("near zero");
        assertThat(row(result, "features", "label", "1000 ml").get("ih_max").asInt())
                .isEqualTo(16);
        assertThat(result.at("/settings/radiomics/bins").asInt()).isEqualTo(16);

        Run wrong = Run.merit(
                "analyze",
                "robustness",
                table("case,image\na,flat.nii\nb,0-1.nii\n"),
                "--protocol",
                "volume",
                "--families",
                "stat");
        assertThat(wrong.code()).isEqualTo(2);
        assertThat(wrong.err()).contains("row 3", "not uniform");
    }

    @Test
    void perturbationKeepsWhatTellsPatientsApartOnAnyNumberOfThreads() throws IOException {
        image("mask.nii", at -> at.length() < 20 ? 1 : 0);
        StringBuilder rows = new StringBuilder("case,image,mask\nlost,lost.nii,mask.nii\n");
        for (int patient = 1; patient <= 4; patient++) {
            int level = 10 * patient;
            image(patient + ".nii", at -> level + Math.sin(at.x() * at.y() * at.z() + at.x()));
            rows.append("%d,%d.nii,mask.nii\n".formatted(patient, patient));
        }
        Path cases = table(rows.toString());
        JsonNode result = Run.merit("analyze", "robustness", cases, "--json", "--families", "stat", "--threads", 1)
                .json();
        assertThat(row(result, "screen", "feature", "stat_mean").get("keep").asBoolean())
                .isTrue();
        assertThat(row(result, "screen", "feature", "stat_var").get("keep").asBoolean())
                .isFalse();
        assertThat(result.at("/tables/failed_cases")).hasSize(1);
        assertThat(Run.merit("analyze", "robustness", cases, "--json", "--families", "stat", "--threads", 3)
                        .json())
                .isEqualTo(result);
    }

    @Test
    void harmonizeTakesTheScreen() throws IOException {
        Run.merit("analyze", "robustness", RETEST, "--json", "--out", folder).json();
        Path kept = folder.resolve("kept.csv");
        Run.merit(
                        "harmonize",
                        RETEST,
                        "--batch",
                        "replicate",
                        "--keep",
                        folder.resolve("tables/screen.csv"),
                        "-o",
                        kept,
                        "--json")
                .json();
        assertThat(Files.readAllLines(kept).get(0)).endsWith("replicate,morph_volume,stat_mean,cm_joint_entr_3D_comb");
    }

    @Test
    void aTableThatCannotBeJudgedSaysWhy() throws IOException {
        Map<String, String> faults = Map.of(
                "case,image\na,a.nii\n", "--protocol",
                "case,image,protocol\na,a.nii,volum\n", "'volume'",
                "case,f\na,1\nb,2\n", "no case is measured twice",
                "case,replicate,f\na,1,1\na,2,2\na,2,3\n", "rows 3 and 4",
                "case,replicate,f\na,1,1\na,2,2\nb,1,3\n", "3 or more regions",
                "case,protocol,f\na,repeatability,1.5\n", "one scan");
        for (Map.Entry<String, String> fault : faults.entrySet()) {
            Run run = Run.merit("analyze", "robustness", table(fault.getKey()));
            assertThat(run.code()).isEqualTo(2);
            assertThat(run.err()).contains(fault.getValue());
        }
    }
}
