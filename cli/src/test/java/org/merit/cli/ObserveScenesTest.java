package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;

/** {@code observe} on other scenes than its defaults were made for. Each case is a frame of one file. */
class ObserveScenesTest {
    @TempDir
    Path folder;

    private final Random random = new Random(5);
    private final List<Volume> frames = new ArrayList<>();
    private final List<String> rows = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"48, 1, 0.02, 1, 2", "48, 1, 4, 7, -2", "16, 16, 4, 3, 2", "24, 1, 1, 2, 0"})
    void aBareTableReachesTheKnownSnr(int side, int slices, double pixelMm, double sigma, double snr)
            throws IOException {
        Grid grid = Grid.centred(side, side, slices, new Vec3(pixelMm, pixelMm, pixelMm), Vec3.ZERO);
        double norm = Math.pow(sigma * Math.sqrt(Math.PI), slices > 1 ? 1.5 : 1);
        for (int k = 0; k < 600; k++) {
            double height = k % 2 * snr / norm;
            add(image(grid, p -> 1000 + height * blob(p, sigma * pixelMm) + random.nextGaussian()), k % 2 + "");
        }
        JsonNode found = observe("truth").at("/tables/figures/1");
        assertEquals(
                Math.abs(snr),
                found.path("estimate").asDouble(),
                3 * found.path("se").asDouble());
    }

    /** The places that are called present lie 30 mm from a bright wall, and hold no signal. */
    @Test
    void theSizeDoesNotGrowToTellPlacesApartByTheirSurroundings() throws IOException {
        Grid grid = Grid.centred(128, 64, 1, new Vec3(1, 1, 1), Vec3.ZERO);
        for (int k = 0; k < 200; k++) {
            add(image(grid, p -> (p.x() > 60 ? 100 : 0) + random.nextGaussian()), k % 2 == 1 ? "1,30,0" : "0,-30,0");
        }
        assertEquals(
                0.5, observe("truth,x_mm,y_mm").at("/tables/figures/0/estimate").asDouble(), 0.18);
    }

    @Test
    void aSearchOfAMaskFindsEachLesionAndNotTheHotSpotOutsideIt() throws IOException {
        Grid grid = Grid.centred(24, 24, 12, new Vec3(3, 3, 3), Vec3.ZERO);
        ImageFiles.write(image(grid, p -> p.x() < 0 ? 1 : 0), folder.resolve("mask.nii"));
        for (int k = 0; k < 16; k++) {
            List<Vec3> lesions =
                    List.of(new Vec3(-15, -15, 3), new Vec3(-18, 15, -3)).subList(0, k % 2 * (1 + k / 8));
            Volume image = image(
                    grid,
                    p -> 30 * blob(p.minus(new Vec3(24, 0, 0)), 3)
                            + random.nextGaussian()
                            + lesions.stream()
                                    .mapToDouble(at -> 8 * blob(p.minus(at), 3))
                                    .sum());
            add(
                    image,
                    lesions.isEmpty()
                            ? new String[] {"0,,,,mask.nii"}
                            : lesions.stream()
                                    .map(at -> "1," + at.x() + "," + at.y() + "," + at.z() + ",mask.nii")
                                    .toArray(String[]::new));
        }
        JsonNode tables = observe("truth,x_mm,y_mm,z_mm,mask", "--observer", "scanning", "--radius-mm", "4")
                .path("tables");
        assertEquals("wafroc", tables.at("/figures/3/figure").asText());
        assertEquals(1, tables.at("/figures/3/estimate").asDouble(), 1e-12);
        assertThat(tables.path("marks").findValuesAsText("lesion")).contains("1", "2");
        assertThat(tables.path("mark_positions").findValues("x_mm")).allMatch(x -> x.asDouble() <= 0);
    }

    @Test
    void thePoissonScoreIsTheLogLikelihoodRatio() throws IOException {
        Grid grid = Grid.centred(5, 5, 1, new Vec3(1, 1, 1), Vec3.ZERO);
        Volume signal = image(grid, p -> 2 * blob(p, 1));
        Path file = folder.resolve("signal.nii");
        ImageFiles.write(signal, file);
        for (int k = 0; k < 6; k++) {
            add(image(grid, p -> random.nextInt(9)), k % 2 + "");
        }
        JsonNode scores = observe(
                        "truth",
                        "--observer",
                        "ideal",
                        "--likelihood",
                        "poisson",
                        "--mean-background",
                        "4",
                        "--signal",
                        file)
                .at("/tables/scores");
        float[] s = signal.values();
        for (int k = 0; k < 6; k++) {
            float[] g = frames.get(k).values();
            double ratio = IntStream.range(0, 25)
                    .mapToDouble(v -> g[v] * Math.log1p(s[v] / 4.0) - s[v])
                    .sum();
            assertEquals(ratio, scores.get(k).path("score").asDouble(), 1e-5);
        }
    }

    private void add(Volume image, String... cells) {
        frames.add(image);
        for (String rest : cells) {
            rows.add(frames.size() + ",all.nii," + frames.size() + "," + rest);
        }
    }

    private JsonNode observe(String headings, Object... options) throws IOException {
        ImageFiles.write(frames, folder.resolve("all.nii"));
        Path table = Files.writeString(
                folder.resolve("cases.csv"), "case,image,frame," + headings + "\n" + String.join("\n", rows));
        return Run.merit(Stream.concat(Stream.of("observe", table, "--json"), Stream.of(options))
                        .toArray())
                .json();
    }

    private static double blob(Vec3 offsetMm, double sigmaMm) {
        return Math.exp(-offsetMm.dot(offsetMm) / (2 * sigmaMm * sigmaMm));
    }

    private static Volume image(Grid grid, ToDoubleFunction<Vec3> value) {
        Volume image = Volume.zeros(grid, Unit.UNKNOWN);
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                for (int i = 0; i < grid.nx(); i++) {
                    image.values()[grid.index(i, j, k)] = (float) value.applyAsDouble(grid.position(i, j, k));
                }
            }
        }
        return image;
    }
}
