package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.SharedData;

/** Every reference value of accuracy and agreement, from R, as the command prints it. */
class AccuracyReferenceTest {
    @ParameterizedTest
    @CsvSource({"suv-trial,osem", "test-retest,standard", "creatinine,serum", "shrout-fleiss,"})
    void matchesR(String name, @Nullable String reference) throws IOException {
        JsonNode expected = new ObjectMapper()
                .readTree(SharedData.path("reference/quantification/expected.json")
                        .toFile())
                .at("/cases/" + name);
        List<Object> args = new ArrayList<>(
                List.of("analyze", "accuracy", SharedData.path("reference/quantification/" + name + ".csv"), "--json"));
        args.addAll(reference == null ? List.of() : List.of("--reference", reference));
        args.addAll(name.equals("suv-trial") ? List.of("--bins", "0,5,10,15") : List.of());
        JsonNode tables = Run.merit(args.toArray()).json().get("tables");
        assertThat(tables.get("methods")).hasSameSizeAs(expected.get("methods"));
        expected.get("methods").properties().forEach(method -> checkMethod(tables, method.getKey(), method.getValue()));

        args.addAll(List.of("--error-ratio", 2));
        JsonNode doubled = Run.merit(args.toArray()).json().get("tables");
        for (JsonNode pair : expected.path("pairs")) {
            checkPair(tables, pair);
            checkLine(doubled, pair.get("y").asText(), "deming", pair.at("/deming/1"));
        }
    }

    private static void checkMethod(JsonNode tables, String method, JsonNode expected) {
        Function<String, JsonNode> figure = name -> row(tables.get("figures"), "method", method, "figure", name);
        for (Map.Entry<String, JsonNode> entry : expected.properties()) {
            JsonNode value = entry.getValue();
            switch (entry.getKey()) {
                case "cases", "measurements", "df" ->
                    close(row(tables.get("methods"), "method", method).get(entry.getKey()), value);
                case "icc" ->
                    value.properties()
                            .forEach(form ->
                                    same(figure.apply("icc_" + form.getKey().replace(',', '_')), form.getValue()));
                case "rc_log_limits" -> {
                    same(figure.apply("rc_log_lower_limit"), value.get(0));
                    same(figure.apply("rc_log_upper_limit"), value.get(1));
                }
                case "line" -> {
                    List.of("slope", "intercept", "residual_sd", "quadratic")
                            .forEach(part -> same(figure.apply("line_" + part), value.get(part)));
                    limits(figure.apply("line_slope"), value.get("slope_ci95"));
                    close(figure.apply("line_quadratic").get("p"), value.get("quadratic_p"));
                }
                case "bias_profile" ->
                    value.forEach(bin -> same(
                            row(
                                    tables.get("bias_profile"),
                                    "method",
                                    method,
                                    "cases",
                                    bin.get("cases").asText()),
                            bin));
                default -> same(figure.apply(entry.getKey()), value);
            }
        }
    }

    private static void checkPair(JsonNode tables, JsonNode pair) {
        String y = pair.get("y").asText();
        String x = pair.get("x").asText();
        Function<String, JsonNode> figure =
                name -> row(tables.get("agreement"), "first", y, "second", x, "figure", name);
        close(row(tables.get("methods"), "method", y).get("pairs"), pair.get("pairs"));
        JsonNode bland = pair.get("bland_altman");
        same(figure.apply("mean_difference"), bland.get("mean_difference"));
        same(figure.apply("sd_difference"), bland.get("sd"));
        same(figure.apply("lower_limit"), bland.at("/limits/0"));
        same(figure.apply("upper_limit"), bland.at("/limits/1"));
        limits(figure.apply("lower_limit"), bland.get("lower_limit_ci95"));
        limits(figure.apply("upper_limit"), bland.get("upper_limit_ci95"));
        same(figure.apply("ccc"), pair.get("ccc"));
        checkLine(tables, y, "deming", pair.at("/deming/0"));
        checkLine(tables, y, "passing_bablok", pair.get("passing_bablok"));
        if (pair.has("individual_equivalence")) {
            JsonNode index = pair.get("individual_equivalence");
            same(figure.apply("individual_equivalence"), index);
            List.of("test_vs_reference", "reference_vs_itself")
                    .forEach(part -> same(figure.apply(part), index.get(part)));
            String across = "reproducibility_methods_as_conditions";
            same(figure.apply(across), pair.get(across));
            close(figure.apply(across).get("df"), pair.get(across).get("df"));
        }
        if (pair.has("emse_difference_y_minus_x")) {
            JsonNode difference = row(tables.get("differences"), "first", y, "second", x, "figure", "emse");
            same(difference, pair.get("emse_difference_y_minus_x"));
            close(difference.get("p"), pair.at("/emse_difference_y_minus_x/p"));
        }
    }

    private static void checkLine(JsonNode tables, String y, String kind, JsonNode expected) {
        for (String part : List.of("slope", "intercept")) {
            JsonNode row = row(tables.get("agreement"), "first", y, "figure", kind + "_" + part);
            same(row, expected.get(part));
            limits(row, expected.get(part + "_ci95"));
        }
    }

    private static void same(JsonNode row, JsonNode expected) {
        close(row.get("estimate"), expected.isNumber() ? expected : expected.get("value"));
        if (expected.has("ci95")) {
            limits(row, expected.get("ci95"));
        }
    }

    private static void limits(JsonNode row, JsonNode expected) {
        close(row.get("lower"), expected.get(0));
        close(row.get("upper"), expected.get(1));
    }

    /** The reference's own tolerance. */
    private static void close(JsonNode actual, JsonNode expected) {
        assertThat(actual.isNumber() && expected.isNumber())
                .as("%s and %s are numbers", actual, expected)
                .isTrue();
        assertThat(actual.asDouble())
                .isCloseTo(expected.asDouble(), within(1e-8 * Math.max(1, Math.abs(expected.asDouble()))));
    }

    /** The one row that has these texts, given as column and text in turn. */
    static JsonNode row(JsonNode table, String... cells) {
        List<JsonNode> rows = StreamSupport.stream(table.spliterator(), false)
                .filter(row -> IntStream.range(0, cells.length / 2)
                        .allMatch(i -> row.get(cells[2 * i]).asText().equals(cells[2 * i + 1])))
                .toList();
        assertThat(rows).as(String.join(" ", cells)).hasSize(1);
        return rows.get(0);
    }
}
