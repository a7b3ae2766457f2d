package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.merit.core.ObserverReference.assertClose;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.merit.core.ObserverReference;

/** The reference studies through the command line, against what other programs give. */
class ObserverReferenceTest {
    private static final ObserverReference VAN_DYKE = new ObserverReference("roc-vandyke");
    private static final List<String> LIMITS = List.of("estimate", "se", "lower", "upper");

    @ParameterizedTest
    @MethodSource("org.merit.core.ObserverReference#all")
    void defaultsMatchFromEveryFile(ObserverReference study) throws IOException {
        JsonNode tidy = tables(study);
        String figure = study.name().startsWith("lroc")
                ? "ALROC-1"
                : !study.name().startsWith("froc")
                        ? "AUC"
                        : study.name().endsWith("diseased-only") ? "wAFROC1" : "wAFROC";
        assertReaders(study.block("fom", figure), tidy);
        if (study.name().startsWith("split")) {
            assertUStatistic(study.block("ustat"), tidy);
        } else if (!study.name().equals("lroc-hupse")) {
            assertInference(
                    study.block("or", figure, "jackknife").path(study.name().endsWith("one-reader") ? "frrc" : "rrrc"),
                    tidy);
        }
        for (Path original : study.originals()) {
            JsonNode same =
                    Run.merit("analyze", kind(study), original, "--json").json().path("tables");
            for (String table : List.of("figures", "differences", "reader_figures")) {
                assertThat(same.path(table).size())
                        .as("%s in %s", table, original)
                        .isEqualTo(tidy.path(table).size());
                for (int row = 0; row < tidy.path(table).size(); row++) {
                    assertColumns(tidy.path(table).get(row), same.path(table).get(row), LIMITS);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "roc-vandyke | or AUC delong | frrc | --covariance DeLong --generalize cases",
                "roc-federica | or AUC unbiased | rrrc | --covariance unbiased",
                "roc-franken | or AUC jackknife | rrfc | --generalize readers",
                "roc-franken | dbm AUC | frrc | --estimator dbm --generalize cases",
                "roc-vandyke | or pAUC-fpf-0-0.2 jackknife | rrrc | --figure partial-auc --fpf-range 0,0.2",
                "roc-vandyke | or specificity jackknife | rrrc | --figure specificity --threshold 3",
                "split-viper | or AUC jackknife | rrrc | --covariance jackknife",
                "froc-thompson | or AFROC1 jackknife | rrrc | --figure JAFROC1",
                "lroc-toy | or PCL-0.2 jackknife | rrrc | --figure pcl --fpf 0.2"
            })
    void optionsReachTheirValues(String name, String keys, String model, String options) throws IOException {
        ObserverReference study = new ObserverReference(name);
        JsonNode expected = study.block(keys.split(" "));
        JsonNode found = tables(study, options.split(" "));
        assertInference(expected.path(model), found);
        assertThat(expected.path("components").size()).isPositive();
        for (Map.Entry<String, JsonNode> term : expected.path("components").properties()) {
            assertNumber(
                    term.getValue(),
                    row(found, "components", "term", term.getKey()).path("value"));
        }
        for (Map.Entry<String, JsonNode> term : expected.path("meanSquares").properties()) {
            assertNumber(
                    term.getValue(),
                    row(found, "components", "term", "MS(" + term.getKey() + ")")
                            .path("value"));
        }
        for (Map.Entry<String, JsonNode> reader :
                expected.path(model).path("readerDifferences").properties()) {
            assertColumns(
                    reader.getValue().get(0),
                    row(found, "reader_differences", "reader", reader.getKey()),
                    List.of("estimate", "se", "p"));
        }
    }

    @Test
    void partialAreasTakeTheirSettings() throws IOException {
        assertReaders(
                VAN_DYKE.block("fom", "pAUC-fpf-0-0.2-McClish"),
                tables(VAN_DYKE, "--figure", "pauc", "--fpf-range", "0-0.2", "--mcclish"));
        assertReaders(
                VAN_DYKE.block("fom", "pAUC-tpf-0.8-1"), tables(VAN_DYKE, "--figure", "pauc", "--tpf-range", ".8,1"));
    }

    @Test
    void aFitListsItsParameters() throws IOException {
        JsonNode fit = row(tables(VAN_DYKE, "--fit", "binormal"), "fit_binormal", "method", "0", "reader", "2");
        JsonNode expected = VAN_DYKE.block("fits", "binormal").path("0").path("2");
        assertEquals(
                expected.path("auc").asDouble(), fit.path("auc").asDouble(), 1e-4); // The reference's own tolerance.
        assertEquals(expected.path("b").asDouble(), fit.path("b").asDouble(), 1e-2);
    }

    @Test
    void readersAreComparedWithAnAlgorithm() throws IOException {
        ObserverReference study = new ObserverReference("lroc-hupse");
        JsonNode expected = study.block("readersVersusAlgorithm", "PCL-0.2");
        JsonNode found = tables(study, "--algorithm", "CAD", "--figure", "pcl", "--fpf", "0.2");
        assertColumns(
                expected, row(found, "differences", "second", "CAD"), List.of("estimate", "df", "p", "lower", "upper"));
    }

    @Test
    void theReferenceComesSecond() throws IOException {
        JsonNode expected = VAN_DYKE.block("or", "AUC", "jackknife")
                .path("rrrc")
                .path("differences")
                .get(0);
        JsonNode found = tables(VAN_DYKE, "--reference", "0", "--margin", "0.05");
        JsonNode pair = row(found, "differences", "first", "1", "second", "0");
        assertClose(expected.path("upper"), -pair.path("lower").asDouble(), "lower");
        assertThat(pair.path("verdict").asText()).isEqualTo("non-inferior");
        assertThat(row(found, "reader_differences", "reader", "4", "second", "0")
                        .path("estimate")
                        .asDouble())
                .isPositive();
        // The other way round, the interval reaches a loss of 0.088.
        assertThat(row(tables(VAN_DYKE, "--reference", "1", "--margin", "0.05"), "differences", "second", "1")
                        .path("verdict")
                        .asText())
                .isEqualTo("inconclusive");
    }

    private static void assertReaders(JsonNode expected, JsonNode tables) {
        assertThat(tables.path("reader_figures").size()).isPositive();
        for (JsonNode own : tables.path("reader_figures")) {
            assertNumber(
                    expected.path(own.path("method").asText())
                            .path(own.path("reader").asText()),
                    own.path("estimate"));
        }
    }

    private static void assertInference(JsonNode expected, JsonNode tables) {
        assertIntervals(expected, tables, LIMITS);
        JsonNode test = tables.path("global_test").get(0);
        assertNumber(expected.has("F") ? expected.path("F") : expected.path("chiSquare"), test.path("statistic"));
        assertNumber(expected.path("p"), test.path("p"));
    }

    private static void assertUStatistic(JsonNode expected, JsonNode tables) {
        assertIntervals(expected, tables, List.of("estimate", "lower", "upper"));
        for (JsonNode moment : tables.path("u_moments")) {
            JsonNode method =
                    expected.path("modalities").path(moment.path("method").asText());
            assertNumber(method.path("moments").get(moment.path("moment").asInt() - 1), moment.path("value"));
        }
        for (JsonNode pair : expected.path("differences")) {
            assertColumns(
                    pair,
                    row(
                            tables,
                            "u_variances",
                            "first",
                            pair.path("first").asText(),
                            "second",
                            pair.path("second").asText()),
                    List.of("variance", "df"));
        }
    }

    private static void assertIntervals(JsonNode expected, JsonNode tables, List<String> columns) {
        assertThat(tables.path("differences").size())
                .isPositive()
                .isEqualTo(expected.path("differences").size());
        for (JsonNode pair : expected.path("differences")) {
            JsonNode found = row(
                    tables,
                    "differences",
                    "first",
                    pair.path("first").asText(),
                    "second",
                    pair.path("second").asText());
            assertColumns(pair, found, columns);
            assertNumber(pair.path("p"), found.path("p"));
        }
        for (Map.Entry<String, JsonNode> method : expected.path("modalities").properties()) {
            assertColumns(method.getValue(), row(tables, "figures", "method", method.getKey()), columns);
        }
    }

    private static void assertColumns(JsonNode expected, JsonNode found, List<String> columns) {
        columns.forEach(column ->
                assertClose(expected.path(column), found.path(column).asDouble(Double.NaN), column + " of " + found));
    }

    private static void assertNumber(JsonNode expected, JsonNode found) {
        assertClose(expected, found.asDouble(Double.NaN), "the value");
    }

    /** The first row whose columns hold these texts, given as column, text, column, text. */
    private static JsonNode row(JsonNode tables, String table, String... cells) {
        for (JsonNode row : tables.path(table)) {
            if (IntStream.range(0, cells.length / 2)
                    .allMatch(i -> row.path(cells[2 * i]).asText().equals(cells[2 * i + 1]))) {
                return row;
            }
        }
        throw new AssertionError("No row " + List.of(cells) + " in " + tables.path(table));
    }

    private static JsonNode tables(ObserverReference study, String... options) throws IOException {
        List<Object> words = new ArrayList<>(List.of("analyze", kind(study), study.tidy(), "--json"));
        Path truth = study.truth();
        if (truth != null) {
            words.addAll(List.of("--truth", truth));
        }
        words.addAll(List.of(options));
        return Run.merit(words.toArray()).json().path("tables");
    }

    private static String kind(ObserverReference study) {
        return study.name().replaceFirst("-.*", "").replace("split", "roc");
    }
}
