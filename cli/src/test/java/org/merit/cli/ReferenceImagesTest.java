package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.merit.core.SharedData;

/** Every reference image through {@code merit info}, at the tolerances that come with the answers. */
class ReferenceImagesTest {
    private static final double POSITION_MM = 0.1;
    private static final double VALUES = 1e-5;
    private static final double SUV = 1e-3;

    @TestFactory
    Stream<DynamicTest> eachCaseGivesItsValuesOrItsRefusal() throws IOException {
        List<JsonNode> cases = new ArrayList<>();
        new ObjectMapper()
                .readTree(SharedData.path("reference/images/expected.json").toFile())
                .get("cases")
                .forEach(cases::add);
        assertThat(cases).hasSize(120);
        return cases.stream()
                .map(expected -> DynamicTest.dynamicTest(expected.get("id").asText(), () -> check(expected)));
    }

    private static void check(JsonNode expected) throws IOException {
        Path path = SharedData.path("reference/images/" + expected.get("file").asText())
                .resolve(expected.path("path").asText());
        boolean dicom = expected.get("kind").asText().startsWith("dicom");
        boolean saidSuv = !dicom && expected.path("units").asText().equals("SUVbw");
        Run run = saidSuv ? Run.merit("info", path, "--json", "--units", "suv") : Run.merit("info", path, "--json");
        if (expected.path("transfer_syntax").asText().equals("1.2.840.10008.1.2.4.80")) {
            assertThat(run.code()).isEqualTo(2);
            assertThat(run.err()).contains(path.toString(), "JPEG-LS", "dcmdjpls");
            return;
        }
        JsonNode tables = run.json().get("tables");
        assertThat(tables.get("images")).hasSize(1);
        JsonNode row = tables.at("/images/0");
        checkGeometry(expected, row);
        for (String column : List.of("min", "max", "mean")) {
            relative(row, column, expected.get("values").get(column), VALUES);
        }
        if (dicom && expected.hasNonNull("units")) {
            String units = expected.get("units").asText();
            assertThat(row.get("units").asText())
                    .matches(
                            switch (units) {
                                case "BQML" -> "bq/ml";
                                case "GML", "CM2ML" -> "suv.*";
                                case "HU" -> "hu";
                                default -> units;
                            });
        }
        JsonNode suv = expected.path(saidSuv ? "values" : "suvbw");
        if (suv.isObject()) {
            assertThat(row.get("suv_kind").asText()).isEqualTo("bw");
            relative(row, "suv_max", suv.get("max"), SUV);
            relative(row, "suv_mean", suv.get("mean"), SUV);
        } else {
            assertThat(row.get("suv_max").isNull()).isTrue();
            assertThat(row.get("why_no_suv").asText())
                    .contains(expected.get("file").asText());
        }
        JsonNode factor = expected.path("suvbw_factor");
        if (dicom && !factor.isMissingNode()) {
            relative(tables.at("/suv/0"), "suv_factor", factor.isArray() ? factor.get(0) : factor, SUV);
        }
        for (int frame = 0; dicom && frame < expected.path("frames").size(); frame++) {
            for (String column : List.of("start_s", "duration_s", "mean")) {
                relative(
                        tables.get("frames").get(frame),
                        column,
                        expected.get("frames").get(frame).get(column),
                        VALUES);
            }
        }
    }

    private static void checkGeometry(JsonNode expected, JsonNode row) {
        assertThat(row.get("frames").asInt())
                .isEqualTo(expected.get("size").path(3).asInt(1));
        for (int axis = 0; axis < 3; axis++) {
            char name = "xyz".charAt(axis);
            assertThat(row.get("size_" + name).asInt())
                    .isEqualTo(expected.get("size").path(axis).asInt(1));
            assertThat(row.get("spacing_" + name + "_mm").isNull())
                    .isEqualTo(expected.get("spacing_mm").isNull());
            near(row, "spacing_" + name + "_mm", expected.path("spacing_mm").path(axis), 1e-4);
            near(row, "centre_" + name + "_mm", expected.path("centre_lps_mm").path(axis), POSITION_MM);
            near(row, "max_" + name + "_mm", expected.path("max_lps_mm").path(axis), POSITION_MM);
            near(row, "max_" + "ijk".charAt(axis), expected.path("max_index").path(axis), 1e-4);
        }
    }

    private static void relative(JsonNode row, String column, JsonNode expected, double tolerance) {
        assertThat(expected.isNumber()).as(column).isTrue();
        near(row, column, expected, tolerance * Math.abs(expected.asDouble()));
    }

    /** Not every case has every answer. */
    private static void near(JsonNode row, String column, JsonNode expected, double tolerance) {
        if (expected.isNumber()) {
            assertThat(row.path(column).asDouble(Double.NaN))
                    .as(column)
                    .isCloseTo(expected.asDouble(), within(tolerance));
        }
    }
}
