package org.merit.stats.figure;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Reading;

class CurvesTest {
    @Test
    void theFrocCurveCountsEveryFalseMarkAndIsNotExtended() {
        Cases cases = new Cases(List.of(
                Case.of("a", "a", false),
                new Case("b", "b", List.of(new Case.Lesion("1", 0.9), new Case.Lesion("2", 0.1)))));
        BitSet read = new BitSet();
        read.set(0, 2);
        Curve curve = Curves.froc(new Reading(
                cases, read, new int[] {0, 2, 3}, new double[] {3, -1, 2}, new double[] {2, Reading.UNMARKED}));
        assertArrayEquals(new double[] {0, 0.5, 1, 1.5}, curve.x());
        assertArrayEquals(new double[] {0, 0, 0.5, 0.5}, curve.y());
    }

    @Test
    void theAverageKeepsVerticalSegmentsAndEndsWithTheShortestCurve() {
        Curve mean = Curves.average(List.of(
                new Curve(new double[] {0, 1, 1, 2}, new double[] {0, 0, 0.5, 0.5}),
                new Curve(new double[] {0, 4}, new double[] {0, 1})));
        assertArrayEquals(new double[] {0, 1, 1, 2}, mean.x());
        assertArrayEquals(new double[] {0, 0.125, 0.375, 0.5}, mean.y());
    }

    @Test
    void thinningKeepsTheEndsAndTheArea() {
        SplittableRandom random = new SplittableRandom(1);
        Curve curve = Curves.roc(RandomReadings.rated(
                random.doubles(5000).toArray(), random.doubles(3000, 0.3, 1.2).toArray()));
        Curve thin = curve.thinned(100);
        assertTrue(thin.size() <= 402, "points: " + thin.size());
        assertEquals(0, thin.x()[0] + thin.y()[0]);
        assertEquals(2, thin.x()[thin.size() - 1] + thin.y()[thin.size() - 1]);
        assertEquals(curve.area(), thin.area(), 0.01); // one cell
    }
}
