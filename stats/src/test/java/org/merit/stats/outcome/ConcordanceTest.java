package org.merit.stats.outcome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.stats.Estimate;
import org.merit.stats.power.Aim;
import org.merit.stats.power.Hypothesis;
import org.merit.stats.power.PatientPower;

class ConcordanceTest {
    /** The definition, pair by pair: the figure and its standard error. */
    private static double[] byPairs(Cohort cohort, DoubleUnaryOperator weightAt, double beyond) {
        Survival cases = cohort.survival;
        int n = cases.size();
        double[] wins = new double[n];
        double[] pairs = new double[n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                boolean later = cases.time(j) > cases.time(i) || (cases.time(j) == cases.time(i) && !cases.event(j));
                if (cases.event(i) && later && cases.time(j) > beyond) {
                    double weight = weightAt.applyAsDouble(cases.time(i));
                    double win = weight * (1 + Math.signum(cohort.scores[i] - cohort.scores[j])) / 2;
                    for (int k : new int[] {i, j}) {
                        wins[k] += win;
                        pairs[k] += weight;
                    }
                }
            }
        }
        double total = Arrays.stream(pairs).sum() / 2;
        double value = Arrays.stream(wins).sum() / 2 / total;
        double variance = IntStream.range(0, n)
                .mapToDouble(k -> Math.pow((wins[k] - value * pairs[k]) / total, 2))
                .sum();
        return new double[] {value, Math.sqrt(variance)};
    }

    @Test
    void theTreeAgreesWithThePairsUnderHeavyTies() {
        Random random = new Random(1);
        for (int trial = 0; trial < 30; trial++) {
            Cohort cohort = new Cohort(random, 60, 0.8, 0.5, x -> Math.rint(4 * x) / 4);
            Censoring g = new Censoring(cohort.survival);
            Influence harrell =
                    Concordance.harrell(cohort.survival, cohort.scores).influence();
            Influence uno =
                    Concordance.uno(cohort.survival, cohort.scores, 0.75).influence();
            Influence auc = Concordance.timeDependentAuc(cohort.survival, cohort.scores, 0.75);
            assertThat(new double[] {harrell.value(), harrell.se()})
                    .containsExactly(byPairs(cohort, t -> 1, -1), within(1e-12));
            assertThat(new double[] {uno.value(), uno.se()})
                    .containsExactly(
                            byPairs(cohort, t -> t <= 0.75 ? Math.pow(g.before(t), -2) : 0, -1), within(1e-12));
            assertThat(new double[] {auc.value(), auc.se() * Math.sqrt(59.0 / 60)})
                    .containsExactly(byPairs(cohort, t -> t <= 0.75 ? 1 / g.before(t) : 0, 0.75), within(1e-12));
        }
    }

    @Test
    void onlyTheOrderOfScoresCounts() {
        Cohort cohort = new Cohort(new Random(2), 200, 1, 0.5, x -> x);
        Influence plain = Concordance.uno(cohort.survival, cohort.scores, 1).influence();
        Influence raised = Concordance.uno(
                        cohort.survival,
                        Arrays.stream(cohort.scores).map(Math::exp).toArray(),
                        1)
                .influence();
        assertThat(plain.minus(raised).value()).isZero();
        assertThat(plain.minus(raised).se()).isZero();
        assertThat(Concordance.uno(
                                cohort.survival,
                                Arrays.stream(cohort.scores).map(x -> -x).toArray(),
                                1)
                        .value())
                .isCloseTo(1 - plain.value(), within(1e-12));
    }

    @Test
    void withoutCensoringTheTimeDependentAucIsTheBinaryOne() {
        Cohort cohort = new Cohort(new Random(3), 150, 1, 1e-300, x -> x);
        assertThat(Concordance.timeDependentAuc(cohort.survival, cohort.scores, 1)
                        .value())
                .isCloseTo(
                        Classes.byHorizon(cohort.survival, 1).auc(cohort.scores).value(), within(1e-12));
    }

    /** Three binomial standard errors of 1,000 studies are 0.021 at 5%, and 0.038 at 80%. */
    @Test
    void thePairedTestKeepsItsLevelAndAPilotPlansItsPower() {
        Random random = new Random(4);
        assertThat(rejections(random, 120, 1)).isCloseTo(0.05, within(0.021));
        Influence pilot = difference(random, 100_000, 2);
        double size = PatientPower.fromPilot(
                        new Hypothesis(Aim.SUPERIORITY, pilot.value(), 0, 0.05), pilot.se(), 100_000)
                .needed(0.8);
        assertThat(rejections(random, (int) Math.ceil(size), 2)).isCloseTo(0.8, within(0.038));
    }

    private static double rejections(Random random, int size, double secondNoise) {
        return IntStream.range(0, 1000)
                        .mapToObj(trial -> difference(random, size, secondNoise))
                        .filter(one -> Math.abs(one.value()) > Estimate.Z * one.se())
                        .count()
                / 1000.0;
    }

    private static Influence difference(Random random, int size, double secondNoise) {
        Cohort cohort = new Cohort(random, size, 1, 0.5, x -> x);
        double[] first =
                Arrays.stream(cohort.scores).map(x -> x + random.nextGaussian()).toArray();
        double[] second = Arrays.stream(cohort.scores)
                .map(x -> x + secondNoise * random.nextGaussian())
                .toArray();
        return Concordance.harrell(cohort.survival, first)
                .influence()
                .minus(Concordance.harrell(cohort.survival, second).influence());
    }
}
