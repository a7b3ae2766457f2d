package org.merit.io.study;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.merit.core.ObserverReference;
import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.figure.FigureSettings;
import org.merit.stats.figure.Strip;
import org.merit.stats.mrmc.Covariance;
import org.merit.stats.mrmc.Estimator;
import org.merit.stats.study.ReaderStudy;

/** The tests and intervals of the reference studies, against RJafroc, MRMCaov, iMRMC, pROC and printed outputs. */
class ReferenceInferenceTest {
    private final List<Executable> checks = new ArrayList<>();

    @ParameterizedTest
    @MethodSource("org.merit.core.ObserverReference#all")
    void inferenceMatchesThePeers(ObserverReference reference) {
        ReaderStudy study = read(reference);
        JsonNode expected = reference.expected();
        Function<String, MrmcTree> tree = key -> new MrmcTree(study, figure(key, expected));
        for (Map.Entry<String, JsonNode> figure : expected.path("or").properties()) {
            if (!figure.getKey().matches("(binormal|proproc)AUC")) {
                figure.getValue().properties().forEach(block -> {
                    Covariance covariance = Covariance.valueOf(block.getKey().toUpperCase(Locale.ROOT));
                    JsonNode actual = tree.apply(figure.getKey()).anova(Estimator.OR, covariance);
                    block("or " + figure.getKey() + " " + covariance, block.getValue(), actual);
                });
            }
        }
        for (Map.Entry<String, JsonNode> figure : expected.path("dbm").properties()) {
            JsonNode actual = tree.apply(figure.getKey()).anova(Estimator.DBM, Covariance.JACKKNIFE);
            block("dbm " + figure.getKey(), figure.getValue(), actual);
        }
        for (Map.Entry<String, JsonNode> figure :
                expected.path("readersVersusAlgorithm").properties()) {
            block(
                    "algorithm " + figure.getKey(),
                    figure.getValue(),
                    tree.apply(figure.getKey()).against("CAD"));
        }
        if (expected.path("ustat").hasNonNull("use")) {
            block("ustat", expected.path("ustat"), tree.apply("AUC").uStatistic());
        }
        if (expected.has("delongVariance")) {
            compare(
                    "delong",
                    expected.at("/delongVariance/pROC"),
                    tree.apply("AUC").delongVariances(),
                    false);
        }
        assertFalse(checks.isEmpty());
        assertAll(checks);
    }

    @ParameterizedTest
    @CsvSource({
        "roc-vandyke, or/AUC/jackknife",
        "roc-franken, or/AUC/jackknife",
        "roc-federica, dbm/AUC",
        "split-viper, ustat"
    })
    void printedOutputsAreMatchedToTheirLastDigit(String name, String key) {
        ObserverReference reference = new ObserverReference(name);
        MrmcTree tree = new MrmcTree(read(reference), EmpiricalFigure.AUC.figure());
        JsonNode actual = key.equals("ustat")
                ? tree.uStatistic()
                : tree.anova(key.startsWith("dbm") ? Estimator.DBM : Estimator.OR, Covariance.JACKKNIFE);
        printed(key, reference.expected().path("printed").elements().next().required(key), actual);
    }

    private void block(String path, JsonNode block, JsonNode actual) {
        JsonNode expected = ObserverReference.used(block);
        assertFalse(expected.isEmpty(), path);
        compare(path, expected, actual, block.path("use").asText().startsWith("MRMCaov"));
    }

    /**
     * MRMCaov clips one method's limits to [0, 1]. Where a peer's standard error is zero, or only rounding, Merit must
     * give no interval or test; degrees of freedom that rounding keeps finite must be infinite.
     */
    private void compare(String path, JsonNode expected, JsonNode actual, boolean clipping) {
        if (expected.isArray()) {
            checks.add(() -> assertEquals(expected.size(), actual.size(), path));
            for (int n = 0; n < expected.size(); n++) {
                compare(path + "/" + n, expected.get(n), actual.path(n), clipping);
            }
        } else if (expected.isObject()) {
            boolean point = Math.min(
                            expected.path("se").asDouble(1),
                            expected.at("/differences/0/se").asDouble(1))
                    < 1e-14;
            for (Map.Entry<String, JsonNode> field : expected.properties()) {
                String key = field.getKey();
                if (point && key.matches("lower|upper|df.?|statistic|F|p")) {
                    checks.add(() -> assertEquals(Double.NaN, actual.path(key).asDouble(), path + "/" + key));
                } else {
                    compare(path + "/" + key, field.getValue(), actual.path(key), clipping);
                }
            }
        } else if (expected.isTextual()) {
            checks.add(() -> assertEquals(expected.asText(), actual.asText(), path));
        } else if (expected.asDouble() > 1e25) {
            checks.add(() -> assertEquals(Double.POSITIVE_INFINITY, actual.asDouble(), path));
        } else {
            boolean clipped = clipping && path.matches(".*/modalities/.*/(lower|upper)");
            double value = clipped ? Math.max(0, Math.min(1, actual.asDouble())) : actual.asDouble();
            checks.add(() -> assertTrue(actual.isNumber(), path + " is missing"));
            checks.add(() -> ObserverReference.assertClose(expected, value, path));
        }
    }

    private static void printed(String path, JsonNode expected, JsonNode actual) {
        if (expected.isNumber()) {
            double lastDigit =
                    new BigDecimal(expected.asText()).stripTrailingZeros().ulp().doubleValue();
            assertEquals(expected.asDouble(), actual.asDouble(Double.NaN), lastDigit / 2, path);
        } else if (expected.isArray()) {
            IntStream.range(0, expected.size()).forEach(n -> printed(path, expected.get(n), actual.path(n)));
        } else {
            expected.properties().forEach(f -> printed(path + "/" + f.getKey(), f.getValue(), actual.path(f.getKey())));
        }
    }

    private static ReaderStudy read(ObserverReference reference) {
        return StudyFiles.read(reference.tidy(), reference.truth(), StudyOptions.ANY, warning -> {});
    }

    private static FigureOfMerit figure(String key, JsonNode expected) {
        String[] parts = key.split("-", -1);
        EmpiricalFigure kind = EmpiricalFigure.find(parts[0]).orElseThrow();
        return kind.with(
                switch (kind) {
                    case SENSITIVITY, SPECIFICITY ->
                        FigureSettings.atThreshold(
                                expected.at("/study/threshold").asDouble());
                    case PARTIAL_AUC ->
                        FigureSettings.over(new Strip(Strip.Axis.FPF, 0, Double.parseDouble(parts[3])), false);
                    case PCL, ALROC -> FigureSettings.atFpf(Double.parseDouble(parts[1]));
                    default -> FigureSettings.NONE;
                });
    }
}
