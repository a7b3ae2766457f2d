package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.merit.cli.AccuracyReferenceTest.row;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.SharedData;
import org.merit.io.outcome.OutcomeColumns;
import org.merit.io.outcome.ScoreTable;
import org.merit.stats.outcome.Calibration;
import org.merit.stats.outcome.Classes;
import org.merit.stats.outcome.Concordance;
import org.merit.stats.outcome.Cox;
import org.merit.stats.outcome.MethodScores;
import org.merit.stats.outcome.Survival;

/** Against R's survival, pROC, riskRegression and powerSurvEpi, within the tolerances that come with the cases. */
class OutcomesReferenceTest {
    private static final double EXACT = 1e-8;
    private static final double FITTED = 1e-6;

    private static JsonNode expected() throws IOException {
        return new ObjectMapper()
                .readTree(SharedData.path("reference/outcomes/expected.json").toFile());
    }

    private static Path file(String name) {
        return SharedData.path("reference/outcomes/" + name + ".csv");
    }

    private static JsonNode analyze(String name, JsonNode want, Object... more) throws IOException {
        return Run.merit(Stream.concat(
                                Stream.of(
                                        "analyze", "outcomes", file(name), "--json", "--horizon", want.get("horizon")),
                                Stream.of(more))
                        .toArray())
                .json()
                .get("tables");
    }

    private static void same(JsonNode got, JsonNode want, double tolerance) {
        assertThat(got.isNull()).as("%s against %s", got, want).isEqualTo(want.isNull());
        assertThat(got.asDouble()).isCloseTo(want.asDouble(), within(tolerance));
    }

