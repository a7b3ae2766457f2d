package org.merit.stats.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.SharedData;
import org.merit.stats.Estimate;

/** Against R, to the tolerance that the reference states: 1e-8, relative above 1. */
class ReferenceValuesTest {
    private static JsonNode expected(String data) throws IOException {
        return new ObjectMapper()
                .readTree(SharedData.path("reference/quantification/expected.json")
                        .toFile())
                .get("cases")
                .get(data);
    }

    private static List<Repeats> lesions(String data, String method) throws IOException {
        Map<String, List<String[]>> cases =
                Files.readAllLines(SharedData.path("reference/quantification/" + data + ".csv")).stream()
                        .map(line -> line.split(",", -1))
                        .filter(row -> row[0].equals(method))
                        .collect(Collectors.groupingBy(row -> row[1], TreeMap::new, Collectors.toList()));
        return cases.values().stream()
                .map(rows -> Repeats.of(
                        rows.get(0)[1],
                        "1",
                        number(rows.get(0)[3]),
                        rows.stream().mapToDouble(row -> number(row[4])).toArray()))
                .toList();
    }

    private static double number(String cell) {
        return cell.isEmpty() ? Double.NaN : Double.parseDouble(cell);
    }

    private static void agrees(double actual, JsonNode expected) {
        assertThat(actual).isCloseTo(expected.asDouble(), within(1e-8 * Math.max(1, Math.abs(expected.asDouble()))));
    }

    private static void agrees(Estimate actual, JsonNode expected) {
        agrees(actual.value(), expected.isNumber() ? expected : expected.get("value"));
        if (!expected.isNumber()) {
            agrees(actual.lower(), expected.get("ci95").get(0));
            agrees(actual.upper(), expected.get("ci95").get(1));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"suv-trial", "test-retest", "shrout-fleiss"})
    void figuresAgreeOrAreUndefinedWhereTheReferenceHasNone(String data) throws IOException {
        assertThat(expected(data).get("methods")).isNotEmpty();
        for (Map.Entry<String, JsonNode> method : expected(data).get("methods").properties()) {
            List<Repeats> lesions = lesions(data, method.getKey());
            for (Figure figure : Figure.values()) {
                if (method.getValue().has(figure.text())) {
                    agrees(figure.estimate(lesions), method.getValue().get(figure.text()));
                } else if (figure == Figure.VARIANCE) {
                    agrees(
                            Math.sqrt(figure.estimate(lesions).upper()),
                            method.getValue().at("/wsd/ci95/1"));
                } else {
                    assertThat(figure.estimate(lesions).note()).isEqualTo("a true value is unknown");
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"osem", "smoothed", "psf"})
    void biasProfilesAgree(String method) throws IOException {
        List<BiasProfile.Bin> bins = BiasProfile.of(lesions("suv-trial", method), 0, 5, 10, 15);
        JsonNode profile = expected("suv-trial").get("methods").get(method).get("bias_profile");
        assertThat(bins).hasSize(profile.size());
        for (int i = 0; i < bins.size(); i++) {
            agrees(bins.get(i).bias(), profile.get(i));
            assertThat(bins.get(i).lesions())
                    .isEqualTo(profile.get(i).get("cases").asInt());
        }
    }

    @Test
    void pairedDifferencesOfEmseAgree() throws IOException {
        assertThat(expected("suv-trial").get("pairs")).isNotEmpty();
        for (JsonNode pair : expected("suv-trial").get("pairs")) {
            Estimate difference = new Comparison(
                            Figure.EMSE,
                            lesions("suv-trial", pair.get("y").asText()),
                            lesions("suv-trial", pair.get("x").asText()))
                    .difference();
            agrees(difference, pair.get("emse_difference_y_minus_x"));
            assertThat(difference.p())
                    .isCloseTo(pair.at("/emse_difference_y_minus_x/p").asDouble(), withinPercentage(1e-6));
        }
    }
}
