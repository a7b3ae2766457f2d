package org.merit.stats.mrmc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.Seed;
import org.merit.stats.mrmc.RoeMetz.Reads;
import org.merit.stats.mrmc.RoeMetz.Structure;
import org.merit.stats.study.Cases;
import org.merit.stats.study.ReaderStudy;

/**
 * The size of the default test and the coverage of its intervals in simulated studies. Each rate may pass 5% by three
 * standard errors of the simulation. With {@code -Dstudies=N} there are N studies a row, and the rates are printed.
 */
class ErrorRatesTest {
    private static final int STUDIES = Integer.getInteger("studies", 200);
    private static final Cases FIFTY_EACH = RoeMetz.cases(50, 50, 1);

    @ParameterizedTest
    @CsvSource({"HL, 0.75", "LL, 0.75", "HH, 0.75", "LH, 0.75", "HL, 1.5", "LL, 1.5", "HH, 1.5", "LH, 1.5"})
    void fullyCrossed(Structure structure, double separation) {
        String name = structure + " " + separation;
        check("size " + name, RoeMetz.of(structure, separation, separation), 5, FIFTY_EACH, Reads.ALL, Estimator.OR);
        RoeMetz unequal = RoeMetz.of(structure, separation, separation - 0.25);
        check("coverage " + name, unequal, 5, FIFTY_EACH, Reads.ALL, Estimator.OR);
    }

    @Test
    void splitPlot() {
        Reads blocks = (method, reader, k) -> reader % 3 == k % 3;
        check("split-plot", alike(), 9, RoeMetz.cases(60, 60, 1), blocks, Estimator.USTAT);
        Reads ofPatients = (method, reader, k) -> reader % 3 == k / 2 % 3;
        check("split-plot, regions", alike(), 9, RoeMetz.cases(120, 120, 2), ofPatients, Estimator.OR);
    }

    @Test
    void missingReads() {
        Reads most = (method, reader, k) -> (3 * method + 7 * reader + k) % 10 != 0;
        check("missing reads", alike(), 5, FIFTY_EACH, most, Estimator.USTAT);
    }

    @Test
    void readersNestedInMethods() {
        Reads own = (method, reader, k) -> reader % 2 == method;
        check("readers in methods", alike(), 10, FIFTY_EACH, own, Estimator.USTAT);
        check("readers in methods, regions", alike(), 10, RoeMetz.cases(60, 60, 2), own, Estimator.OR_PAIRWISE);
    }

    @Test
    void someReadersUnderOneMethodOnly() {
        Reads overlapping = (method, reader, k) -> reader != 6 * method;
        check("overlapping readers, regions", alike(), 7, RoeMetz.cases(60, 60, 2), overlapping, Estimator.OR_PAIRWISE);
    }

    @Test
    void casesNestedInMethods() {
        Reads own = (method, reader, k) -> k % 2 == method;
        check("cases in methods", alike(), 5, RoeMetz.cases(100, 100, 1), own, Estimator.USTAT);
    }

    @Test
    void fourRegionsInEachPatient() {
        check("regions", alike(), 5, RoeMetz.cases(120, 120, 4), Reads.ALL, Estimator.OR);
    }

    /** The conclusion is about this reader, so the reader must have no difference of their own. */
    @Test
    void oneReader() {
        check("one reader", new RoeMetz(List.of(1.5, 1.5), 0, 0.3), 1, FIFTY_EACH, Reads.ALL, Estimator.OR);
    }

    private static RoeMetz alike() {
        return RoeMetz.of(Structure.HH, 1.5, 1.5);
    }

    /** With no true difference, an interval misses exactly when the test rejects. No interval counts as no miss. */
    private static void check(String name, RoeMetz model, int readers, Cases cases, Reads reads, Estimator expected) {
        double truth = model.auc(0) - model.auc(1);
        int missed = 0;
        int without = 0;
        int figureMissed = 0;
        for (int n = 0; n < STUDIES; n++) {
            ReaderStudy study = model.simulate(readers, cases, reads, new Seed(1).derive(name, n));
            MrmcResult result = Studies.analyze(study, MrmcOptions.DEFAULT);
            assertEquals(expected, result.estimator());
            Interval difference = result.differences().get(0).interval();
            boolean miss = misses(difference, truth);
            if (truth == 0) {
                assertEquals(miss, result.test().p() < 0.05);
            }
            figureMissed += misses(result.figures().get(0).interval(), model.auc(0)) ? 1 : 0;
            missed += miss ? 1 : 0;
            without += difference.hasLimits() ? 0 : 1;
        }
        String rates = String.format(
                Locale.ROOT,
                "%s: difference missed %.2f%%, no interval %.2f%%, first AUC missed %.2f%%",
                name,
                1e2 * missed / STUDIES,
                1e2 * without / STUDIES,
                1e2 * figureMissed / STUDIES);
        if (System.getProperty("studies") != null) {
            System.out.println(rates);
        }
        assertTrue(missed <= STUDIES * (0.05 + 3 * Math.sqrt(0.05 * 0.95 / STUDIES)), rates);
        assertTrue(missed >= STUDIES * 0.01 && without <= STUDIES * 0.02, rates);
    }

    private static boolean misses(Interval interval, double truth) {
        return interval.lower() > truth || interval.upper() < truth;
    }
}