    /** Each pair is a column and the reference's key. */
    private static void same(JsonNode row, JsonNode want, double tolerance, String... pairs) {
        for (String pair : pairs) {
            String[] names = pair.split("=", -1);
            same(row.required(names[0]), want.required(names[names.length - 1]), tolerance);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"radiomics-bins", "monthly-ties", "lung"})
    void figuresAndDifferencesNeedOnlyTheHorizon(String name) throws IOException {
        JsonNode want = expected().at("/cases/" + name);
        JsonNode tables = analyze(name, want);
        for (String key : List.of("harrell", "uno", "binary_auc", "time_dependent_auc")) {
            String figure = key.endsWith("auc") ? key : key + "_c";
            double slack = key.equals("time_dependent_auc") ? 0.02 : 0;
            for (JsonNode method : want.get("methods")) {
                JsonNode row = row(tables.get("figures"), "figure", figure, "method", method.asText());
                JsonNode se = want.get(key).get("se").get(method.asText());
                same(row.get("estimate"), want.get(key).get("value").get(method.asText()), EXACT);
                same(row.get("se"), se, EXACT + slack * se.asDouble());
            }
            for (JsonNode pair : want.get(key).get("differences")) {
                JsonNode row = row(
                        tables.get("differences"),
                        "figure",
                        figure,
                        "first",
                        pair.get("first").asText(),
                        "second",
                        pair.get("second").asText());
                same(row, pair, EXACT, "estimate=difference");
                same(row, pair, EXACT + slack * pair.get("se").asDouble(), "se");
                // A relative change in z moves a two-sided p by less than half as much.
                same(row, pair, EXACT + slack / 2, "p");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"radiomics-bins", "monthly-ties", "lung"})
    void curvesTestsAndHazardRatios(String name) throws IOException {
        JsonNode want = expected().at("/cases/" + name);
        String times = String.join(",", want.at("/kaplan_meier/at").findValuesAsText("time"));
        JsonNode tables = analyze(name, want, "--times", times);
        JsonNode breslow = analyze(name, want, "--ties", "breslow");
        curve(tables, "null", "all", want.get("kaplan_meier"));
        JsonNode joint = want.get("cox_all_efron");
        likelihoods(row(tables.get("cox_fits"), "model", "joint"), joint);
        for (int m = 0; m < want.get("methods").size(); m++) {
            String method = want.get("methods").get(m).asText();
            JsonNode own = want.get("per_method").get(method);
            cox(tables, method, own.get("cox_efron"));
            cox(breslow, method, own.get("cox_breslow"));
            JsonNode term = row(tables.get("cox"), "method", method, "model", "joint");
            same(term.get("coefficient"), joint.get("beta").get(m), FITTED);
            same(term.get("se"), joint.get("se").get(m), FITTED);
            curve(tables, method, "low", own.at("/split/low"));
            curve(tables, method, "high", own.at("/split/high"));
            JsonNode test = row(tables.get("logrank"), "method", method);
            same(test, own.get("split"), EXACT, "cut=high_is_above");
            same(
                    test,
                    own.at("/split/logrank"),
                    EXACT,
                    "observed_high",
                    "expected_high",
                    "variance",
                    "chi_square=chi2",
                    "p");
        }
    }

    private static void cox(JsonNode tables, String method, JsonNode want) {
        same(row(tables.get("cox"), "method", method, "model", "alone"), want, FITTED, "coefficient=beta", "se");
        likelihoods(row(tables.get("cox_fits"), "method", method), want);
    }

    private static void likelihoods(JsonNode row, JsonNode want) {
        same(
                row,
                want,
                FITTED,
                "log_likelihood=loglik",
                "null_log_likelihood=loglik_null",
                "score_chi_square=score_chi2");
    }

    private static void curve(JsonNode tables, String method, String group, JsonNode want) {
        JsonNode median = row(tables.get("medians"), "method", method, "group", group);
        same(median, want, 0, "patients=n", "events");
        for (Map.Entry<String, String> scale :
                Map.of("/median_loglog", "", "/median_log", "_log").entrySet()) {
            JsonNode own = want.at(scale.getKey());
            same(median, own, EXACT, "median=value");
            same(median.get("lower" + scale.getValue()), own.at("/ci95/0"), EXACT);
            same(median.get("upper" + scale.getValue()), own.at("/ci95/1"), EXACT);
        }
        for (JsonNode at : want.get("at")) {
            JsonNode row = row(
                    tables.get("survival"),
                    "method",
                    method,
                    "group",
                    group,
                    "time",
                    at.get("time").asText());
            same(row, at, EXACT, "at_risk", "survival", "se", "lower=lower_loglog", "upper=upper_loglog");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"radiomics-bins", "monthly-ties", "lung"})
    void pairCountsAndCalibration(String name) throws IOException {
        JsonNode want = expected().at("/cases/" + name);
        ScoreTable table = ScoreTable.read(file(name), OutcomeColumns.DEFAULT, List.of(), null);
        Survival survival = table.outcomes().survival().orElseThrow();
        double horizon = want.get("horizon").asDouble();
        for (MethodScores method : table.methods()) {
            Concordance pairs = Concordance.harrell(survival, method.scores());
            assertThat(new double[] {pairs.concordant(), pairs.discordant(), pairs.tied()})
                    .containsExactly(numbers(
                            want.at("/harrell/counts/" + method.method()), "concordant", "discordant", "tied_score"));
        }
        Classes classes = Classes.byHorizon(survival, horizon);
        assertThat(new double[] {classes.positives(), classes.negatives()})
                .containsExactly(numbers(want.get("binary_auc"), "positives", "negatives"));
        double[] scores = table.methods().get(0).scores();
        Cox cox = Cox.fit(
                survival,
                Arrays.stream(scores).mapToObj(x -> new double[] {x}).toArray(double[][]::new),
                Cox.Ties.BRESLOW,
                0);
        Calibration got = Calibration.byHorizon(
                survival, Arrays.stream(scores).map(x -> cox.risk(horizon, x)).toArray(), horizon, 1);
        assertThat(new double[] {got.predicted(), got.observed(), got.brier().value(), got.nullBrier()})
                .containsExactly(
                        numbers(
                                want.get("calibration_first_method"),
                                "mean_predicted_risk",
                                "observed_risk",
                                "brier",
                                "brier_null"),
                        within(FITTED));
        JsonNode first = want.get("per_method").get(table.methods().get(0).method());
        assertThat(got.slope().estimate())
                .isCloseTo(
                        first.at("/cox_efron/beta").asDouble()
                                / first.at("/cox_breslow/beta").asDouble(),
                        within(FITTED));
    }

    private static double[] numbers(JsonNode node, String... keys) {
        return Stream.of(keys).mapToDouble(key -> node.required(key).asDouble()).toArray();
    }

    @Test
    void sampleSizes() throws IOException {
        JsonNode want = expected().get("power");
        JsonNode logRank = size("logrank --hazard-ratio 0.6");
        same(logRank, want.get("logrank"), EXACT, "unrounded=events");
        assertThat(logRank.get("events").asInt()).isEqualTo(121);
        same(
                size("cox --hazard-ratio 1.5 --r-squared 0.2 --event-fraction 0.4"),
                want.get("cox_continuous"),
                0,
                "cases=patients");
        JsonNode paired = size("paired --effect 1 --sd 2");
        // R leaves out the far tail, and finds its root only to 1.2e-4.
        same(paired, want.get("paired_t"), 2e-4, "unrounded=cases");
        assertThat(paired.get("cases").asInt()).isEqualTo(34);
    }

    static JsonNode size(String options) throws IOException {
        return Run.merit((Object[]) ("power " + options + " --json").split(" ", -1))
                .json()
                .at("/tables/sample_size/0");
    }
}
