package org.merit.stats.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

class FitTest {
    private final Random random = new Random(11);

    @Test
    void binormalParametersAreRecoveredFromContinuousRatings() {
        Reading reading =
                reading(4000, 1, k -> k % 2 == 0 ? random.nextGaussian() : (1.2 + random.nextGaussian()) / 0.6);
        // Here and below, the tolerance is about three standard errors.
        assertParameters(CurveModel.BINORMAL.fit(reading), 0.08, 1.2, 0.6);
    }

    @Test
    void properParametersAreRecoveredFromLikelihoodRatios() {
        double a = 1;
        double b = 0.5;
        Reading reading = reading(4000, 1, k -> {
            double x = k % 2 == 0 ? random.nextGaussian() : (a + random.nextGaussian()) / b;
            return x * x - Math.pow(b * x - a, 2);
        });
        assertParameters(CurveModel.PROPROC.fit(reading), 0.15, a * Math.sqrt(2 / (1 + b * b)), (b - 1) / (b + 1));
    }

    @Test
    void contaminationIsRecovered() {
        Reading reading =
                reading(4000, 1, k -> random.nextGaussian() + (k % 2 == 1 && random.nextDouble() < 0.7 ? 2.2 : 0));
        assertParameters(CurveModel.CBM.fit(reading), 0.2, 2.2, 0.7);
    }

    @Test
    void searchIsRecoveredFromCasesWithOneOrThreeLesions() {
        List<Case.Lesion> three =
                Stream.of("a", "b", "c").map(id -> new Case.Lesion(id, 1.0 / 3)).toList();
        Cases cases = new Cases(IntStream.range(0, 20_000)
                .mapToObj(k -> k % 4 == 3 ? new Case("" + k, "" + k, three) : Case.of("" + k, "" + k, k % 4 == 1))
                .toList());
        double[] highest = cases.all().stream()
                .mapToDouble(one -> {
                    double best = -9;
                    for (double wait = -Math.log(random.nextDouble());
                            wait < 0.8;
                            wait -= Math.log(random.nextDouble())) {
                        best = Math.max(best, random.nextGaussian());
                    }
                    for (int lesion = 0; lesion < one.lesions().size(); lesion++) {
                        best = random.nextDouble() < 0.6 ? Math.max(best, 2 + random.nextGaussian()) : best;
                    }
                    return Math.rint(4 * best);
                })
                .toArray();
        assertParameters(CurveModel.RSM.fit(Reading.rated(cases, highest)), 0.15, 2, 0.8, 0.6);
    }

    @ParameterizedTest
    @EnumSource(CurveModel.class)
    void leavingOutIsRefittingWithoutThePatient(CurveModel model) {
        for (double step : new double[] {1, 1e-6}) {
            Reading reading = reading(
                    90,
                    3,
                    k -> k == 7
                            ? Double.NaN
                            : Math.rint((k % 2 * (1 + random.nextDouble()) + random.nextGaussian()) / step));
            double[] leftOut = model.area().leftOut(reading);
            for (int patient = 0; patient < leftOut.length; patient += 2) {
                assertEquals(model.area().value(without(reading, patient)), leftOut[patient], 1e-5);
            }
            RocFit fit = model.fit(reading);
            assertEquals(fit.area(), fit.curve().area(), 1e-4);
        }
    }

    @Test
    void poolingManyCategoriesKeepsTheJackknifeVariance() {
        Reading reading = reading(700, 1, k -> k % 2 + random.nextGaussian());
        FittedArea area = CurveModel.BINORMAL.area();
        double value = area.value(reading);
        double[] leftOut = area.leftOut(reading);
        double pooled = 0;
        double exact = 0;
        for (int patient = 0; patient < leftOut.length; patient += 15) {
            pooled += Math.pow(leftOut[patient] - value, 2);
            exact += Math.pow(area.value(without(reading, patient)) - value, 2);
        }
        assertEquals(1, pooled / exact, 0.02);
    }

