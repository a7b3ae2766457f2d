package org.merit.stats.nogold.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.stats.nogold.Bounds;
import org.merit.stats.nogold.Calibration;
import org.merit.stats.nogold.Family;
import org.merit.stats.nogold.Model;
import org.merit.stats.nogold.Noise;
import org.merit.stats.nogold.Prior;
import org.merit.stats.nogold.Readings;

class VerdictTest {
    private static final Seed SEED = new Seed(7);
    private static final double[] NSR = {0.357, 0.184, 0.429};

    private static Scenario scenario(double r, TruthShape truth, double... nsr) {
        return new Scenario(List.of("A", "B", "C"), nsr, new double[][] {{1, 0, r}, {0, 1, 0}, {r, 0, 1}}, truth);
    }

    private static Rates rates(Scenario scenario, int trials) {
        return Rates.resampled(
                trials, trial -> scenario.draw(200, SEED.derive("study", trial)), 1, 40, SEED, Workers.ONE);
    }

    private static Assessment assess(Readings readings, Model model) {
        return Assessment.of(readings, model, 40, SEED, Workers.ONE, Progress.NONE);
    }

    private static List<Reason> objections(Readings readings) {
        return new Evidence(readings, Model.DEFAULT).objections();
    }

    @Test
    void theVerdictHasItsStatedRates() {
        assertThat(rates(scenario(0, TruthShape.SKEWED, NSR), 20).chance()).isGreaterThanOrEqualTo(0.8);
        assertThat(rates(scenario(0.7, TruthShape.SKEWED, NSR), 20).chanceWrong())
                .isLessThanOrEqualTo(0.05);
        Rates normal = rates(scenario(0.7, TruthShape.NORMAL, NSR), 20);
        assertThat(normal.chance() + normal.chanceWrong()).isLessThanOrEqualTo(0.1);
    }

    /** Any one study may meet a false alarm, so these tests go by the most of five. */
    private static List<Assessment> five(int patients, double... nsr) {
        Scenario scenario = scenario(0, TruthShape.SKEWED, nsr);
        return IntStream.range(0, 5)
                .mapToObj(i -> assess(scenario.draw(patients, SEED.derive("five", i)), Model.DEFAULT))
                .toList();
    }

    @Test
    void aTieBelowTheBestLeavesOnlyTheFirstPlaceSettled() {
        assertThat(five(400, 0.5, 0.15, 0.5))
                .filteredOn(one -> one.settledPlaces() == 1)
                .hasSizeGreaterThan(2);
        assertThat(five(400, 0.45, 0.15, 0.8))
                .filteredOn(one -> one.settledPlaces() == 3 && one.ranking().equals(List.of(1, 0, 2)))
                .hasSizeGreaterThan(2);
    }

    @Test
    void aTieForTheBestAsksForMorePatients() {
        assertThat(five(200, 0.3, 0.3, 0.5))
                .filteredOn(one -> one.remedies().stream().anyMatch(Remedy.MorePatients.class::isInstance))
                .hasSizeGreaterThan(2)
                .noneMatch(Assessment::supported);
    }

    @Test
    void noiseThatGrowsAsksForLogarithms() {
        Readings readings = scenario(0, TruthShape.SKEWED, NSR).draw(200, SEED, (k, a, e) -> a + e * (a + 1.3) / 1.6);
        assertThat(Remedies.of(objections(readings), 200)).contains(new Remedy.Logarithms());
    }

    @Test
    void anOutlierIsNotTakenForTheShapeOfTheTruth() {
        Readings clean = scenario(0.7, TruthShape.NORMAL, NSR).draw(200, SEED);
        double[][] values = clean.values();
        values[17][2] += 15;
        Readings readings = new Readings(clean.methods(), clean.cases(), clean.patients(), values);
        assertThat(Remedies.of(objections(readings), 200)).contains(new Remedy.InspectCase(2, 17));
    }

    @Test
    void copiesOfAPatientsCaseAddNoEvidence() {
        Readings once = scenario(0.4, TruthShape.SKEWED, NSR).draw(100, SEED);
        Readings thrice = new Readings(
                once.methods(),
                IntStream.range(0, 300).mapToObj(Integer::toString).toList(),
                IntStream.range(0, 300).mapToObj(i -> "p" + i / 3).toList(),
                IntStream.range(0, 300).mapToObj(i -> once.values()[i / 3]).toArray(double[][]::new));
        assertThat(statistics(thrice)).containsExactly(statistics(once), within(0.02));
    }

