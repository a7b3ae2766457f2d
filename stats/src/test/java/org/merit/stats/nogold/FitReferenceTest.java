package org.merit.stats.nogold;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.stats.Matrices;

/** Against a NumPy implementation, at the tolerances that come with its values. */
class FitReferenceTest {
    private static JsonNode expected(String name) throws IOException {
        return new ObjectMapper()
                .readTree(SharedData.path("reference/nogold/expected.json").toFile())
                .get("cases")
                .get(name);
    }

    private static double[][] values(String name) throws IOException {
        return Files.readAllLines(SharedData.path("reference/nogold/" + name + ".csv")).stream()
                .skip(1)
                .filter(line -> !line.contains("NA") && !line.contains(",,") && !line.endsWith(","))
                .map(line -> Arrays.stream(line.split(","))
                        .skip(1)
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toArray(double[][]::new);
    }

    private static double[] array(JsonNode node) {
        return IntStream.range(0, node.size())
                .mapToDouble(i -> node.get(i).asDouble())
                .toArray();
    }

    private static void assertClose(JsonNode expected, IntToDoubleFunction actual, JsonNode scale, double share) {
        for (int k = 0; k < expected.size(); k++) {
            assertEquals(
                    expected.get(k).asDouble(),
                    actual.applyAsDouble(k),
                    share * Math.abs(scale.get(k).asDouble()));
        }
    }

    private static void assertShapes(JsonNode want, Fit fit, double share) {
        String[] names = want.has("mu") ? new String[] {"mu", "tau"} : new String[] {"alpha", "beta"};
        for (int i = 0; i < 2; i++) {
            assertEquals(1, fit.shape(i) / want.get(names[i]).asDouble(), share);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"three-methods", "three-methods-1000", "tumour-volume", "correlated", "truncated-normal"})
    void likelihoodAtStatedParameters(String name) throws IOException {
        JsonNode at = expected(name).get("loglik_at");
        double[][] covariance = new double[at.get("slope").size()][];
        Arrays.setAll(covariance, k -> array(at.get("noise_covariance").get(k)));
        Truth truth = at.has("mu")
                ? new TruncatedTruth(at.get("mu").asDouble(), at.get("tau").asDouble())
                : new BetaTruth(at.get("alpha").asDouble(), at.get("beta").asDouble());
        Gradient gradient = new Gradient(covariance.length);
        gradient.addUnknown(
                new Parameters(
                        array(at.get("slope")), array(at.get("intercept")), Matrices.cholesky(covariance, 0), truth),
                Sample.of(Matrices.transposed(values(name))),
                IntegralTable.Accuracy.REPORT);
        assertEquals(at.get("loglik").asDouble(), gradient.value, 1e-5);
    }

    @ParameterizedTest
    @CsvSource({
        "three-methods,beta_diagonal",
        "three-methods,beta_full",
        "three-methods-1000,beta_diagonal",
        "three-methods-1000,beta_full",
        "tumour-volume,beta_diagonal",
        "correlated,beta_diagonal",
        "correlated,beta_full",
        "truncated-normal,beta_diagonal",
        "truncated-normal,truncated_normal_diagonal",
        "nonlinear,beta_diagonal"
    })
    void fits(String name, String key) throws IOException {
        JsonNode all = expected(name);
        JsonNode want = all.get(key);
        Model model = new Model(key.startsWith("beta") ? Family.BETA : Family.TRUNCATED_NORMAL, null, List.of(), null);
        Fit fit = Fit.of(Cohorts.of(values(name)), model, key.endsWith("full") ? Noise.CORRELATED : Noise.INDEPENDENT);
        boolean singular = want.path("smallest_noise_correlation_eigenvalue").asDouble(1) < 0.001;
        assertTrue(fit.converged());
        assertEquals(singular, fit.singular());
        assertEquals(want.get("loglik").asDouble(), fit.logLikelihood(), singular ? 0.01 : 0.001);
        if (singular) {
            return;
        }
        assertArrayEquals(array(want.get("nsr_relative")), Cohorts.nsr(fit), 0.002);
        for (int rank = 0; rank < fit.methods(); rank++) {
            assertEquals(
                    want.get("ranking").get(rank),
                    all.get("methods").get(fit.ranking().get(rank)));
        }
        assertClose(want.get("slope"), fit::slope, want.get("slope"), 0.05);
        assertClose(want.get("intercept"), fit::intercept, want.get("slope"), 0.05);
        assertClose(want.get("nsr_unit"), fit::nsr, want.get("nsr_unit"), 0.05);
        assertClose(want.get("noise_sd"), fit::noiseSd, want.get("noise_sd"), 0.01);
        for (int k = 0; k < want.path("noise_correlation").size(); k++) {
            for (int l = 0; l < fit.methods(); l++) {
                assertEquals(want.get("noise_correlation").get(k).get(l).asDouble(), fit.correlation(k, l), 0.01);
            }
        }
        assertEquals(want.path("smallest_noise_correlation_eigenvalue").asDouble(1), fit.smallestEigenvalue(), 0.01);
        assertShapes(want, fit, 0.05);
        assertEquals(want.path("shape_on_box").asBoolean(), fit.shapeOnBox());
        assertFalse(fit.noiseNearFloor());
    }

    @Test
    void boundsRelabelTheFit() throws IOException {
        JsonNode want = expected("tumour-volume").get("beta_diagonal").get("with_bounds");
        Fit fit = Fit.of(
                Cohorts.of(values("tumour-volume")),
                new Model(Family.BETA, new Bounds(2, 80), List.of(), null),
                Noise.INDEPENDENT);
        assertClose(want.get("slope"), fit::slope, want.get("slope"), 0.05);
        assertClose(want.get("intercept"), fit::intercept, want.get("slope"), 0.05);
        assertClose(want.get("nsr"), fit::nsr, want.get("nsr"), 0.05);
    }

    @Test
    void maximumAPosteriori() throws IOException {
        JsonNode want = expected("three-methods").get("map_first_30_cases");
        JsonNode prior = want.get("prior");
        Readings readings = Cohorts.of(Arrays.copyOf(values("three-methods"), 30));
        List<Prior> priors = IntStream.range(0, 3)
                .mapToObj(k -> new Prior(
                        readings.methods().get(k),
                        prior.get("slope_mean").get(k).asDouble(),
                        prior.get("slope_sd").asDouble(),
                        prior.get("intercept_mean").get(k).asDouble(),
                        prior.get("intercept_sd").asDouble(),
                        Math.exp(prior.get("log_noise_mean").get(k).asDouble()),
                        prior.get("log_noise_sd").asDouble()))
                .toList();
        Fit fit = Fit.of(readings, new Model(Family.BETA, Bounds.UNIT, priors, null), Noise.INDEPENDENT);
        assertEquals(want.get("loglik_minus_penalty").asDouble(), fit.objective(), 0.001);
        assertClose(want.get("slope"), fit::slope, want.get("slope"), 0.01);
        assertClose(want.get("intercept"), fit::intercept, want.get("slope"), 0.01);
        assertClose(want.get("noise_sd"), fit::noiseSd, want.get("noise_sd"), 0.01);
        assertClose(want.get("nsr"), fit::nsr, want.get("nsr"), 0.01);
        assertShapes(want, fit, 0.01);
    }

    @ParameterizedTest
    @ValueSource(strings = {"three-methods", "tumour-volume"})
    void bootstrap(String name) throws IOException {
        JsonNode all = expected(name);
        JsonNode want = all.get("bootstrap_diagonal");
        Readings readings = Cohorts.of(values(name));
        Fit fit = Fit.of(readings, Model.DEFAULT, Noise.INDEPENDENT);
        Bootstrap bootstrap = Bootstrap.of(readings, fit, 400, new Seed(1), Workers.ONE, Progress.NONE);
        assertEquals(0, bootstrap.failures());
        for (int k = 0; k < fit.methods(); k++) {
            assertArrayEquals(
                    array(want.get("nsr_relative_ci95").get(k)),
                    new double[] {bootstrap.nsr(k).lower(), bootstrap.nsr(k).upper()},
                    0.04);
            JsonNode shares =
                    want.get("rank_probability").get(all.get("methods").get(k).asText());
            for (int rank = 0; rank < fit.methods(); rank++) {
                assertEquals(shares.get(rank).asDouble(), bootstrap.rankProbability(k, rank), 0.08);
            }
        }
    }
}
