package org.merit.stats.figure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Reading;

class ErocAreaTest {
    private static final int CASES = 40;

    /** Against the double sum of its definition, on tied ratings with unread cases and missing estimates. */
    @ParameterizedTest
    @ValueSource(
            strings = {"one", "within(1)", "relative-within(0.3)", "gaussian(1)", "quadratic(0.5)", "absolute(0.5)"})
    void followsItsDefinitionWithAnyPatientLeftOut(String name) {
        Random random = new Random(name.hashCode());
        ErocArea area = new ErocArea(Utility.parse(name));
        assertEquals(name, area.utility().label());
        for (int trial = 0; trial < 20; trial++) {
            Cases cases = new Cases(IntStream.range(0, CASES)
                    .mapToObj(k -> Case.of("" + k, "" + random.nextInt(9), k % 2 == 0))
                    .toList());
            Reading reading = Reading.rated(cases, drawn(random, 6, true))
                    .withEstimates(random.doubles(CASES, 1, 4).toArray(), drawn(random, 5, false));
            assertEquals(byPairs(area, reading, -1, false), area.value(reading), 1e-12);
            assertEquals(area.value(reading), area.curve(reading).area(), 1e-12);
            assertEquals(area.value(reading), Placements.of(area, reading).auc(), 1e-12);
            for (int patient = 0; patient < cases.patientCount(); patient++) {
                assertEquals(byPairs(area, reading, patient, false), area.leftOut(reading)[patient], 1e-12);
                assertEquals(
                        byPairs(area, reading, patient, true),
                        area.meanUtility().leftOut(reading)[patient],
                        1e-12);
            }
        }
    }

    @Test
    void thinningKeepsTheLowPointOfACurveThatReturnsToZero() {
        double[] x = IntStream.rangeClosed(0, 1000).mapToDouble(i -> i / 1000.0).toArray();
        Curve thin = new Curve(
                        x, Arrays.stream(x).map(at -> Math.abs(at - 0.5) - 0.5).toArray())
                .thinned(50);
        assertTrue(thin.size() < 310);
        assertEquals(-0.5, Arrays.stream(thin.y()).min().orElseThrow(), 0.01);
    }

    private static double[] drawn(Random random, int most, boolean whole) {
        return random.doubles(CASES, -0.5, most)
                .map(value -> value < 0 ? Double.NaN : whole ? Math.floor(value) : value)
                .toArray();
    }

    private static double byPairs(ErocArea area, Reading reading, int without, boolean alwaysFound) {
        Cases cases = reading.cases();
        int[] kept = IntStream.range(0, CASES)
                .filter(k -> reading.read(k) && cases.patient(k) != without)
                .toArray();
        double sum = 0;
        int pairs = 0;
        for (int i : kept) {
            for (int j : kept) {
                if (!cases.diseased(i) && cases.diseased(j)) {
                    double psi = alwaysFound ? 1 : (1 + Math.signum(reading.rating(j) - reading.rating(i))) / 2;
                    sum += psi * area.utility().of(reading.estimate(j), reading.trueValue(j));
                    pairs++;
                }
            }
        }
        return sum / pairs;
    }
}
