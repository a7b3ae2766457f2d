package org.merit.stats.nogold;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;

class FitTest {
    private static Fit fit(double[][] values, Noise noise) {
        return Fit.of(Cohorts.of(values), Model.DEFAULT, noise);
    }

    private static Bootstrap bootstrap(Readings readings, Noise noise, int resamples, int threads) {
        return Bootstrap.of(
                readings,
                Fit.of(readings, Model.DEFAULT, noise),
                resamples,
                new Seed(5),
                new Workers(threads),
                Progress.NONE);
    }

    private static void assertRefused(String words, Runnable action) {
        String message =
                String.valueOf(assertThrows(InputException.class, action::run).getMessage());
        assertTrue(message.contains(words), message);
    }

    @ParameterizedTest
    @CsvSource({"INDEPENDENT,1", "INDEPENDENT,2", "CORRELATED,1", "CORRELATED,2"})
    void unitsSignsAndOrderChangeNothing(Noise noise, long seed) {
        double[][] values = Cohorts.simulate(150, seed, 0.07, 0.05, 0.1);
        List<double[]> changed = new ArrayList<>();
        for (double[] row : values) {
            changed.add(new double[] {1e-80 * row[2], 1e6 - 3 * row[0], 1e80 * row[1]});
        }
        Collections.shuffle(changed, new Random(seed));
        Fit before = fit(values, noise);
        Fit after = fit(changed.toArray(double[][]::new), noise);
        assertArrayEquals(
                Cohorts.nsr(before),
                new double[] {after.relativeNsr(1), after.relativeNsr(2), after.relativeNsr(0)},
                1e-3);
        assertEquals(before.logLikelihood() - 150 * Math.log(3), after.logLikelihood(), 1e-3);
        assertTrue(after.slope(0) > 0 && after.slope(1) < 0 && after.slope(2) > 0);
    }

    @Test
    void correlatedNoiseNeverFitsWorseEvenWithTiesAndOutliers() {
        for (int seed = 0; seed < 9; seed++) {
            double[][] values = Cohorts.simulate(20 + 5 * seed, seed, 0.1, 0.01, 0.2);
            if (seed % 3 == 1) {
                Arrays.stream(values).forEach(row -> Arrays.setAll(row, k -> Math.rint(3 * row[k])));
            } else if (seed % 3 == 2) {
                values[3][1] = 1e4;
            }
            assertTrue(fit(values, Noise.CORRELATED).logLikelihood()
                    >= fit(values, Noise.INDEPENDENT).logLikelihood());
        }
    }

    @Test
    void aMethodThatBothOthersScatterAroundIsFlagged() {
        double[][] values = Cohorts.simulate(100, 4, 0, 0.1, 0.1);
        // Opposed errors make the first method's reliability by moments exceed one.
        Arrays.stream(values).forEach(row -> row[2] -= row[1] - 2 * row[0]);
        Fit fit = fit(values, Noise.INDEPENDENT);
        assertTrue(fit.noiseNearFloor(0));
        assertFalse(fit.noiseNearFloor(1));
    }

    @Test
    void theTighterOfTwoGroupsOfMethodsIsTakenForTheTruth() {
        Random random = new Random(6);
        double[][] values = Cohorts.simulate(200, 6, 0.01, 0.01, 0.07, 0.07, 0.07);
        for (double[] row : values) {
            double shared = 0.25 * random.nextGaussian();
            Arrays.setAll(row, k -> row[k] + (k < 2 ? (k + 1) * shared : 0));
        }
        assertEquals(
                Set.of(0, 1),
                Set.copyOf(fit(values, Noise.INDEPENDENT).ranking().subList(0, 2)));
    }

