package org.merit.stats.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.SharedData;
import org.merit.stats.Estimate;
import org.merit.stats.concordance.BlandAltman;
import org.merit.stats.concordance.Concordance;
import org.merit.stats.concordance.Deming;
import org.merit.stats.concordance.Line;
import org.merit.stats.concordance.Pairs;
import org.merit.stats.concordance.PassingBablok;

/** Against R, to the tolerance that the reference states: 1e-8, relative above 1. */
class ReferenceValuesTest {
    private static JsonNode expected(String data) throws IOException {
        return new ObjectMapper()
                .readTree(SharedData.path("reference/quantification/expected.json")
                        .toFile())
                .get("cases")
                .get(data);
    }

    private static List<Replicates> replicates(String data, String method) throws IOException {
        Map<String, List<String[]>> cases =
                Files.readAllLines(SharedData.path("reference/quantification/" + data + ".csv")).stream()
                        .map(line -> line.split(",", -1))
                        .filter(row -> row[0].equals(method))
                        .collect(Collectors.groupingBy(row -> row[1], TreeMap::new, Collectors.toList()));
        return cases.values().stream()
                .map(rows -> new Replicates(
                        rows.get(0)[1],
                        "1",
                        number(rows.get(0)[3]),
                        rows.stream().mapToDouble(row -> number(row[4])).toArray()))
                .toList();
    }

    private static List<Repeats> lesions(String data, String method) throws IOException {
        return replicates(data, method).stream().map(Replicates::repeats).toList();
    }

    private static double[] firsts(String data, JsonNode method) throws IOException {
        return replicates(data, method.asText()).stream()
                .mapToDouble(lesion -> lesion.value(0))
                .toArray();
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
            agrees(actual, expected.get("value"), expected.get("ci95"));
        }
    }

    private static void agrees(Estimate actual, JsonNode value, JsonNode interval) {
        agrees(actual.value(), value);
        agrees(actual.lower(), interval.get(0));
        agrees(actual.upper(), interval.get(1));
    }

    private static void agrees(Line actual, JsonNode expected) {
        agrees(actual.slope(), expected.get("slope"), expected.get("slope_ci95"));
        agrees(actual.intercept(), expected.get("intercept"), expected.get("intercept_ci95"));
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

    @ParameterizedTest
    @ValueSource(strings = {"suv-trial", "test-retest", "shrout-fleiss"})
    void logPrecisionAndIccAgree(String data) throws IOException {
        for (Map.Entry<String, JsonNode> method : expected(data).get("methods").properties()) {
            List<Replicates> lesions = replicates(data, method.getKey());
            JsonNode want = method.getValue();
            LogPrecision log = LogPrecision.of(lesions);
            agrees(log.wsd(), want.get("wsd_log"));
            agrees(log.wcv(), want.get("wcv_lognormal"));
            agrees(log.lowerLimit(), want.at("/rc_log_limits/0"));
            agrees(log.upperLimit(), want.at("/rc_log_limits/1"));
            for (Icc form : EnumSet.complementOf(EnumSet.of(Icc.AGREEMENT_MEAN))) {
                agrees(form.estimate(lesions), want.get("icc").get(form.text()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"osem", "smoothed", "psf"})
    void linesAndPartsOfEmseAgree(String method) throws IOException {
        JsonNode want = expected("suv-trial").get("methods").get(method);
        ErrorParts parts = ErrorParts.of(lesions("suv-trial", method));
        agrees(parts.meanSquaredBias(), want.get("mean_squared_bias"));
        agrees(parts.meanVariance(), want.get("mean_variance"));
        Linearity line = Linearity.of(lesions("suv-trial", method));
        agrees(line.slope(), want.at("/line/slope"), want.at("/line/slope_ci95"));
        agrees(line.intercept(), want.at("/line/intercept"));
        agrees(line.residualSd(), want.at("/line/residual_sd"));
        agrees(line.quadratic(), want.at("/line/quadratic"));
        agrees(line.quadraticP(), want.at("/line/quadratic_p"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"suv-trial", "test-retest", "creatinine"})
    void comparisonsOfFirstReplicatesAgree(String data) throws IOException {
        assertThat(expected(data).get("pairs")).isNotEmpty();
        for (JsonNode want : expected(data).get("pairs")) {
            Pairs pairs = Pairs.of(
                    Patients.of(lesions(data, want.get("x").asText())),
                    firsts(data, want.get("x")),
                    firsts(data, want.get("y")));
            agrees(pairs.size(), want.get("pairs"));
            BlandAltman differences = BlandAltman.of(pairs);
            JsonNode limits = want.get("bland_altman");
            agrees(differences.meanDifference(), limits.get("mean_difference"));
            agrees(differences.sd(), limits.get("sd"));
            agrees(differences.lowerLimit(), limits.at("/limits/0"), limits.get("lower_limit_ci95"));
            agrees(differences.upperLimit(), limits.at("/limits/1"), limits.get("upper_limit_ci95"));
            agrees(Concordance.of(pairs), want.get("ccc"));
            for (JsonNode line : want.get("deming")) {
                agrees(Deming.of(pairs, line.get("variance_ratio_y_over_x").asDouble()), line);
            }
            agrees(PassingBablok.of(pairs), want.get("passing_bablok"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"suv-trial", "test-retest"})
    void equivalenceAndReproducibilityAgree(String data) throws IOException {
        for (JsonNode want : expected(data).get("pairs")) {
            List<Repeats> x = lesions(data, want.get("x").asText());
            List<Repeats> y = lesions(data, want.get("y").asText());
            IndividualEquivalence equivalence = IndividualEquivalence.of(y, x);
            agrees(equivalence.index(), want.get("individual_equivalence"));
            agrees(equivalence.lesions(), want.at("/individual_equivalence/cases"));
            agrees(equivalence.testVsReference(), want.at("/individual_equivalence/test_vs_reference"));
            agrees(equivalence.referenceVsItself(), want.at("/individual_equivalence/reference_vs_itself"));
            Reproducibility reproducibility = Reproducibility.of(List.of(x, y));
            agrees(reproducibility.rdc(), want.get("reproducibility_methods_as_conditions"));
            agrees(reproducibility.df(), want.at("/reproducibility_methods_as_conditions/df"));
        }
    }
}
