package org.merit.stats.mrmc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/** One reader, and few patients who each give many cases of both classes. More trials: {@code -Dstudies=4000}. */
class FewPatientsTest {
    private static final int STUDIES = Integer.getInteger("studies", 400);
    private static final int CASES_PER_PATIENT = 20;
    private static final double PATIENT_SD = 0.4;
    private static final double[] SEPARATIONS = {1.2, 0.9};

    /** A patient shifts the ratings of each class under each method, so that ratings have the variance 1 + SD^2. */
    private static ReaderStudy simulated(int patients, Random random) {
        Cases cases = new Cases(IntStream.range(0, patients * CASES_PER_PATIENT)
                .mapToObj(k -> Case.of("" + k, "" + k / CASES_PER_PATIENT, k % 2 == 1))
                .toList());
        List<Reading> readings = new ArrayList<>();
        for (double separation : SEPARATIONS) {
            double[] shifts = new double[2 * patients];
            Arrays.setAll(shifts, i -> PATIENT_SD * random.nextGaussian() + (i % 2) * separation);
            double[] ratings = new double[cases.size()];
            Arrays.setAll(ratings, k -> shifts[2 * cases.patient(k) + k % 2] + random.nextGaussian());
            readings.add(Reading.rated(cases, ratings));
        }
        return new ReaderStudy(Paradigm.ROC, List.of("a", "b"), List.of("r"), cases, readings);
    }

    private static double auc(int method) {
        return NormalDistribution.of(0, Math.sqrt(2 * (1 + PATIENT_SD * PATIENT_SD)))
                .cumulativeProbability(SEPARATIONS[method]);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8, 30})
    void intervalsCoverTheTruth(int patients) {
        Random random = new Random(patients);
        double[] covered = new double[3];
        for (int study = 0; study < STUDIES; study++) {
            MrmcResult result = Studies.analyze(simulated(patients, random), MrmcOptions.DEFAULT);
            Interval one = result.figures().get(0).interval();
            Interval difference = result.differences().get(0).interval();
            assertEquals(patients - 1, one.df());
            assertEquals(patients - 1, difference.df());
            covered[0] += one.lower() <= auc(0) && auc(0) <= one.upper() ? 1 : 0;
            covered[1] += difference.lower() <= auc(0) - auc(1) && auc(0) - auc(1) <= difference.upper() ? 1 : 0;
            covered[2] += Math.abs(one.estimate() - auc(0)) <= 1.959964 * one.se() ? 1 : 0;
        }
        Arrays.setAll(covered, i -> covered[i] / STUDIES);
        System.out.println(patients + " patients: AUC, difference, AUC by the normal " + Arrays.toString(covered));
        // Three standard errors of the simulation, and a point for the skew of an AUC.
        double tolerance = 3 * Math.sqrt(0.95 * 0.05 / STUDIES) + 0.01;
        assertEquals(0.95, covered[0], tolerance);
        assertEquals(0.95, covered[1], tolerance);
    }

    @Test
    void poolingOverUnlikePairsIsNoted() {
        Random random = new Random(1);
        Cases cases = RoeMetz.cases(100, 100, 1);
        double[][] ratings = new double[4][cases.size()];
        for (int k = 0; k < cases.size(); k++) {
            for (int i = 0; i < 3; i++) {
                ratings[i][k] = (cases.diseased(k) ? 1 : 0) + random.nextGaussian();
            }
            ratings[3][k] = ratings[0][k] + 0.1 * random.nextGaussian();
        }
        assertFalse(noted(cases, MrmcOptions.DEFAULT, ratings[0], ratings[1], ratings[2]));
        assertTrue(noted(cases, MrmcOptions.DEFAULT, ratings[0], ratings[1], ratings[3]));
        assertTrue(noted(cases, MrmcOptions.DEFAULT, ratings[0], ratings[1], ratings[0]));
        assertFalse(noted(cases, MrmcOptions.DEFAULT.with(Estimator.OR_PAIRWISE), ratings[0], ratings[1], ratings[3]));
    }

    private static boolean noted(Cases cases, MrmcOptions options, double[]... ratings) {
        List<Reading> readings =
                Arrays.stream(ratings).map(one -> Reading.rated(cases, one)).toList();
        ReaderStudy study = new ReaderStudy(Paradigm.ROC, List.of("a", "b", "c"), List.of("r"), cases, readings);
        return Studies.analyze(study, options).notes().stream().anyMatch(note -> note.contains("or-pairwise"));
    }
}
