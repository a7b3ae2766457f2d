package org.merit.measure.observer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.SharedData;

/** The values of {@code reference/eroc}, to its stated tolerance. */
class ReferenceTest {
    private static final double TOLERANCE = 1e-6;

    @Test
    void hotellingOnChannelOutputs() throws IOException {
        JsonNode expected = expected("channel_outputs");
        Map<Boolean, List<double[]>> rows =
                Files.readAllLines(SharedData.path("reference/eroc/channel-outputs.csv")).stream()
                        .skip(1)
                        .map(line -> line.split(",", -1))
                        .collect(Collectors.partitioningBy(
                                cells -> cells[1].equals("1"),
                                Collectors.mapping(
                                        cells -> Arrays.stream(cells)
                                                .skip(2)
                                                .mapToDouble(Double::parseDouble)
                                                .toArray(),
                                        Collectors.toList())));
        Classes classes = new Classes(rows.get(false), rows.get(true));
        assertArrayEquals(numbers(expected.get("template")), classes.pooled().solve(classes.delta()), TOLERANCE);
        Detectability found = Detectability.of(classes.absent(), classes.present());
        assertEquals(expected.get("snr2_plugin").asDouble(), found.pluginSnr2(), TOLERANCE);
        assertEquals(expected.get("snr2_scaled").asDouble(), found.scaledSnr2(), TOLERANCE);
        assertEquals(expected.get("snr2_unbiased").asDouble(), found.unbiasedSnr2(), TOLERANCE);
        assertEquals(expected.get("f").asDouble(), found.f(), TOLERANCE);
        double[] limits = {found.snrLower(), found.snrUpper()};
        assertArrayEquals(numbers(expected.get("snr_ci95")), limits, TOLERANCE);
        assertArrayEquals(
                numbers(expected.get("auc_ci95")),
                Arrays.stream(limits).map(Detectability::auc).toArray(),
                TOLERANCE);
    }

    @Test
    void idealObserver() throws IOException {
        JsonNode rows = expected("closed_form");
        assertEquals(3, rows.size());
        for (JsonNode row : rows) {
            ToDoubleFunction<String> value = key -> row.get(key).asDouble();
            GaussianTask task =
                    new GaussianTask(value.applyAsDouble("mu"), value.applyAsDouble("tau"), value.applyAsDouble("s"));
            double w = value.applyAsDouble("width");
            Map.of(
                            "posterior_variance", Math.pow(task.posteriorSd(), 2),
                            "auc", task.auc(),
                            "area_gaussian", task.erocArea(e -> Math.exp(-e * e / (2 * w * w))),
                            "area_within", task.erocArea(e -> Math.abs(e) <= w ? 1 : 0),
                            "detection_information_bits", task.detectionBits(0.5),
                            "joint_information_bits", task.jointBits(0.5))
                    .forEach((key, found) -> assertEquals(value.applyAsDouble(key), found, TOLERANCE, key));
        }
    }

    private static JsonNode expected(String key) throws IOException {
        return new ObjectMapper()
                .readTree(SharedData.path("reference/eroc/expected.json").toFile())
                .get(key);
    }

    private static double[] numbers(JsonNode array) {
        return IntStream.range(0, array.size())
                .mapToDouble(i -> array.get(i).asDouble())
                .toArray();
    }
}
