package org.merit.io.dicom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.Archives;

/** The answers come from pydicom and the cases' publishers, and the tolerances from the file that holds them. */
class ReferenceSeriesTest {
    private static final Workers TWO = new Workers(2);

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> everySeriesGivesItsValuesOrItsRefusal() throws IOException {
        List<JsonNode> cases = expected("cases")
                .filter(c -> c.path("kind").asText().startsWith("dicom"))
                .toList();
        assertThat(cases).hasSizeGreaterThan(35);
        return cases.stream()
                .map(c -> DynamicTest.dynamicTest(c.get("id").asText(), () -> {
                    Path file =
                            SharedData.path("reference/images/" + c.get("file").asText());
                    Archives.read(c.has("path") ? file.resolve(c.get("path").asText()) : file, path -> check(c, path));
                }));
    }

    @TestFactory
    Stream<DynamicTest> everyHeaderGivesItsFactor() throws IOException {
        List<JsonNode> cases = expected("header_only").toList();
        assertThat(cases).hasSize(8);
        return cases.stream()
                .map(c -> DynamicTest.dynamicTest(c.get("id").asText(), () -> {
                    Pet pet = new Pet(folder);
                    for (Map.Entry<String, JsonNode> entry : c.get("tags").properties()) {
                        String name = entry.getKey();
                        String text = entry.getValue().isArray()
                                ? stream(entry.getValue()).map(JsonNode::asText).collect(Collectors.joining("\\"))
                                : entry.getValue().asText();
                        (name.startsWith("Radio") ? pet.tracer : pet.header).put(tag(name), text);
                    }
                    close(
                            c.get("suvbw_factor"),
                            (double) pet.suv().record().get("suv_factor"),
                            c.get("tolerance_rel").asDouble());
                }));
    }

    private static boolean check(JsonNode c, Path path) {
        if (c.get("id").asText().equals("pet-jpeg-ls")) {
            assertThatThrownBy(() -> Pet.stack(path)).hasMessageContainingAll("JPEG-LS", "dcmdjpls");
            return true;
        }
        DicomStack stack = Pet.stack(path);
        Grid grid = stack.grid();
        List<Volume> frames = stack.read(null, TWO);
        assertEquals(c.get("size").path(3).asInt(1), frames.size());
        assertEquals(c.get("units").textValue(), stack.units());
        Vec3 top = placeOfMaximum(frames);
        for (int axis = 0; axis < 3; axis++) {
            assertEquals(c.get("size").get(axis).asInt(), grid.size(axis));
            assertEquals(c.get("spacing_mm").get(axis).asDouble(), grid.spacingMm(axis), 1e-4);
            assertEquals(
                    c.get("centre_lps_mm").get(axis).asDouble(), grid.centre().get(axis), 0.1);
            assertEquals(c.get("max_lps_mm").get(axis).asDouble(), top.get(axis), 0.1);
        }
        checkValues(c.get("values"), frames, 1e-5);
        for (int i = 0; i < c.path("frames").size(); i++) {
            JsonNode frame = c.get("frames").get(i);
            assertEquals(
                    new DicomStack.FrameTime(
                            frame.get("start_s").asDouble(),
                            frame.get("duration_s").asDouble()),
                    stack.times().get(i));
            close(frame.get("mean"), stack.read(i, null, TWO).sum() / grid.voxels(), 1e-5);
        }
        if (!c.has("suvbw")) {
            assertThrows(InputException.class, () -> stack.suv(SuvKind.BODY_WEIGHT, SuvOverrides.NONE));
            return true;
        }
        checkValues(c.get("suvbw"), stack.read(stack.suv(SuvKind.BODY_WEIGHT, SuvOverrides.NONE), TWO), 1e-3);
        Map.of("suvlbm_factor", SuvKind.LEAN_JAMES, "suvibw_factor", SuvKind.IDEAL_WEIGHT)
                .forEach((name, kind) -> {
                    if (c.path("published").has(name)) {
                        close(
                                c.get("published").get(name),
                                (double) stack.suv(kind, SuvOverrides.NONE)
                                        .record()
                                        .get("suv_factor"),
                                1e-4);
                    }
                });
        return true;
    }

    private static void checkValues(JsonNode expected, List<Volume> frames, double tolerance) {
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        for (Volume frame : frames) {
            for (float value : frame.values()) {
                min = Math.min(min, value);
                max = Math.max(max, value);
            }
        }
        close(expected.get("min"), min, tolerance);
        close(expected.get("max"), max, tolerance);
        double sum = frames.stream().mapToDouble(Volume::sum).sum();
        close(expected.get("mean"), sum / frames.size() / frames.get(0).grid().voxels(), tolerance);
    }

    private static Vec3 placeOfMaximum(List<Volume> frames) {
        Grid grid = frames.get(0).grid();
        float max = Float.NEGATIVE_INFINITY;
        List<Integer> ties = new ArrayList<>();
        for (Volume frame : frames) {
            float[] values = frame.values();
            for (int i = 0; i < values.length; i++) {
                if (values[i] > max) {
                    max = values[i];
                    ties.clear();
                }
                if (values[i] == max) {
                    ties.add(i);
                }
            }
        }
        Vec3 sum = Vec3.ZERO;
        for (int i : ties) {
            int row = i / grid.nx();
            int slice = row / grid.ny();
            sum = sum.plus(grid.position(i % grid.nx(), row % grid.ny(), slice));
        }
        return sum.times(1.0 / ties.size());
    }

    private static void close(JsonNode expected, double actual, double relative) {
        assertEquals(expected.asDouble(), actual, relative * Math.abs(expected.asDouble()));
    }

    private static Tag tag(String name) throws ReflectiveOperationException {
        if (name.startsWith("(")) {
            return new Tag(Integer.parseInt(name.replaceAll("\\W", ""), 16), "UN", name);
        }
        return (Tag) Tag.class
                .getField(name.replaceAll("(?<=[a-z])(?=[A-Z])", "_").toUpperCase(Locale.ROOT))
                .get(null);
    }

    private static Stream<JsonNode> expected(String part) throws IOException {
        return stream(new ObjectMapper()
                .readTree(SharedData.path("reference/images/expected.json").toFile())
                .get(part));
    }

    private static Stream<JsonNode> stream(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false);
    }
}
