package org.merit.stats.mrmc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.merit.stats.mrmc.MrmcOptions.DEFAULT;
import static org.merit.stats.mrmc.Studies.analyze;
import static org.merit.stats.mrmc.Studies.changed;
import static org.merit.stats.mrmc.Studies.crossed;
import static org.merit.stats.mrmc.Studies.only;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.stats.Verdict;
import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.figure.FigureSettings;
import org.merit.stats.study.Cases;
import org.merit.stats.study.ReaderStudy;

/** Data at the edges: an answer where there is one, and otherwise NaN with a reason. */
class DegenerateTest {
    private static final List<MrmcOptions> ALL = Stream.concat(
                    Stream.of(Estimator.values()).map(DEFAULT::with),
                    Stream.of(Covariance.values())
                            .flatMap(c -> Stream.of(Generalize.values()).map(DEFAULT.with(c)::with)))
            .toList();

    @Test
    void perfectOrIdenticalMethodsAreNeitherDifferentNorEquivalent() {
        ReaderStudy study = crossed(1);
        ReaderStudy perfect = changed(study, (i, j, k, rating) -> study.cases().diseased(k) ? 1 : 0);
        ReaderStudy identical =
                changed(study, (i, j, k, rating) -> study.reading(0, j).rating(k));
        for (MrmcOptions options : ALL) {
            noTest(perfect, options, "variance is zero");
            noTest(identical, options, "variance is zero");
            assertFalse(analyze(perfect, options).figures().get(0).interval().hasLimits());
        }
    }

    @Test
    void oneDiseasedCaseGivesFiguresWithoutIntervals() {
        ReaderStudy study = Studies.MODEL.simulate(3, 20, 1, new Seed(1));
        for (MrmcOptions options : ALL) {
            if (options.generalize() != Generalize.READERS) {
                assertTrue(noTest(study, options, "two or more patients")
                                .figures()
                                .get(0)
                                .interval()
                                .estimate()
                        > 0);
            }
        }
    }

    @Test
    void aReaderWithOneClassIsNamedAndLeftOut() {
        MrmcResult result = analyze(only(crossed(2), (i, j, k) -> j > 0 || k < 23), DEFAULT);
        assertTrue(result.notes().get(0).matches("Reader 1 .* only one class, and is left out .*"));
        assertEquals(Double.NaN, result.readerFigures().get(0).interval().estimate());
        Interval expected = Studies.difference(only(crossed(2), (i, j, k) -> j > 0), DEFAULT);
        Studies.assertAlike(expected, result.differences().get(0).interval());
        noTest(only(crossed(2), (i, j, k) -> i == 0 || k < 23), DEFAULT, "do not define");
    }

    /** With few readers who agree on the difference, the unbiased variance of that difference falls below zero. */
    @Test
    void aNegativeVarianceGivesNoPAndSaysWhatToDo() {
        RoeMetz model = new RoeMetz(List.of(1.5, 1.5), 0, 0);
        MrmcOptions ustat = DEFAULT.with(Estimator.USTAT);
        ReaderStudy study = IntStream.range(0, 100)
                .mapToObj(seed -> model.simulate(2, 40, 40, new Seed(seed)))
                .filter(one -> Objects.requireNonNull(
                                        analyze(one, ustat).differences().get(0).uStatistic())
                                .variance()
                        < 0)
                .findFirst()
                .orElseThrow();
        assertTrue(noTest(study, ustat, "negative").test().note().matches(".*or-pairwise.*ustat-biased.*"));
        assertTrue(
                Studies.difference(study, DEFAULT.with(Estimator.USTAT_BIASED)).hasLimits());
        assertTrue(
                Studies.difference(study, DEFAULT.with(Estimator.OR_PAIRWISE)).hasLimits());
    }

    /** One miss by one of 4 readers among 17 diseased cases: the readers' standard error is the mean miss. */
    @Test
    void nearlyAllCorrectBinaryOutcomesGiveAnAnswer() {
        ReaderStudy study = changed(crossed(1), (i, j, k, rating) -> k >= 23 && i + j + k > 23 ? 1 : 0);
        FigureOfMerit sensitivity = EmpiricalFigure.SENSITIVITY.with(FigureSettings.atThreshold(1));
        MrmcResult result = Mrmc.analyze(study, sensitivity, DEFAULT, Workers.ONE);
        assertEquals(1.0 / 68, result.differences().get(0).interval().se(), 1e-12);
        assertTrue(Studies.difference(study, DEFAULT.with(Estimator.USTAT)).p() > 0.05);

        MrmcOptions dbm = DEFAULT.with(Estimator.DBM).with(Generalize.CASES);
        assertEquals(
                16, Mrmc.analyze(study, sensitivity, dbm, Workers.ONE).test().df2(), "diseased cases less one");
    }

    /** At chance the AUC's variance is (n0 + n1 + 1)/(12 n0 n1), and n0 n1 is far beyond an int. */
    @Test
    void aHugeStudyOfNoiseKeepsItsIntervalAndItsDirection() {
        int n = 72_500;
        ReaderStudy study = new RoeMetz(List.of(-0.05), 0, 0).simulate(1, n, n, new Seed(1));
        double expected = Math.sqrt((2.0 * n + 1) / (12.0 * n * n));
        for (Covariance covariance : Covariance.values()) {
            Interval auc =
                    analyze(study, DEFAULT.with(covariance)).figures().get(0).interval();
            assertEquals(expected, auc.se(), 0.01 * expected, covariance.title());
            assertTrue(auc.upper() < 0.5);
        }
    }

    @Test
    void sparseTinyStudiesGiveLimitsOrAReason() {
        Random random = new Random(1);
        for (int n = 0; n < 300; n++) {
            Cases cases = RoeMetz.cases(1 + random.nextInt(5), 1 + random.nextInt(5), 1 + n % 2);
            ReaderStudy study = changed(
                    RoeMetz.of(RoeMetz.Structure.LH, 1, 2, 0)
                            .simulate(1 + n % 4, cases, RoeMetz.Reads.ALL, new Seed(n)),
                    (i, j, k, rating) -> i + j + k > 0 && random.nextInt(3) == 0 ? Double.NaN : Math.rint(rating));
            MrmcResult result = analyze(study, DEFAULT);
            Stream.concat(
                            result.figures().stream().map(MrmcResult.MethodFigure::interval),
                            result.differences().stream().map(MrmcResult.Difference::interval))
                    .forEach(one ->
                            assertEquals(one.note().isEmpty(), one.upper() - one.lower() > 1e-6, one.toString()));
        }
    }

    private static MrmcResult noTest(ReaderStudy study, MrmcOptions options, String why) {
        MrmcResult result = analyze(study, options.with(new Margin("1", 0.05)));
        MrmcResult.Difference difference = result.differences().get(0);
        assertFalse(difference.interval().hasLimits(), options.toString());
        assertEquals(Double.NaN, difference.interval().p());
        assertEquals(Double.NaN, result.test().p());
        MarginTest margin = Objects.requireNonNull(difference.margin());
        assertEquals(Verdict.INCONCLUSIVE, margin.verdict());
        assertFalse(margin.equivalent());
        assertTrue(result.notes().stream().anyMatch(note -> note.contains(why)), options + " " + result.notes());
        return result;
    }
}