    @Test
    void calibrationCasesFixScaleAndDirection() {
        // The truth is 30 − 20a for the simulated a, so every slope is negative. The bounds are too wide.
        double[][] known = Cohorts.simulate(200, 8, 0.05, 0.03, 0.08, 0);
        Calibration calibration = new Calibration(
                Arrays.stream(known).mapToDouble(row -> 30 - 5 * (row[3] - 3)).toArray(),
                Arrays.stream(known).map(row -> Arrays.copyOf(row, 3)).toArray(double[][]::new));
        double[][] all = Cohorts.simulate(100, 7, 0.05, 0.03, 0.08, 0);
        Readings readings =
                Cohorts.of(Arrays.stream(all).map(row -> Arrays.copyOf(row, 3)).toArray(double[][]::new));
        Fit fit =
                Fit.of(readings, new Model(Family.BETA, new Bounds(0, 40), List.of(), calibration), Noise.INDEPENDENT);
        double[] means = fit.posteriorMeans();
        for (int k = 0; k < 3; k++) {
            assertEquals(1, fit.slope(k) / (-(k + 1) / 20.0), 0.09); // three standard errors of the noisiest
        }
        for (int i = 0; i < all.length; i++) {
            assertEquals(30 - 5 * (all[i][3] - 3), means[i], 2); // four times the SD of t
        }
    }

    @Test
    void bootstrapDependsOnNeitherThreadsNorRowOrder() {
        Readings readings = Cohorts.of(Cohorts.simulate(60, 9, 0.07, 0.05, 0.1));
        List<String> cases = new ArrayList<>(readings.cases());
        List<double[]> rows = new ArrayList<>(Arrays.asList(readings.values()));
        Collections.reverse(cases);
        Collections.reverse(rows);
        Readings reversed = new Readings(readings.methods(), cases, cases, rows.toArray(double[][]::new));
        for (Noise noise : Noise.values()) {
            assertEquals(
                    bootstrap(readings, noise, 12, 1).difference(0, 1),
                    bootstrap(reversed, noise, 12, 3).difference(0, 1));
        }
    }

    @Test
    void copiesWithinAPatientAddNoCertainty() {
        Readings once = Cohorts.of(Cohorts.simulate(80, 10, 0.07, 0.06, 0.1));
        Readings thrice = new Readings(
                once.methods(),
                IntStream.range(0, 240).mapToObj(i -> "l" + i).toList(),
                IntStream.range(0, 240).mapToObj(i -> "c" + i % 80).toList(),
                IntStream.range(0, 240).mapToObj(i -> once.values()[i % 80]).toArray(double[][]::new));
        assertEquals(
                bootstrap(once, Noise.INDEPENDENT, 40, 1).nsr(2).se(),
                bootstrap(thrice, Noise.INDEPENDENT, 40, 1).nsr(2).se(),
                0.002);
    }

    @Test
    void refusesWhatCannotBeFitted() {
        assertRefused("at least 3 methods", () -> fit(Cohorts.simulate(50, 1, 0.1, 0.1), Noise.INDEPENDENT));
        assertRefused("at least 12", () -> fit(Cohorts.simulate(11, 1, 0.1, 0.1, 0.1), Noise.INDEPENDENT));
        assertRefused("at least 15", () -> fit(Cohorts.simulate(14, 1, 0.1, 0.1, 0.1), Noise.CORRELATED));
        assertRefused("C is collinear with A:", () -> fit(Cohorts.simulate(50, 1, 0, 0.1, 0), Noise.INDEPENDENT));
        double[][] values = Cohorts.simulate(50, 1, 0.1, 0.1, 0.1);
        Arrays.stream(values).forEach(row -> row[2] = row[0] + row[1]);
        assertRefused("C is collinear with A and B", () -> fit(values, Noise.INDEPENDENT));
        Arrays.stream(values).forEach(row -> row[1] = 0.1);
        assertRefused("B is constant", () -> fit(values, Noise.INDEPENDENT));
        values[7][2] = Double.NaN;
        assertRefused("Case c7", () -> Cohorts.of(values));
    }
}
