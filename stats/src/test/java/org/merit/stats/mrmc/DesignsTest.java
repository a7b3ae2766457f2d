package org.merit.stats.mrmc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.merit.stats.mrmc.MrmcOptions.DEFAULT;
import static org.merit.stats.mrmc.Studies.analyze;
import static org.merit.stats.mrmc.Studies.assertAlike;
import static org.merit.stats.mrmc.Studies.crossed;
import static org.merit.stats.mrmc.Studies.difference;
import static org.merit.stats.mrmc.Studies.only;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.figure.FigureSettings;
import org.merit.stats.figure.Strip;
import org.merit.stats.mrmc.RoeMetz.Reads;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/** Designs that are not fully crossed, against the definitions worked the slow way. */
class DesignsTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void uStatisticEqualsTheSumOverAllProducts(long seed) {
        Random random = new Random(seed);
        ReaderStudy study = Studies.changed(
                Studies.MODEL.simulate(3, 8, 7, new Seed(seed)),
                (method, reader, k, rating) -> random.nextInt(5) == 0 ? Double.NaN : Math.rint(rating));
        MrmcResult result = analyze(study, DEFAULT);
        double expected = covariance(study, 0, 0) + covariance(study, 1, 1) - 2 * covariance(study, 0, 1);
        assertEquals(
                expected,
                Objects.requireNonNull(result.differences().get(0).uStatistic()).variance(),
                1e-13);
    }

    /** The mean of all products of two methods' scores, less the mean of those that share nothing. */
    private static double covariance(ReaderStudy study, int first, int second) {
        double[] sums = new double[4];
        List<int[]> others = scores(study, second);
        for (int[] a : scores(study, first)) {
            for (int[] b : others) {
                double product = Studies.psi(study.reading(first, a[0]), a[1], a[2])
                        * Studies.psi(study.reading(second, b[0]), b[1], b[2]);
                int apart = a[0] != b[0] && a[1] != b[1] && a[2] != b[2] ? 1 : 0;
                sums[0] += product;
                sums[1]++;
                sums[2] += apart * product;
                sums[3] += apart;
            }
        }
        return sums[0] / sums[1] - sums[2] / sums[3];
    }

    private static List<int[]> scores(ReaderStudy study, int method) {
        List<int[]> scores = new ArrayList<>();
        for (int r = 0; r < study.readers().size(); r++) {
            for (int p = 0; p < study.cases().normalCount(); p++) {
                for (int q = study.cases().normalCount(); q < study.cases().size(); q++) {
                    if (study.reading(method, r).read(p)
                            && study.reading(method, r).read(q)) {
                        scores.add(new int[] {r, p, q});
                    }
                }
            }
        }
        return scores;
    }

    @ParameterizedTest
    @EnumSource(Generalize.class)
    void twoCrossedMethodsGiveOneAnswerPooledOrPairwise(Generalize generalize) {
        for (long seed = 0; seed < 10; seed++) {
            MrmcOptions options = DEFAULT.with(generalize);
            assertAlike(
                    difference(crossed(seed), options), difference(crossed(seed), options.with(Estimator.OR_PAIRWISE)));
        }
    }

    /** Hillis's error term is MS(R(T)) + J max(Cov2 - Cov3, 0), with I (J - 1) df for the mean square. */
    @Test
    void readersNestedInMethodsFollowHillis() {
        ReaderStudy study = only(Studies.MODEL.simulate(6, 23, 17, new Seed(3)), (i, j, k) -> j / 3 == i);
        double meanSquare = 0;
        double shared = 0;
        for (int a = 0; a < 6; a++) {
            for (int b = 0; b < a; b++) {
                Reading x = study.reading(a / 3, a);
                Reading y = study.reading(b / 3, b);
                meanSquare += a / 3 == b / 3 ? Math.pow(Studies.AUC.value(x) - Studies.AUC.value(y), 2) / 12 : 0;
                shared += Studies.jackknife(x, y) / (a / 3 == b / 3 ? 6 : -9);
            }
        }
        assertTrue(shared > 0);
        double error = meanSquare + 3 * shared;
        Interval actual = difference(study, DEFAULT.with(Covariance.JACKKNIFE));
        assertEquals(Math.sqrt(2 * error / 3), actual.se(), 1e-10);
        assertEquals(4 * Math.pow(error / meanSquare, 2), actual.df(), 1e-6);
    }

    /** Methods that share no readers, or no cases, have no covariance of that kind; the test must still be made. */
    @Test
    void eachDesignIsNamedAndTested() {
        Map<Design, Reads> designs = Map.of(
                Design.READERS_IN_METHODS, (i, j, k) -> j % 2 == i,
                Design.CASES_IN_METHODS, (i, j, k) -> k % 2 == i,
                Design.CASES_IN_READERS, (i, j, k) -> k % 6 == j,
                Design.PARTLY_CROSSED, (i, j, k) -> k % 2 == j % 2);
        FigureOfMerit partial =
                EmpiricalFigure.PARTIAL_AUC.with(FigureSettings.over(new Strip(Strip.Axis.FPF, 0, 0.3), false));
        designs.forEach((design, reads) -> {
            ReaderStudy study = Studies.MODEL.simulate(6, RoeMetz.cases(60, 48, 1), reads, new Seed(1));
            MrmcResult auc = analyze(study, DEFAULT);
            MrmcResult other = Mrmc.analyze(study, partial, DEFAULT, Workers.ONE);
            assertEquals(design, auc.design());
            assertEquals(Estimator.USTAT, auc.estimator());
            assertEquals(design == Design.READERS_IN_METHODS ? Estimator.OR_PAIRWISE : Estimator.OR, other.estimator());
            assertTrue(auc.test().p() > 0 && other.test().p() > 0, design.title());
            if (design == Design.CASES_IN_METHODS || design == Design.CASES_IN_READERS) {
                Components parts = Objects.requireNonNull(other.components());
                assertEquals(0, parts.cov3());
                assertEquals(0, design == Design.CASES_IN_METHODS ? parts.cov1() : parts.cov2());
            }
        });
    }

    /** One error term for paired and unpaired comparisons gives a p far from that of the pair alone. */
    @Test
    void aPairedComparisonIsNotPooledWithUnpairedOnes() {
        ReaderStudy three = RoeMetz.of(RoeMetz.Structure.HL, 1.5, 1.2, 1.5)
                .simulate(4, RoeMetz.cases(60, 60, 1), (i, j, k) -> k % 2 == i / 2, new Seed(2));
        ReaderStudy two = only(three, (i, j, k) -> i < 2);
        assertAlike(difference(two, DEFAULT.with(Estimator.USTAT)), difference(three, DEFAULT));
        MrmcResult result = analyze(three, DEFAULT.with(Covariance.DELONG));
        assertAlike(
                difference(two, DEFAULT.with(Covariance.DELONG)),
                result.differences().get(0).interval());
        double least = result.differences().stream()
                .mapToDouble(d -> d.interval().p())
                .min()
                .orElseThrow();
        assertEquals(Math.min(1, 3 * least), result.test().p());
        assertTrue(analyze(three, DEFAULT.with(Estimator.OR)).notes().get(0).contains("pooled"));
    }

    @Test
    void estimatorsThatDoNotSuitAreRefusedByCause() {
        ReaderStudy nested = only(crossed(1), (i, j, k) -> j % 2 == i);
        ReaderStudy alone = only(crossed(1), (i, j, k) -> j == 0);
        refused(nested, DEFAULT.with(Estimator.DBM), "every case");
        refused(nested, DEFAULT.with(Estimator.OR), "every reader under every method");
        refused(nested, DEFAULT.with(Estimator.USTAT).with(Generalize.CASES), "both readers and cases");
        refused(alone, DEFAULT.with(Estimator.USTAT), "two or more readers");
        refused(alone, DEFAULT.with(Generalize.READERS), "two or more readers");
        refused(crossed(1), DEFAULT.with(Estimator.DBM).with(Covariance.DELONG), "DeLong");
        assertEquals(Generalize.CASES, analyze(alone, DEFAULT).generalize());
    }

    static void refused(ReaderStudy study, MrmcOptions options, String cause) {
        String message = assertThrows(InputException.class, () -> analyze(study, options))
                .getMessage();
        assertTrue(message != null && message.contains(cause), message);
    }

    @Test
    void threadsChangeNothing() {
        ReaderStudy study = only(crossed(5), (i, j, k) -> (i + j + k) % 7 != 0);
        assertEquals(analyze(study, DEFAULT), Mrmc.analyze(study, Studies.AUC, DEFAULT, new Workers(3)));
    }
}
