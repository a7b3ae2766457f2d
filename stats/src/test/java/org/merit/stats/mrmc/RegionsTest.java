package org.merit.stats.mrmc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.merit.stats.mrmc.MrmcOptions.DEFAULT;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/** Patients who give several cases. */
class RegionsTest {
    @Test
    void copiesOfARegionAddNoCertainty() {
        ReaderStudy once = Studies.crossed(1);
        Cases cases = RoeMetz.cases(3 * 23, 3 * 17, 3);
        List<Reading> readings = once.readings().stream()
                .map(one -> Reading.rated(
                        cases,
                        IntStream.range(0, cases.size())
                                .mapToDouble(k -> one.rating(k / 3))
                                .toArray()))
                .toList();
        ReaderStudy thrice = new ReaderStudy(Paradigm.ROC, once.methods(), once.readers(), cases, readings);
        MrmcOptions fixed = DEFAULT.with(Generalize.CASES);
        for (MrmcOptions options : List.of(DEFAULT, fixed.with(Estimator.DBM))) {
            Studies.assertAlike(Studies.difference(once, options), Studies.difference(thrice, options));
        }
        for (MrmcOptions options : List.of(fixed, fixed.with(Covariance.DELONG))) {
            Interval clustered = Studies.difference(thrice, options);
            assertEquals(Studies.difference(once, options).se(), clustered.se(), 1e-12);
            // The 97.5th percentile of t on the 40 patients less one.
            assertEquals(2.022691, (clustered.upper() - clustered.estimate()) / clustered.se(), 1e-6);
        }
        DesignsTest.refused(thrice, DEFAULT.with(Estimator.USTAT), "one patient as independent");
        DesignsTest.refused(thrice, DEFAULT.with(Covariance.UNBIASED), "one patient as independent");
        assertEquals(
                Estimator.OR,
                Studies.analyze(Studies.only(thrice, (i, j, k) -> k != j), DEFAULT)
                        .estimator());
    }

    /**
     * Patients A (normal 1, diseased 2.5), B (normal 3, diseased 2), C (normal 5) and D (diseased 6): AUC 5/9. The
     * centred placements are (4, -2, -2)/9 for the normal cases and (-2, -2, 4)/9 for the diseased, so that
     * Obuchowski's S01/3 + S10/3 + 2 S11/9 has S01 = S10 = (1/2)(24/81) and S11 = (4/3)(-8 + 4)/81.
     */
    @Test
    void delongFollowsObuchowskiWhenAPatientHasBothClasses() {
        String patients = "ABCABD";
        Cases cases = new Cases(IntStream.range(0, 6)
                .mapToObj(k -> Case.of("" + k, patients.substring(k, k + 1), k >= 3))
                .toList());
        Reading reading = Reading.rated(cases, new double[] {1, 3, 5, 2.5, 2, 6});
        ReaderStudy study = new ReaderStudy(Paradigm.ROC, List.of("m"), List.of("r"), cases, List.of(reading));
        Interval auc = Studies.analyze(study, DEFAULT.with(Covariance.DELONG))
                .figures()
                .get(0)
                .interval();
        assertEquals(5.0 / 9, auc.estimate(), 1e-15);
        assertEquals(2 * (12.0 / 81) / 3 + 2 * (-16.0 / 243) / 9, auc.se() * auc.se(), 1e-15);
    }
}
