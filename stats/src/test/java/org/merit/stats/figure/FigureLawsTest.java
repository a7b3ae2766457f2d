package org.merit.stats.figure;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.Reading;

/** The one-pass results against their definitions, computed the slow way. */
class FigureLawsTest {
    private static final int STUDIES = 200;
    private static final double ROUNDING = 1e-12;

    private static final List<FigureSettings> SETTINGS = List.of(
            new FigureSettings(new Strip(Strip.Axis.FPF, 0, 0.2), false, 0.0, 0.2),
            new FigureSettings(new Strip(Strip.Axis.FPF, 0.25, 0.5), true, 1.0, 0.5),
            new FigureSettings(new Strip(Strip.Axis.TPF, 0.7, 1), true, -1.5, 1.0));

    @ParameterizedTest
    @EnumSource(EmpiricalFigure.class)
    void leavingOutAPatientEqualsNotReadingTheirCases(EmpiricalFigure kind) {
        for (int seed = 0; seed < STUDIES; seed++) {
            FigureOfMerit figure = kind.with(SETTINGS.get(seed % SETTINGS.size()));
            Paradigm paradigm = kind.suits(Paradigm.FROC) ? Paradigm.FROC : Paradigm.LROC;
            Reading reading = RandomReadings.of(paradigm, seed);
            double[] expected = IntStream.range(0, reading.cases().patientCount())
                    .mapToDouble(patient -> figure.value(RandomReadings.without(reading, patient)))
                    .toArray();
            assertArrayEquals(expected, figure.leftOut(reading), ROUNDING, "seed " + seed);
        }
    }

    @ParameterizedTest
    @CsvSource({"AFROC,false,false", "WAFROC,true,false", "AFROC1,false,true", "WAFROC1,true,true"})
    void afrocFormsAreMeansOverPairsAndAreasOfTheirCurves(EmpiricalFigure kind, boolean weighted, boolean allCases) {
        for (int seed = 0; seed < STUDIES; seed++) {
            Reading reading = RandomReadings.of(Paradigm.FROC, seed);
            Cases cases = reading.cases();
            double sum = 0;
            double total = 0;
            for (int k : read(reading, k -> allCases || !cases.diseased(k))) {
                for (int other : read(reading, cases::diseased)) {
                    for (int l = cases.firstLesion(other); l < cases.firstLesion(other + 1); l++) {
                        double weight = weighted ? cases.weight(l) : 1;
                        sum += weight * psi(reading.highestFalseMark(k), reading.lesionRating(l));
                        total += weight;
                    }
                }
            }
            assertEquals(sum / total, kind.figure().value(reading), ROUNDING);
            assertArea(sum / total, Curves.afroc(reading, weighted, allCases));
        }
    }

    @Test
    void placementsAndAreasAreSumsOverPairs() {
        for (int seed = 0; seed < STUDIES; seed++) {
            Reading reading = RandomReadings.of(Paradigm.LROC, seed);
            Cases cases = reading.cases();
            double[] wins = new double[cases.size()];
            double localized = 0;
            double pairs = 0;
            for (int normal : read(reading, k -> !cases.diseased(k))) {
                for (int diseased : read(reading, cases::diseased)) {
                    double psi = psi(reading.rating(normal), reading.rating(diseased));
                    wins[normal] += psi;
                    wins[diseased] += psi;
                    localized += reading.highestFalseMark(diseased) == Reading.UNMARKED ? psi : 0;
                    pairs++;
                }
            }
            Placements placements = new Placements(reading);
            assertArrayEquals(
                    wins,
                    IntStream.range(0, wins.length)
                            .mapToDouble(placements::wins)
                            .toArray());
            double auc = Arrays.stream(wins).sum() / 2 / pairs;
            assertEquals(auc, placements.auc());
            assertEquals(auc, EmpiricalFigure.AUC.figure().value(reading));
            assertArea(auc, Curves.roc(reading));
            assertEquals(localized / pairs, EmpiricalFigure.ALROC.figure().value(reading));
            assertArea(localized / pairs, Curves.lroc(reading));
        }
    }

    @ParameterizedTest
    @EnumSource(Strip.Axis.class)
    void partialAreasAddUpToTheWhole(Strip.Axis axis) {
        double[] cuts = {0, 0.1, 0.25, 0.6, 1};
        for (int seed = 0; seed < STUDIES; seed++) {
            Reading reading = RandomReadings.of(Paradigm.ROC, seed);
            double sum = IntStream.range(1, cuts.length)
                    .mapToObj(i -> FigureSettings.over(new Strip(axis, cuts[i - 1], cuts[i]), false))
                    .mapToDouble(settings ->
                            EmpiricalFigure.PARTIAL_AUC.with(settings).value(reading))
                    .sum();
            assertEquals(EmpiricalFigure.AUC.figure().value(reading), sum, ROUNDING);
        }
    }

    @Test
    void theAverageCurveHasTheAverageArea() {
        List<Curve> curves = IntStream.range(0, STUDIES)
                .mapToObj(seed -> Curves.afroc(RandomReadings.of(Paradigm.FROC, seed), true, false))
                .toList();
        double mean = curves.stream()
                .filter(curve -> curve.size() > 0)
                .mapToDouble(Curve::area)
                .average()
                .orElseThrow();
        assertArea(mean, Curves.average(curves));
    }

    private static void assertArea(double expected, Curve curve) {
        assertEquals(expected, curve.size() == 0 ? Double.NaN : curve.area(), ROUNDING);
    }

    private static int[] read(Reading reading, IntPredicate chosen) {
        return IntStream.range(0, reading.cases().size())
                .filter(reading::read)
                .filter(chosen)
                .toArray();
    }

    private static double psi(double x, double y) {
        return y > x ? 1 : y == x ? 0.5 : 0;
    }
}
