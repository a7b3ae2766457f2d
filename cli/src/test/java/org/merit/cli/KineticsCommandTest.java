package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.merit.cli.Run.merit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.SharedData;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;

class KineticsCommandTest {
    private static final Path EXAMPLE = SharedData.checkout().resolve("examples/kinetics");

    /** Frames of 10 min. With a level input of 2, Ki 0.03 and a volume of 0.5, a tissue is 0.06 t + 1. */
    private static final String LEVEL_INPUT = "time_min,plasma,whole_blood\n0,2,2\n30,2,2\n60,2,2\n";

    @TempDir
    Path folder;

    private static JsonNode row(JsonNode result, String table, String region) {
        return result.at("/tables/" + table)
                .valueStream()
                .filter(row -> row.get("region").asText().equals(region))
                .findFirst()
                .orElseThrow();
    }

    private static void assertNear(JsonNode actual, JsonNode expected, double relative) {
        assertThat(actual.asDouble())
                .isCloseTo(expected.asDouble(), within(1e-9 + relative * Math.abs(expected.asDouble())));
    }

    @Test
    void theReferenceCurvesGiveTheirLinesAndRates() throws IOException {
        JsonNode regions = new ObjectMapper()
                .readTree(SharedData.path("reference/quantification/expected.json")
                        .toFile())
                .at("/kinetics/regions");
        JsonNode result = merit("kinetics", SharedData.path("reference/quantification/kinetics.csv"), "--json")
                .json();

        assertThat(regions).hasSize(4);
        for (Map.Entry<String, JsonNode> region : regions.properties()) {
            JsonNode known = region.getValue();
            Map.of("patlak", "ki", "logan", "vt").forEach((plot, slope) -> {
                JsonNode line = row(result, plot, region.getKey());
                assertNear(line.get(slope), known.get(plot).get("slope"), 1e-6);
                assertNear(line.get("intercept"), known.get(plot).get("intercept"), 1e-6);
            });
            JsonNode best = row(result, "best", region.getKey());
            for (String rate : List.of("K1", "k2", "k3", "k4", "vB", "Ki", "VT")) {
                if (!known.get(rate).isNull()) {
                    assertNear(best.get(rate.toLowerCase(Locale.ROOT)), known.get(rate), 1e-3);
                }
            }
        }
    }