    private static double[] statistics(Readings readings) {
        Checks checks = new Evidence(readings, Model.DEFAULT).checks();
        return new double[] {
            checks.patients(),
            checks.linearity().largestSquare(),
            checks.normality().test().statistic(),
            Objects.requireNonNull(checks.correlation()).statistic(),
            checks.noise().funnel().statistic(),
            checks.noise().tails().statistic()
        };
    }

    @Test
    void knownSlopesRankMethodsWhenTheTruthIsNormal() {
        Readings readings = scenario(0.7, TruthShape.NORMAL, 0.5, 0.15, 0.6).draw(200, SEED);
        assertThat(assess(readings, Model.DEFAULT).reasons()).hasAtLeastOneElementOfType(Reason.NormalTruth.class);
        Assessment sharp = assess(readings, withSlopesKnownTo(0.005));
        assertThat(sharp.reasons()).isEmpty();
        assertEquals(Noise.CORRELATED, sharp.basis());
        assertEquals(1, sharp.ranking().get(0));
        assertThat(new Evidence(readings, withSlopesKnownTo(0.2)).objections())
                .hasAtLeastOneElementOfType(Reason.NormalTruth.class);
    }

    @Test
    void priorsThatThePatientsContradictSupportNothing() {
        Readings readings = scenario(0, TruthShape.SKEWED, NSR).draw(200, SEED);
        assertThat(assess(readings, withFirstSlope(1)).reasons()).isEmpty();
        assertThat(assess(readings, withFirstSlope(1.5)).remedies()).contains(new Remedy.ReviseKnowledge());
    }

    /** All true slopes are 1, and Beta(1.2, 6) runs from 1.28 SDs below its mean to 6.4 above. */
    private static Model withFirstSlope(double slope) {
        List<Prior> priors = Stream.of("A", "B", "C")
                .map(name -> new Prior(
                        name, name.equals("A") ? slope : 1, 0.005, Double.NaN, Double.NaN, Double.NaN, Double.NaN))
                .toList();
        return new Model(Family.BETA, new Bounds(-1.28, 6.4), priors, null);
    }

    @Test
    void patientsAreNotCountedFromTheLeadOfABrokenModel() {
        Reason lead = new Reason.CloseLead(Noise.CORRELATED, 0, 1, 0.9, Rule.CLEAR);
        // 200 × ((1.960 + 0.842) / 1.282)² = 956.
        assertThat(Remedies.of(List.of(lead), 200)).containsExactly(new Remedy.MorePatients(960));
        assertThat(Remedies.of(List.of(new Reason.UnevenNoise(true, 0), lead), 200))
                .containsExactly(new Remedy.Logarithms(), new Remedy.MorePatients(0));
    }

    private static Model withSlopesKnownTo(double sd) {
        List<Prior> priors = Stream.of("A", "B", "C")
                .map(name -> new Prior(name, 1, sd, Double.NaN, Double.NaN, Double.NaN, Double.NaN))
                .toList();
        return new Model(Family.BETA, new Bounds(-5, 5), priors, null);
    }

    @Test
    void calibrationCasesAnchorOnlyTheMethodThatTheyPutAhead() {
        Scenario scenario = scenario(0.7, TruthShape.NORMAL, 0.6, 0.15, 0.7);
        Seed seed = SEED.derive("phantom");
        Calibration known = new Calibration(
                TruthShape.NORMAL.draw(400, seed.random()),
                scenario.draw(400, seed).values());
        Anchors anchors =
                new Anchors(scenario.draw(400, SEED), new Model(Family.BETA, new Bounds(-5, 5), List.of(), known));
        assertTrue(anchors.putAhead(1, List.of(0, 2)));
        assertFalse(anchors.putAhead(0, List.of(1)));
    }

    @Test
    void theNormalScoresOfShapeAreSciPys() {
        // SciPy 1.18: skew, skewtest, kurtosis and kurtosistest of the cubes of 1 to 40.
        assertEquals(2.692616229170921, NoiseShape.skewnessZ(1.0401916381158662, 40), 1e-10);
        assertEquals(0.24310795651146985, NoiseShape.kurtosisZ(2.8638543839669017, 40), 1e-10);
    }
}
