package org.merit.stats.figure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.stats.study.Reading;

class EmpiricalFigureTest {
    private static double[] range(int from, int to) {
        return IntStream.range(from, to).asDoubleStream().toArray();
    }

    private static FigureOfMerit partial(Strip.Axis axis, double from, double to, boolean mcClish) {
        return EmpiricalFigure.PARTIAL_AUC.with(FigureSettings.over(new Strip(axis, from, to), mcClish));
    }

    @ParameterizedTest
    @CsvSource({
        "wAFROC,WAFROC",
        "JAFROC-1,AFROC1",
        "JAFROC-2,AFROC",
        "Weighted JAFROC,WAFROC",
        "HrAuc,HR_AUC",
        "max-nlf-all-cases,MAX_NLF_ALL_CASES",
        "pAUC,PARTIAL_AUC",
        "Wilcoxon,AUC"
    })
    void findsFiguresByTheNamesInUse(String typed, EmpiricalFigure meant) {
        assertEquals(Optional.of(meant), EmpiricalFigure.find(typed));
    }

    @Test
    void findsNothingForOtherNames() {
        assertEquals(Optional.empty(), EmpiricalFigure.find("-"));
        assertEquals(Optional.empty(), EmpiricalFigure.find("afroc2x"));
    }

    @Test
    void refusesMissingAndImpossibleSettings() {
        assertThrows(InputException.class, EmpiricalFigure.PARTIAL_AUC::figure);
        assertThrows(InputException.class, EmpiricalFigure.SPECIFICITY::figure);
        assertThrows(InputException.class, EmpiricalFigure.PCL::figure);
        assertThrows(InputException.class, () -> new Strip(Strip.Axis.FPF, 0.2, 0.2));
        assertThrows(InputException.class, () -> new Strip(Strip.Axis.TPF, 80, 100));
        assertThrows(InputException.class, () -> FigureSettings.atFpf(Double.NaN));
        assertThrows(InputException.class, () -> FigureSettings.atThreshold(Double.NaN));
    }

    @Test
    void aReaderWhoIsAlwaysWrongIsNotFlipped() {
        assertEquals(0, EmpiricalFigure.AUC.figure().value(RandomReadings.rated(range(5, 9), range(0, 3))));
    }

    @Test
    void aPerfectReaderFillsAStripWhoseBoundMeetsAStep() {
        Reading reading = RandomReadings.rated(range(0, 10), range(10, 15));
        assertEquals(0.2, partial(Strip.Axis.FPF, 0, 0.2, false).value(reading), 1e-15);
        assertEquals(1, partial(Strip.Axis.TPF, 0.8, 1, true).value(reading), 1e-15);
    }

    @Test
    void mcClishGivesAGuessingReaderOneHalf() {
        Reading reading = RandomReadings.rated(new double[7], new double[3]);
        assertEquals(0.5, partial(Strip.Axis.FPF, 0.1, 0.3, true).value(reading), 1e-15);
        assertEquals(0.5, partial(Strip.Axis.TPF, 0.6, 0.9, true).value(reading), 1e-15);
    }

    @Test
    void pclIsTheLowestPointOfAVerticalSegment() {
        // 7 of 25 normal cases lie above 17.5, and 0.28 * 25 rounds to more than 7.
        Reading reading = RandomReadings.rated(range(0, 25), new double[] {30, 17.5, 17.5, 17.5});
        assertEquals(0.25, EmpiricalFigure.PCL.with(FigureSettings.atFpf(0.28)).value(reading));
        assertEquals(1, EmpiricalFigure.PCL.with(FigureSettings.atFpf(0.281)).value(reading));
    }

    @Test
    void aRatingAtTheThresholdIsPositive() {
        Reading reading = RandomReadings.rated(range(0, 4), range(2, 7));
        FigureSettings settings = FigureSettings.atThreshold(3);
        assertEquals(0.8, EmpiricalFigure.SENSITIVITY.with(settings).value(reading));
        assertEquals(0.75, EmpiricalFigure.SPECIFICITY.with(settings).value(reading));
    }

    @ParameterizedTest
    @CsvSource({
        "SENSITIVITY,false,true,true",
        "SPECIFICITY,true,false,true",
        "HR_SE,false,true,true",
        "HR_SP,true,false,true",
        "MAX_LLF,false,true,true",
        "MAX_NLF,true,false,false",
        "MAX_NLF_ALL_CASES,true,true,false",
        "AFROC1,true,true,true"
    })
    void saysWhichCasesItUsesAndWhichWayIsBetter(
            EmpiricalFigure kind, boolean normal, boolean diseased, boolean higher) {
        FigureOfMerit figure = kind.with(FigureSettings.atThreshold(1));
        assertEquals(
                List.of(normal, diseased, higher),
                List.of(figure.uses(false), figure.uses(true), figure.higherIsBetter()));
    }

    @Test
    void withoutMarksOrNormalCasesOnlyTheOneFormsExistAndAreOneHalf() {
        Reading reading = RandomReadings.rated(new double[0], new double[] {Reading.UNMARKED, Reading.UNMARKED});
        assertEquals(Double.NaN, EmpiricalFigure.WAFROC.figure().value(reading));
        assertEquals(0.5, EmpiricalFigure.WAFROC1.figure().value(reading));
    }

    @Test
    void morePairsThanAnIntHoldsAreCountedExactly() {
        // Ratings 0..n-1 against the same shifted by n - m: m(m-1)/2 losses and m ties.
        int n = 75_000;
        double m = 30_000;
        Reading reading = RandomReadings.rated(range(0, n), range(45_000, 45_000 + n));
        double auc = 1 - m * m / (2.0 * n * n);
        assertEquals(auc, new Placements(reading).auc(), 1e-15);
        // The lowest normal case loses to every diseased one.
        assertEquals(
                1 - m * m / (2.0 * n * (n - 1)), EmpiricalFigure.AUC.figure().leftOut(reading)[0], 1e-15);
        // The curve is TPF = FPF + 0.6 up to an FPF of 0.4; without that case, its slope is (n - 1) / n.
        assertEquals(
                0.12 + 0.02 * (n - 1) / n,
                partial(Strip.Axis.FPF, 0, 0.2, false).leftOut(reading)[0],
                1e-15);
    }
}
