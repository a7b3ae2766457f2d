package org.merit.stats.nogold.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.stats.nogold.Model;
import org.merit.stats.nogold.Noise;
import org.merit.stats.nogold.Readings;

class ReferenceChecksTest {
    /** The tolerances of the reference folder: for closed forms, and for statistics that depend on a fit. */
    private static final double EXACT = 1e-8;

    private static final double FITTED = 0.05;

    private static Readings read(String name) throws IOException {
        List<List<String>> rows = Files.readAllLines(SharedData.path("reference/nogold/" + name + ".csv")).stream()
                .map(line -> List.of(line.split(",", -1)))
                .filter(row -> !row.contains("") && !row.contains("NA"))
                .toList();
        List<String> cases = rows.stream().skip(1).map(row -> row.get(0)).toList();
        double[][] values = rows.stream()
                .skip(1)
                .map(row ->
                        row.stream().skip(1).mapToDouble(Double::parseDouble).toArray())
                .toArray(double[][]::new);
        return new Readings(rows.get(0).subList(1, rows.get(0).size()), cases, cases, values);
    }

    private static Assessment assess(String name) throws IOException {
        return Assessment.of(read(name), Model.DEFAULT, 40, new Seed(1), Workers.ONE, Progress.NONE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "three-methods",
                "three-methods-1000",
                "tumour-volume",
                "correlated",
                "truncated-normal",
                "nonlinear"
            })
    void checksMatch(String name) throws IOException {
        JsonNode expected = new ObjectMapper()
                .readTree(SharedData.path("reference/nogold/expected.json").toFile())
                .at("/cases/" + name);
        Readings readings = read(name);
        Checks checks = new Evidence(readings, Model.DEFAULT).checks();
        assertEquals(
                expected.get("linearity").size(), checks.linearity().pairs().size());
        for (Linearity.Pair pair : checks.linearity().pairs()) {
            JsonNode row = expected.get("linearity")
                    .get(readings.methods().get(pair.first()) + "|"
                            + readings.methods().get(pair.second()));
            assertEquals(row.get("z").asDouble(), pair.z(), EXACT);
            assertEquals(row.get("p").asDouble(), pair.p(), EXACT);
        }
        for (int k = 0; k < expected.at("/moments/reliability").size(); k++) {
            assertEquals(
                    expected.at("/moments/reliability/" + k).asDouble(),
                    checks.moments().get(k).reliability(),
                    EXACT);
            assertEquals(
                    expected.at("/moments/nsr_relative/" + k).asDouble(),
                    checks.moments().get(k).relativeNsr(),
                    EXACT);
        }
        matches(expected.get("first_component_normality"), checks.normality().test(), EXACT);
        matches(expected.get("covariance_check"), checks.covariance(), FITTED);
        matches(expected.get("diagonal_vs_full"), checks.correlation(), FITTED);
    }

    private static void matches(@Nullable JsonNode expected, @Nullable Check found, double tolerance) {
        if (expected != null) {
            Check check = Objects.requireNonNull(found);
            assertEquals(expected.get("statistic").asDouble(), check.statistic(), tolerance);
            assertEquals(expected.get("p").asDouble(), check.p(), tolerance);
            assertEquals(expected.path("df").asInt(2), check.df());
        }
    }

    @Test
    void sharedNoiseIsSeenAndNotTakenForACurve() throws IOException {
        Assessment assessment = assess("correlated");
        assertEquals(Noise.CORRELATED, assessment.basis());
        assertEquals(List.of(1, 0, 2), assessment.ranking());
        assertThat(assessment.checks().linearity().p()).isLessThan(0.001);
        assertThat(assessment.reasons()).isEmpty();
    }

    @Test
    void theCurvedMethodIsNamed() throws IOException {
        Assessment assessment = assess("nonlinear");
        assertFalse(assessment.supported());
        assertEquals(0, assessment.settledPlaces());
        assertEquals(List.of(3), ((Reason.Curved) assessment.reasons().get(0)).culprits());
        assertThat(assessment.remedies()).contains(new Remedy.Straighten(List.of(3)));
    }
}
