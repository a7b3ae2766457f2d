package org.merit.stats.power;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.Seed;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.mrmc.RoeMetz;
import org.merit.stats.study.Cases;

/** Expected powers are from R 4.5.3, by the calls named. */
class PowerTest {
    // pt(qt(0.975, df), df, ncp, lower.tail = FALSE)
    @ParameterizedTest
    @CsvSource({
        "1, 9, 0.519893860692923",
        "4, 3, 0.619257537080387",
        "12.5, 2.5, 0.635068179599488",
        "300, 2.8, 0.797030654451806"
    })
    void nonInferiorityIsTheNoncentralT(double df, double shift, double expected) {
        assertEquals(expected, new Hypothesis(Aim.NON_INFERIORITY, -1, shift + 1, 0.05).power(1, df), 1e-7);
    }

    @Test
    void equivalenceNeedsBothOneSidedTests() {
        // integrate() over the chi-square of the standard error. The trapezoid rule meets a kink, hence 1e-5.
        assertEquals(0.429531403711464, new Hypothesis(Aim.EQUIVALENCE, 0.5, 3, 0.05).power(1, 6), 1e-5);
    }

    // The sum of dbinom over the counts for which binom.test gives p <= 0.05.
    @ParameterizedTest
    @CsvSource({
        "130, 2, 0.62, 0.771538471803754",
        "25, 4, 0.5, 0.787822663784027",
        "60, 3, 0.2, 0.576443321965273",
        "12, 8, 0.5, 0.80615234375"
    })
    void exactPowerCountsTheOutcomesThatReject(int trials, int alternatives, double truth, double expected) {
        double chance = 1.0 / alternatives;
        Hypothesis hypothesis = new Hypothesis(Aim.SUPERIORITY, truth - chance, 0, 0.05);
        assertEquals(expected, new ExactBinomial(hypothesis, chance).power(1, trials), 1e-12);
    }

    @Test
    void exactEquivalenceFollowsTheClopperPearsonInterval() {
        // The sum of dbinom(k, 300, 0.52) where binom.test's interval is inside (0.4, 0.6).
        Hypothesis hypothesis = new Hypothesis(Aim.EQUIVALENCE, 0.02, 0.1, 0.05);
        assertEquals(0.757304027565434, new ExactBinomial(hypothesis, 0.5).power(1, 300), 1e-12);
    }

    @Test
    void jaggedPowerGivesItsFirstAndItsLastCrossing() {
        // Every n up to 400, by pbinom.
        SampleSize size = SampleSize.of(new ExactBinomial(new Hypothesis(Aim.SUPERIORITY, 0.1, 0, 0.05), 0.5), 1, 0.8);
        assertEquals(List.of(199, 210), List.of(size.cases(), size.steadyFrom()));
    }

    @Test
    void theSizeIsTheLeastThatACompleteSearchFinds() {
        Random random = new Random(3);
        for (int i = 0; i < 20; i++) {
            double perCase = 0.01 + 0.1 * random.nextDouble();
            PowerModel model = new ReaderVariances(0.002 * random.nextDouble(), perCase, perCase * random.nextDouble())
                    .model(new Hypothesis(Aim.SUPERIORITY, 0.08, 0, 0.05), Generalize.values()[i % 3]);
            int readers = 3 + random.nextInt(6);
            int least = IntStream.rangeClosed(4, 400)
                    .filter(cases -> model.power(readers, cases) >= 0.8)
                    .findFirst()
                    .orElse(0);
            int found = SampleSize.of(model, readers, 0.8).cases();
            assertEquals(least, found > 400 ? 0 : found);
        }
    }

    @Test
    void whenPowerLevelsOffMoreReadersAreNamed() {
        // With endless cases it is a paired t test: power.t.test(delta = 1, type = "paired", power = 0.8) gives 9.94.
        PowerModel model = new ReaderVariances(0.0025, 0.1, 0)
                .model(new Hypothesis(Aim.SUPERIORITY, 0.05, 0, 0.05), Generalize.BOTH);
        assertFalse(SampleSize.of(model, 4, 0.8).reachable());
        assertEquals(10, SampleSize.withMoreReaders(model, 4, 0.8).orElseThrow().readers());
    }

    @ParameterizedTest
    @CsvSource({"0, 0.5", "0.6, 0.3", "0.85, 0.1"})
    void twoReadersKappaHasBlochAndKraemersVariance(double kappa, double share) {
        double expected =
                (1 - kappa) * ((1 - kappa) * (1 - 2 * kappa) + kappa * (2 - kappa) / (2 * share * (1 - share)));
        assertEquals(expected, KappaPower.perCase(kappa, List.of(share, 1 - share), 2), 1e-12);
    }

    @Test
    void chanceAgreementHasFleissNeeAndLandissVariance() {
        // 2/(J (J - 1)) x ((sum pq)^2 - sum pq (q - p))/(sum pq)^2
        List<Double> shares = List.of(0.2, 0.3, 0.5);
        double spread = shares.stream().mapToDouble(p -> p * (1 - p)).sum();
        double skew =
                shares.stream().mapToDouble(p -> p * (1 - p) * (1 - 2 * p)).sum();
        assertEquals(2.0 / 30 * (1 - skew / spread / spread), KappaPower.perCase(0, shares, 6), 1e-12);
    }

    @Test
    void aSplitPlotPilotGivesTheVariancesOfACrossedOne() {
        RoeMetz truth = RoeMetz.of(RoeMetz.Structure.HH, 1.5, 1.5);
        Pilot.Analysis analysis = SimulatedPowerTest.analysis();
        Cases cases = RoeMetz.cases(1500, 1500, 1);
        List<String> methods = List.of("1", "2");
        ReaderVariances crossed = analysis.between(truth.simulate(12, cases, RoeMetz.Reads.ALL, new Seed(1)), methods)
                .variances();
        Pilot split = analysis.between(
                truth.simulate(12, cases, (method, reader, k) -> reader % 3 == k % 3, new Seed(1)), methods);
        // The same ratings, of which the split-plot study sees a third: they differ by sampling only.
        assertEquals(1, split.variances().perCase() / crossed.perCase(), 0.1);
        assertEquals(1, split.variances().shared() / crossed.shared(), 0.1);
        assertThat(split.notes()).singleElement().asString().contains("not fully crossed");
    }

    @Test
    void readersNestedInMethodsNeverGiveLessVariance() {
        RoeMetz truth = RoeMetz.of(RoeMetz.Structure.HH, 1.5, 1.5);
        Cases cases = RoeMetz.cases(200, 200, 1);
        List<String> methods = List.of("1", "2");
        Pilot crossed = SimulatedPowerTest.analysis()
                .between(truth.simulate(12, cases, RoeMetz.Reads.ALL, new Seed(2)), methods);
        Pilot nested = SimulatedPowerTest.analysis()
                .between(truth.simulate(12, cases, (method, reader, k) -> reader % 2 == method, new Seed(2)), methods);
        assertThat(nested.variances().variance(Generalize.BOTH, 5, 100))
                .isGreaterThan(crossed.variances().variance(Generalize.BOTH, 5, 100));
        assertThat(nested.notes()).singleElement().asString().contains("independent");
    }
}
