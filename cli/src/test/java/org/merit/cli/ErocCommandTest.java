package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.SharedData;

class ErocCommandTest {
    private static final String TINY = """
            case,truth,score,true_value,estimate
            n1,0,1,,
            n2,0,2,,none of its business
            n3,0,4,,
            d1,1,2,5,5.5
            d2,1,3,5,7
            d3,1,5,5,4
            d4,1,6,5,
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"tiny", "dose-reduction", "ratings", "ideal-gaussian"})
    void matchesTheReferenceInAnyRowOrder(String name) throws IOException {
        Path shared = SharedData.path("reference/eroc");
        JsonNode expected = new ObjectMapper()
                .readTree(shared.resolve("expected.json").toFile())
                .path("cases")
                .path(name);
        List<String> lines = new ArrayList<>(Files.readAllLines(shared.resolve(name + ".csv")));
        Collections.shuffle(lines.subList(1, lines.size()), new Random(1));
        Path file = Files.write(folder.resolve("shuffled.csv"), lines);
        assertThat(expected.path("utilities").size()).isPositive();
        for (Map.Entry<String, JsonNode> utility : expected.path("utilities").properties()) {
            JsonNode tables = Run.merit("analyze", "eroc", file, "--utility", utility.getKey(), "--json")
                    .json()
                    .path("tables");
            assertMethods(expected.path("methods"), utility.getValue(), tables);
            for (JsonNode pair : utility.getValue().path("differences")) {
                JsonNode found = rows(
                                tables.path("differences"),
                                "first",
                                pair.path("first").asText(),
                                "second",
                                pair.path("second").asText())
                        .get(0);
                assertInterval(pair.path("difference"), pair.path("se"), pair.path("ci95"), found);
                assertClose(pair.path("p"), found.path("p"));
            }
        }
    }

    private static void assertMethods(JsonNode methods, JsonNode expected, JsonNode tables) {
        for (int i = 0; i < methods.size(); i++) {
            String method = methods.get(i).asText();
            assertInterval(
                    expected.path("area").path(method),
                    expected.path("se").path(method),
                    expected.path("ci95").path(method),
                    rows(tables.path("figures"), "method", method, "figure", "eroc_area")
                            .get(0));
            assertClose(
                    expected.path("mean_utility").path(method),
                    rows(tables.path("eroc_parts"), "method", method, "figure", "mean_utility")
                            .get(0)
                            .path("estimate"));
            for (int j = i; j < methods.size(); j++) {
                assertClose(
                        expected.path("covariance").get(i).get(j),
                        rows(
                                        tables.path("covariances"),
                                        "first",
                                        method,
                                        "second",
                                        methods.get(j).asText())
                                .get(0)
                                .path("covariance"));
            }
            JsonNode curve = expected.path("curve").path(method);
            List<JsonNode> points = rows(tables.path("curves"), "curve", "eroc", "method", method);
            for (int p = 0; p < curve.size(); p++) {
                assertClose(curve.get(p).get(0), points.get(p).path("x"));
                assertClose(curve.get(p).get(1), points.get(p).path("y"));
            }
        }
    }

    /** The diseased cases beat 1.5, 2, 3 and 3 of the three normal ones, with errors of 0.5, 2, 1 and no estimate. */
    @ParameterizedTest
    @CsvSource({"one, 9.5", "Within(1), 4.5", "relative_within(0.1), 1.5", "quadratic(1), -4.875", "absolute(2), 2.625"
    })
    void areasByHand(String utility, double sum) throws IOException {
        JsonNode found = Run.merit("analyze", "eroc", table(TINY), "--utility", utility, "--json")
                .json();
        assertEquals(sum / 12, found.at("/tables/figures/0/estimate").asDouble(), 1e-15);
        assertThat(found.path("warnings").toString()).contains("estimate is missing in 1 of", "row 8");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "gausian(1) | n1 | n1 | Did you mean 'gaussian'?",
                "gaussian | n1 | n1 | needs one number",
                "gaussian(0,5) | n1 | n1 | decimal point",
                "within(-1) | n1 | n1 | width of the utility",
                "one | estimate | guess | no column 'estimate'",
                "one | 3,5,7 | 3,,7 | row 6: case 'd2' is diseased and has an estimate, but no true_value",
                "one | 5,7 | 5,big | is not a number"
            })
    void faultsAreNamed(String utility, String old, String changed, String message) throws IOException {
        Run run = Run.merit("analyze", "eroc", table(TINY.replace(old, changed)), "--utility", utility);
        assertEquals(2, run.code());
        assertThat(run.err()).contains(message);
    }

    private Path table(String text) throws IOException {
        return Files.writeString(folder.resolve("table.csv"), text);
    }

    private static List<JsonNode> rows(JsonNode table, String column, String value, String other, String otherValue) {
        return StreamSupport.stream(table.spliterator(), false)
                .filter(row -> row.path(column).asText().equals(value)
                        && row.path(other).asText().equals(otherValue))
                .toList();
    }

    private static void assertInterval(JsonNode estimate, JsonNode se, JsonNode limits, JsonNode found) {
        assertClose(estimate, found.path("estimate"));
        assertClose(se, found.path("se"));
        assertClose(limits.get(0), found.path("lower"));
        assertClose(limits.get(1), found.path("upper"));
    }

    private static void assertClose(JsonNode expected, JsonNode found) {
        assertTrue(expected.isNumber() && found.isNumber(), expected + " against " + found);
        assertEquals(expected.asDouble(), found.asDouble(), 1e-9);
    }
}