    @ParameterizedTest
    @EnumSource(CurveModel.class)
    void fitsWithoutAnInnerPointAreFlagged(CurveModel model) {
        assertDegenerate(model, 1, 1, 3, 2, 2);
        assertDegenerate(model, 0.5, 2, 2, 2, 2);
        assertDegenerate(model, 0.75, 1, 5, 1, 1);
        assertDegenerate(model, Double.NaN, 1, Double.NaN, 2, Double.NaN);
        RocFit binary = model.fit(reading(40, 1, k -> k % 2 == 1 ^ k < 8 ? 1 : 0));
        assertFalse(binary.degenerate());
        assertThat(binary.note()).contains("only one operating point");
    }

    @Test
    void onlyTheBinormalCurveGoesBelowChance() {
        Reading reversed = reading(200, 1, k -> Math.rint(random.nextGaussian() - 2 * (k % 2)));
        assertThat(CurveModel.BINORMAL.fit(reversed).area()).isLessThan(0.2);
        Stream.of(CurveModel.PROPROC, CurveModel.CBM, CurveModel.RSM)
                .forEach(model -> assertEquals(0.5, model.fit(reversed).area(), 1e-3));
    }

    @Test
    void aRatingOnACutPointGoesUp() {
        double[] ratings = {0, 19.9, 20, 59, 80, 100, Double.NaN};
        ReaderStudy study = new ReaderStudy(
                Paradigm.ROC, List.of("m"), List.of("r"), cases(7, 1), List.of(reading(7, 1, k -> ratings[k])));
        Reading binned = Rebinning.equalWidth(5).apply(study).reading(0, 0);
        assertArrayEquals(
                new double[] {1, 1, 2, 3, 5, 5},
                IntStream.range(0, 6).mapToDouble(binned::rating).toArray());
        assertFalse(binned.read(6));
        assertEquals(
                2, Rebinning.at(List.of(-0.0, 50.0)).apply(study).reading(0, 0).rating(0));
        assertThatThrownBy(() -> Rebinning.at(List.of(50.0, 20.0))).hasMessageContaining("rising");
        assertThatThrownBy(() -> Rebinning.at(List.of(200.0)).apply(study)).hasMessageContaining("same bin");
        ReaderStudy wider = new ReaderStudy(
                Paradigm.ROC, List.of("m"), List.of("r"), cases(7, 1), List.of(reading(7, 1, k -> 30 * k)));
        assertThatThrownBy(() -> Rebinning.equalWidth(5).apply(wider)).hasMessageContaining("0 to 100");
    }

    private static void assertDegenerate(CurveModel model, double area, double... ratings) {
        RocFit fit = model.fit(reading(ratings.length, 1, k -> ratings[k]));
        assertTrue(fit.degenerate());
        assertEquals(area, fit.area());
    }

    private static void assertParameters(RocFit fit, double tolerance, double... expected) {
        assertArrayEquals(
                expected,
                fit.parameters().stream().mapToDouble(Parameter::value).toArray(),
                tolerance);
    }

    private static Reading without(Reading reading, int patient) {
        Cases cases = reading.cases();
        return Reading.rated(
                cases,
                IntStream.range(0, cases.size())
                        .mapToDouble(
                                k -> cases.patient(k) == patient || !reading.read(k) ? Double.NaN : reading.rating(k))
                        .toArray());
    }

    private static Reading reading(int size, int perPatient, IntToDoubleFunction rating) {
        return Reading.rated(
                cases(size, perPatient),
                IntStream.range(0, size).mapToDouble(rating).toArray());
    }

    /** The odd cases are diseased. */
    private static Cases cases(int size, int perPatient) {
        return new Cases(IntStream.range(0, size)
                .mapToObj(k -> Case.of("" + k, "" + k / perPatient, k % 2 == 1))
                .toList());
    }
}
