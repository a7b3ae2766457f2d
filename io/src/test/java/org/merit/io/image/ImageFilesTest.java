package org.merit.io.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.SharedData;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class ImageFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "format-nifti1.nii.gz",
                "format-nifti2.nii",
                "format-big-endian.nii",
                "format-scaled-int16.nii",
                "format-float64.nii.gz",
                "format-qform-only.nii.gz",
                "format-qform-left-handed.nii.gz",
                "format-sform-oblique.nii.gz",
                "format-qform-sform-differ.nii.gz",
                "format-pair.hdr",
                "abdomen-ct"
            })
    void niftiAgreesWithNibabel(String id) throws IOException {
        JsonNode expected = expected(id);
        List<String> warnings = new ArrayList<>();
        Volume volume = ImageFiles.read(
                SharedData.path("reference/images/" + expected.get("file").asText()), warnings::add);
        Vec3 hottest = checkValues(volume, expected);
        Grid grid = volume.grid();
        assertThat(grid.centre().minus(vector(expected.get("centre_lps_mm"))).length())
                .isLessThan(0.01);
        assertThat(grid.position(hottest.x(), hottest.y(), hottest.z())
                        .minus(vector(expected.get("max_lps_mm")))
                        .length())
                .isLessThan(0.01);
        assertThat(warnings).hasSize(id.contains("differ") ? 1 : 0);
    }

    @Test
    void stirsImageIsReadInItsFrame() throws IOException {
        try (var zip =
                java.nio.file.FileSystems.newFileSystem(SharedData.path("reference/images/formats/interfile.zip"))) {
            for (String name : List.of("test_image_PM_QP_6.hv", "test_image_PM_QP_6.v")) {
                Files.copy(zip.getPath("stir", name), folder.resolve(name));
            }
        }
        Volume volume = ImageFiles.read(folder.resolve("test_image_PM_QP_6.hv"));
        JsonNode expected = expected("interfile-stir");
        assertThat(checkValues(volume, expected)).isEqualTo(vector(expected.get("max_index")));
        assertThat(volume.grid().position(30, 30, 15).length()).isLessThan(1e-9);
    }

    @Test
    void everyRotationSurvivesInBothSformAndQform() throws IOException {
        UniformRandomProvider random = new Seed(1).random();
        List<Vec3> axes = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));
        for (int trial = 0; trial < 100; trial++) {
            Vec3 i = trial % 2 == 0
                    ? axes.get(trial % 3)
                    : new Vec3(random.nextDouble(), random.nextDouble() - 0.5, 0.3);
            Vec3 j = i.cross(axes.get((trial + 1 + random.nextInt(2)) % 3));
            Vec3 k = i.cross(j);
            Grid grid = new Grid(
                    5,
                    4,
                    3,
                    new Vec3(-7, 11, 30),
                    i.times((random.nextBoolean() ? 2 : -2) / i.length()),
                    j.times((random.nextBoolean() ? 3 : -3) / j.length()),
                    k.times((random.nextBoolean() ? 5 : -5) / k.length()));
            Path file = folder.resolve("a.nii");
            ImageFiles.write(ramp(grid, Unit.SUV), file);
            assertThat(ImageFiles.read(file).grid().matches(grid)).isTrue();
            patch(file, 254, 0);
            assertThat(ImageFiles.read(file).grid().matches(grid))
                    .as("qform of %s", grid)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"a.nii,SUV", "a.NII.GZ,PER_CM", "a.nii.gz,LABEL", "a.hv,BQ_PER_ML", "a b.HV,UNKNOWN"})
    void whatIsWrittenReadsBack(String name, Unit unit) {
        Volume volume = ramp(Grid.aligned(6, 5, 4, new Vec3(2, 3, 4.5), new Vec3(-3, 8, 40)), unit);
        ImageFiles.write(volume, folder.resolve(name));
        Volume back = ImageFiles.read(folder.resolve(name));
        assertThat(back.values()).isEqualTo(volume.values());
        assertThat(back.unit()).isEqualTo(unit);
        assertThat(back.grid().matches(volume.grid())).isTrue();
    }

    @Test
    void labelsBeyondAByteAreKept() {
        Volume labels = ramp(Grid.centred(10, 9, 8, new Vec3(1, 1, 1), Vec3.ZERO), Unit.LABEL);
        ImageFiles.write(labels, folder.resolve("a.nii"));
        assertThat(ImageFiles.read(folder.resolve("a.nii")).values()).isEqualTo(labels.values());
    }

    @Test
    void metresBecomeMillimetres() throws IOException {
        Path file = written("a.nii");
        patch(file, 123, 1);
        assertThat(ImageFiles.read(file).grid().spacingMm()).isEqualTo(new Vec3(1000, 2000, 3000));
    }

    @ParameterizedTest
    @CsvSource({"a.nii,a.nii", "a.nii.gz,a.nii.gz", "a.hv,a.v"})
    void aCutOffFileIsRefused(String name, String data) throws IOException {
        Path file = written(name);
        byte[] whole = Files.readAllBytes(folder.resolve(data));
        for (int length : new int[] {0, 100, whole.length / 2, whole.length - 1}) {
            Files.write(folder.resolve(data), Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> ImageFiles.read(file))
                    .isInstanceOf(InputException.class)
                    .hasMessageContainingAll(name, "cut off");
        }
    }

    @Test
    void absurdSizesAndTimeSeriesAreRefused() throws IOException {
        Path file = written("a.nii");
        for (int offset : new int[] {43, 45, 47}) {
            patch(file, offset, 100);
        }
        assertThatThrownBy(() -> ImageFiles.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("25610 x 25609 x 25608");
        Path series = SharedData.path("reference/images/formats/four-d.nii.gz");
        assertThatThrownBy(() -> ImageFiles.read(series))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("4D image of 3 volumes");
    }

    @Test
    void aHeaderTypedByHandIsRead() throws IOException {
        Files.write(folder.resolve("d.v"), new byte[] {9, 0, 3, -1, -2});
        Files.writeString(folder.resolve("d.hv"), """
                \uFEFF!interfile:=
                ; matrix size [1] := 99
                NAME OF DATA FILE := d.v ; big-endian, by default
                data offset in bytes[1] := 1
                number format := Signed Integer
                !number of bytes per pixel:=2
                image scaling factor[1] := 0.5
                matrix size[1] := {2}
                matrix size[2] := 1
                !Matrix  Size [3] := 1
                scaling factor (mm/pixel) [1] := 2
                scaling factor (mm/pixel) [2] := 2
                scaling factor (mm/pixel) [3] := 2
                """.replace("\n", "\r\n"));
        assertThat(ImageFiles.read(folder.resolve("d.hv")).values()).containsExactly(1.5f, -1);
    }

    private Path written(String name) {
        ImageFiles.write(ramp(Grid.centred(10, 9, 8, new Vec3(1, 2, 3), Vec3.ZERO), Unit.SUV), folder.resolve(name));
        return folder.resolve(name);
    }

    private static void patch(Path file, int offset, int value) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        bytes[offset] = (byte) value;
        Files.write(file, bytes);
    }

    private static Volume ramp(Grid grid, Unit unit) {
        Volume volume = Volume.zeros(grid, unit);
        for (int i = 0; i < grid.voxels(); i++) {
            volume.values()[i] = i;
        }
        return volume;
    }

    /** Checks sizes and values, and gives the index of the maximum. */
    private static Vec3 checkValues(Volume volume, JsonNode expected) {
        Grid grid = volume.grid();
        assertThat(new Vec3(grid.nx(), grid.ny(), grid.nz())).isEqualTo(vector(expected.get("size")));
        assertThat(grid.spacingMm().minus(vector(expected.get("spacing_mm"))).length())
                .isLessThan(1e-4);
        float[] values = volume.values();
        int at = IntStream.range(0, values.length)
                .reduce((a, b) -> values[b] > values[a] ? b : a)
                .orElseThrow();
        assertThat((double) values[at]).isCloseTo(expected.at("/values/max").asDouble(), withinPercentage(1e-3));
        assertThat(volume.sum() / values.length)
                .isCloseTo(expected.at("/values/mean").asDouble(), withinPercentage(1e-3));
        int row = at / grid.nx();
        int slice = row / grid.ny();
        return new Vec3(at % grid.nx(), row % grid.ny(), slice);
    }

    private static Vec3 vector(JsonNode list) {
        return new Vec3(
                list.get(0).asDouble(), list.get(1).asDouble(), list.get(2).asDouble());
    }

    private static JsonNode expected(String id) throws IOException {
        for (JsonNode entry : new ObjectMapper()
                .readTree(SharedData.path("reference/images/expected.json").toFile())
                .get("cases")) {
            if (entry.get("id").asText().equals(id)) {
                return entry;
            }
        }
        throw new AssertionError("No case " + id);
    }
}