    @Test
    void theExampleGivesTheRatesAndDelayThatMadeIt() throws IOException {
        JsonNode result = merit(
                        "kinetics", EXAMPLE.resolve("curves.csv"), "--input", EXAMPLE.resolve("blood.csv"), "--json")
                .json();

        // From simulate.py. The limits allow for its noise.
        assertThat(result.at("/settings/delay_s").asDouble()).isCloseTo(-8, within(1.0));
        assertThat(row(result, "best", "tumour").get("ki").asDouble()).isCloseTo(0.05, withinPercentage(2));
        assertThat(row(result, "best", "liver").get("model").asText()).isEqualTo("one-tissue");
        assertThat(row(result, "best", "liver").get("vt").asDouble()).isCloseTo(0.8 / 0.9, withinPercentage(2));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "start_min,end_min,a\n20,30,2.5\n30,40,3.1\n40,60,4",
                "Scan 1\n\nEnd (s);Start (s);A\n3600;2400;4\n1800;1200;2,5\n2400;1800;3,1\n",
                "mid_min\tduration_s\ta\n25\t600\t2.5\n35\t600\t3.1\n50\t1200\t4"
            })
    void everyWayOfGivingFramesGivesOneLine(String curves) throws IOException {
        JsonNode line = patlak(Files.writeString(folder.resolve("curves.csv"), curves), "--corrected-to", "injection")
                .json()
                .at("/tables/patlak/0");

        assertThat(line.get("ki").asDouble()).isCloseTo(0.03, within(1e-9));
        assertThat(line.get("intercept").asDouble()).isCloseTo(0.5, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "start,end,a/20,30,2/30,40,3|seconds or minutes",
                "time_min,a/20,2/30,3|two of start_min",
                "start_min,end_min,a/20,35,2/30,40,3|overlap",
                "start_min,end_min,a/0,10,2/10,20,3|Choose an earlier t*",
                "start_min,end_min,a,a/20,30,2,2/30,40,3,3|'a'"
            })
    void faultyCurvesAreRefusedByCause(String curves, String cause) throws IOException {
        Run run = patlak(Files.writeString(folder.resolve("curves.csv"), curves.replace('/', '\n')));

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
    }

    private Run patlak(Path scan, Object... more) throws IOException {
        Path input = Files.writeString(folder.resolve("blood.csv"), LEVEL_INPUT);
        return merit(Stream.concat(
                        Stream.of(
                                "kinetics", scan, "--input", input, "--model", "patlak", "--t-star-min", 20, "--json"),
                        Stream.of(more))
                .toArray());
    }

    /** Voxel n has a Ki of 0.001 n, and every value has decayed for 20 min of carbon-11. */
    private Path lateSeries(Grid grid) throws IOException {
        List<Volume> frames = new ArrayList<>();
        for (double midMin : new double[] {25, 35, 45}) {
            Volume frame = Volume.zeros(grid, Unit.UNKNOWN);
            for (int n = 0; n < grid.voxels(); n++) {
                frame.values()[n] = (float) ((0.002 * n * midMin + 1) * Math.pow(2, -1200 / 1221.66));
            }
            frames.add(frame);
        }
        ImageFiles.write(frames, folder.resolve("pet.nii.gz"));
        Files.writeString(folder.resolve("pet.json"), """
                {"TracerRadionuclide": "C11", "InjectionStart": -1200, "ScanStart": 0, "ImageDecayCorrected": true,
                 "ImageDecayCorrectionTime": 0, "FrameTimesStart": [0, 600, 1200], "FrameDuration": [600, 600, 600]}
                """);
        return folder.resolve("pet.nii.gz");
    }

    @Test
    void anImageThatIsCorrectedToItsStartGivesEachVoxelsAndRegionsKi() throws IOException {
        Grid grid = Grid.centred(5, 4, 3, new Vec3(2, 3, 4), new Vec3(10, -20, 30));
        Volume mask = Volume.zeros(grid, Unit.LABEL);
        mask.values()[10] = 1;
        mask.values()[40] = 1;
        ImageFiles.write(mask, folder.resolve("mask.nii"));

        JsonNode result = patlak(lateSeries(grid), "--mask", folder.resolve("mask.nii"), "-o", folder.resolve("maps"))
                .json();

        assertThat(result.at("/tables/patlak/0/ki").asDouble()).isCloseTo(0.025, within(1e-6));
        Volume ki = ImageFiles.read(folder.resolve("maps/patlak-ki.nii.gz"));
        assertThat(ki.grid().matches(grid)).isTrue();
        for (int n = 0; n < grid.voxels(); n++) {
            assertThat((double) ki.values()[n]).isCloseTo(0.001 * n, within(1e-6));
        }
    }

    @Test
    void anInputFromTheImageGivesTheExamplesKi() throws IOException {
        // The example's curves, one to a voxel, with the plasma of simulate.py averaged over each frame in the last.
        List<double[]> rows = Files.readAllLines(EXAMPLE.resolve("curves.csv")).stream()
                .skip(1)
                .map(line -> Stream.of(line.split(",", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
        Grid grid = Grid.centred(2, 1, 1, new Vec3(4, 4, 4), Vec3.ZERO);
        List<Volume> frames = new ArrayList<>();
        for (double[] row : rows) {
            double plasma = IntStream.range(0, 1000)
                    .mapToDouble(n -> Math.max(0, row[0] + row[1] * (n + 0.5) / 1000 - 12) / 60)
                    .map(t -> (851.1 * t - 42.69) * Math.exp(-4.134 * t)
                            + 21.88 * Math.exp(-0.1191 * t)
                            + 20.81 * Math.exp(-0.0104 * t))
                    .average()
                    .orElseThrow();
            frames.add(new Volume(grid, Unit.UNKNOWN, new float[] {(float) row[4], (float) (plasma / 1.1)}));
        }
        ImageFiles.write(frames, folder.resolve("pet.nii"));
        ImageFiles.write(new Volume(grid, Unit.LABEL, new float[] {0, 1}), folder.resolve("aorta.nii"));

        merit(
                        "kinetics",
                        folder.resolve("pet.nii"),
                        "--frames",
                        EXAMPLE.resolve("curves.csv"),
                        "--input-mask",
                        folder.resolve("aorta.nii"),
                        "--plasma-ratio",
                        1.1,
                        "--model",
                        "two-tissue-irreversible",
                        "-o",
                        folder.resolve("maps"),
                        "--json")
                .json();

        assertThat((double) ImageFiles.read(folder.resolve("maps/two-tissue-irreversible-ki.nii.gz"))
                        .values()[0])
                .isCloseTo(0.05, withinPercentage(2));
    }
}
