package org.merit.stats.outcome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RegressionTest {
    private static final boolean[] OUTCOMES = Cohort.flags("1000011101");
    private static final double[] EXPOSED = {0, 0, 0, 0, 0, 1, 1, 1, 1, 1};

    @Test
    void aLogisticFitOfTwoGroupsIsTheirOddsRatioWithWoolfsError() {
        Logistic fit = Logistic.fit(OUTCOMES, EXPOSED);
        Regression.Term term = fit.regression().terms().get(0);
        assertThat(term.coefficient()).isCloseTo(Math.log(16), within(1e-9));
        assertThat(term.se()).isCloseTo(Math.sqrt(2.5), within(1e-9));
        assertThat(fit.probability(1)).isCloseTo(0.8, within(1e-9));
        assertThat(fit.regression().separated()).isFalse();
    }

    @Test
    void aRidgeFitBalancesTheScoreAgainstThePenalty() {
        Logistic fit = Logistic.fit(OUTCOMES, Covariates.of(EXPOSED), 3);
        double score = 4 - 5 * fit.probability(1);
        assertThat(score).isCloseTo(3 * fit.regression().coefficients()[0] * 2.5 / 9, within(1e-9));
        assertThat(fit.probability(0) + fit.probability(1)).isCloseTo(1, within(1e-9));
    }

    @Test
    void separationIsReportedAndAPenaltyRemovesIt() {
        for (int size : new int[] {6, 40, 2000}) {
            double[] times = IntStream.range(0, size).asDoubleStream().toArray();
            double[] scores = Arrays.stream(times).map(t -> -t).toArray();
            Survival survival = new Survival(times, Cohort.flags("1".repeat(size)));
            assertThat(Cox.fit(survival, scores).regression().separated())
                    .as("Cox, %d", size)
                    .isTrue();
            assertThat(Cox.fit(survival, scores).risk(2, scores[1])).isBetween(0.0, 1.0);
            assertThat(Cox.fit(survival, Covariates.of(scores), Cox.Ties.EFRON, 1)
                            .regression()
                            .terms()
                            .get(0)
                            .se())
                    .isPositive();
            assertThat(Logistic.fit(Cohort.flags("1".repeat(size / 2) + "0".repeat(size / 2)), scores)
                            .regression()
                            .separated())
                    .as("logistic, %d", size)
                    .isTrue();
        }
        assertThat(Logistic.fit(Cohort.flags("0000011101"), EXPOSED)
                        .regression()
                        .separated())
                .isTrue();
        Survival oneSided = new Survival(new double[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, Cohort.flags("0000011101"));
        double[] late = {1, 0, 1, 0, 1, 1, 1, 1, 0, 1};
        assertThat(Cox.fit(oneSided, late).regression().separated()).isTrue();
    }

    @Test
    void unitsScaleTheCoefficientAndRedundantColumnsAreLeftOut() {
        Random random = new Random(5);
        for (int trial = 0; trial < 50; trial++) {
            Cohort cohort = new Cohort(random, 80, 0.7, 0.5, x -> Math.rint(8 * x) / 8);
            double[][] rows = Arrays.stream(cohort.scores)
                    .mapToObj(x -> new double[] {7, 1e6 * x + 1e9, 3 - x})
                    .toArray(double[][]::new);
            Regression fit = Cox.fit(cohort.survival, rows, Cox.Ties.EFRON, 0).regression();
            assertThat(fit.separated()).isFalse();
            assertThat(fit.terms()).extracting(Regression.Term::collinear).containsExactly(true, false, true);
            assertThat(1e6 * fit.coefficients()[1])
                    .isCloseTo(
                            Cox.fit(cohort.survival, cohort.scores).regression().coefficients()[0], within(1e-9));
        }
    }

    @Test
    void withoutTiesTheLogRankTestOfThreeGroupsIsCoxsScoreTest() {
        Cohort cohort = new Cohort(new Random(6), 90, 0.5, 0.5, x -> x);
        int[] groups = Arrays.stream(cohort.scores)
                .mapToInt(x -> x < -0.5 ? 0 : x < 0.7 ? 1 : 2)
                .toArray();
        double[][] rows = Arrays.stream(groups)
                .mapToObj(g -> new double[] {g == 1 ? 1 : 0, g == 2 ? 1 : 0})
                .toArray(double[][]::new);
        LogRank test = LogRank.of(cohort.survival, groups);
        assertThat(test.chiSquare())
                .isCloseTo(
                        Cox.fit(cohort.survival, rows, Cox.Ties.EFRON, 0)
                                .regression()
                                .scoreChiSquare(),
                        within(1e-9));
        assertThat(test.p()).isCloseTo(Math.exp(-test.chiSquare() / 2), within(1e-12));
    }

    @Test
    void twoPredictionsGiveTheCalibrationLineThroughTheirObservedLogOdds() {
        double[] predicted = Arrays.stream(EXPOSED).map(x -> x == 1 ? 0.9 : 0.1).toArray();
        Calibration calibration = Calibration.binary(Outcomes.binary(OUTCOMES), predicted, 1);
        assertThat(calibration.slope().estimate()).isCloseTo(Math.log(4) / Math.log(9), within(1e-9));
        assertThat(calibration.intercept().estimate()).isCloseTo(0, within(1e-9));
        assertThat(calibration.intercept().se()).isCloseTo(1 / Math.sqrt(0.9), within(1e-9));
        assertThat(calibration.brier().value()).isCloseTo((8 * 0.01 + 2 * 0.81) / 10, within(1e-12));
        assertThat(calibration.groups())
                .extracting(group -> group.observed().value())
                .containsExactly(0.2, 0.8);
    }
}
