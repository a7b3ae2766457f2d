package org.merit.io.mask;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;

/** The masks of expected.json, whose answers come from pydicom and nibabel, within its tolerances. */
class ReferenceMasksTest {
    private static Path reference(String name) {
        return SharedData.path("reference/images").resolve(name);
    }

    private static List<Mask> read(Path file, LoadedImage image, MaskOptions options) {
        List<String> warnings = new ArrayList<>();
        List<Mask> masks = Masks.read(file, image, options, Workers.ONE, warnings::add);
        assertThat(warnings).as(file.toString()).isEmpty();
        return masks;
    }

    private static LoadedImage image(Path path) {
        return Images.read(path, ImageOptions.NONE, Workers.all());
    }

    @Test
    void everyMaskHasItsVoxelsPlaceAndValues() throws IOException {
        int checked = 0;
        for (JsonNode entry :
                new ObjectMapper().readTree(reference("expected.json").toFile()).get("cases")) {
            Path zip = reference(entry.get("file").asText());
            if (entry.has("masks")) {
                LoadedImage image = image(zip.resolve(entry.get("path").asText()));
                for (JsonNode expected : entry.get("masks")) {
                    List<String> labels =
                            expected.has("name") ? List.of(expected.get("name").asText()) : List.of();
                    List<Mask> masks = read(
                            zip.resolve(expected.get("path").asText()), image, new MaskOptions(labels, false, null));
                    assertThat(masks).hasSize(1);
                    check(masks.get(0), image.volume(), expected, entry.get("id") + " " + expected.get("path"));
                    checked++;
                }
            }
            if (entry.has("labels")) {
                List<Mask> masks = read(zip, image(zip), MaskOptions.NONE);
                assertThat(masks)
                        .hasSize(entry.get("labels").size())
                        .allSatisfy(mask -> assertThat(mask.inside().sum())
                                .isEqualTo(entry.get("labels")
                                        .get(mask.label())
                                        .get("voxels")
                                        .asDouble()));
            }
        }
        assertThat(checked).isGreaterThan(90);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pet", "ct"})
    void contoursMatchThePublishersMaskVoxelForVoxel(String scan) {
        Path zip = reference("dicom/sts-002-crop.zip");
        LoadedImage image = image(zip.resolve(scan));
        assertThat(read(zip.resolve(scan + "-rtstruct.dcm"), image, MaskOptions.NONE)
                        .get(0)
                        .on(image.grid())
                        .values())
                .isEqualTo(read(zip.resolve(scan + "-mask.nii.gz"), image, MaskOptions.NONE)
                        .get(0)
                        .on(image.grid())
                        .values());
    }

    private static void check(Mask mask, Volume image, JsonNode expected, String name) {
        Grid block = mask.inside().grid();
        float[] values = Cropping.to(image, block).values();
        int[] inside = IntStream.range(0, values.length)
                .filter(n -> mask.inside().values()[n] == 1)
                .toArray();
        double voxels = expected.get("voxels").asDouble();
        // Only the reference objects' contours pass through voxel centres, where either answer is right.
        double share = expected.get("path").asText().contains("/RS/") ? 0.005 : 0;
        assertThat((double) inside.length).as(name).isCloseTo(voxels, within(share * voxels));
        double volumeMl = expected.get("volume_ml").asDouble();
        assertThat(inside.length * block.voxelMl()).as(name).isCloseTo(volumeMl, within((share + 1e-5) * volumeMl));
        Vec3 sum = Arrays.stream(inside)
                .mapToObj(n -> MadeMasks.position(block, n))
                .reduce(Vec3.ZERO, Vec3::plus);
        for (int axis = 0; axis < 3; axis++) {
            assertThat(sum.get(axis) / inside.length)
                    .as(name)
                    .isCloseTo(expected.get("centroid_lps_mm").get(axis).asDouble(), within(0.1));
        }
        JsonNode stated = expected.has("suvbw") ? expected.get("suvbw") : expected.get("values");
        double tolerance = expected.has("suvbw") ? 1e-3 : 1e-5;
        DoubleSummaryStatistics found =
                Arrays.stream(inside).mapToDouble(n -> values[n]).summaryStatistics();
        Map.of("min", found.getMin(), "max", found.getMax(), "mean", found.getAverage())
                .forEach((key, value) -> {
                    double wanted = stated.get(key).asDouble();
                    assertThat(value).as(name + " " + key).isCloseTo(wanted, within(tolerance * Math.abs(wanted)));
                });
    }
}
