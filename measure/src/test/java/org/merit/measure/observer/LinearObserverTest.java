package org.merit.measure.observer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** The laws of linear observers in white noise. A template's SNR is worked out exactly from its weights. */
class LinearObserverTest {
    private static final Grid PLANE = Images.plane(17);
    private static final Volume SIGNAL = Images.blob(PLANE, Vec3.ZERO, 1.5, 2);
    private static final Grid STACK = Grid.centred(9, 7, 11, new Vec3(1.5, 2, 1), new Vec3(10, -20, 30));
    private static final String MATCHED = "channel_width_mm=" + 1.5 * Math.sqrt(2 * Math.PI) + " region_mm=17";

    @Test
    void npwIsTheBestInWhiteNoise() {
        Observer npw = Images.inWhiteNoise("observer=npw", SIGNAL, Vec3.ZERO, 1);
        assertEquals(2, Images.whiteSnr(npw, SIGNAL, Vec3.ZERO), 1e-6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"channels=laguerre-gauss", "channels=sparse-dog", "channels=square", "observer=npwe"})
    void noOtherExceedsIt(String text) {
        double snr = Images.whiteSnr(Images.inWhiteNoise(text, SIGNAL, Vec3.ZERO, 60), SIGNAL, Vec3.ZERO);
        assertTrue(snr > 1 && snr < 2, "SNR " + snr);
    }

    @Test
    void channelZeroReachesItBetweenVoxelCentresOfAnUnevenGrid() {
        Vec3 place = STACK.centre().plus(new Vec3(0.6, -0.7, 0.3));
        Volume signal = Images.blob(STACK, place, 1.5, 2);
        Observer cho = Images.inWhiteNoise(MATCHED + " channel_count=1", signal, place, 3);
        assertEquals(2, Images.whiteSnr(cho, signal, place), 1e-4);
    }

    @ParameterizedTest
    @CsvSource({"2d, 0", "multi-slice, 1", "multi-slice-two-stage, 1", "3d, 5"})
    void eachFormCollectsTheSlicesThatItSees(String slices, int reach) {
        Volume signal = Images.blob(STACK, STACK.centre(), 1.5, 2);
        IntToDoubleFunction energy = n -> IntStream.rangeClosed(-n, n)
                .mapToDouble(z -> Math.exp(-z * z / 2.25))
                .sum();
        double best = 2 * Math.sqrt(energy.applyAsDouble(reach) / energy.applyAsDouble(5));
        Observer cho = Images.inWhiteNoise(MATCHED + " channel_count=2 slices=" + slices, signal, STACK.centre(), 300);
        // Estimating a covariance of p outputs from 300 images costs about p/600 of the SNR.
        assertEquals(0.985, Images.whiteSnr(cho, signal, STACK.centre()) / best, 0.0151);
    }

    @Test
    void twoStagesAreOneWhenSlicesAreIndependentAndWorseOtherwise() {
        double[] delta = {1, 2, -1, 0.5};
        Covariance apart = new Covariance(new double[][] {{2, 1, 0, 0}, {1, 3, 0, 0}, {0, 0, 1, 0.5}, {0, 0, 0.5, 4}});
        assertArrayEquals(apart.solve(delta), apart.solveInTwoStages(delta, 2), 1e-12);
        Covariance tied =
                new Covariance(new double[][] {{2, 1, 0.7, 0}, {1, 3, 0, 1}, {0.7, 0, 1, 0.5}, {0, 1, 0.5, 4}});
        double[] w = tied.solveInTwoStages(delta, 2);
        assertEquals(Algebra.dot(w, delta), tied.variance(w), 1e-12);
        assertTrue(Algebra.dot(w, delta) < Algebra.dot(tied.solve(delta), delta) - 0.01);
    }

    @Test
    void anInvertibleFilterChangesNpwButNotHotelling() {
        ContinuousSampler normal = Images.normal(2);
        Function<Double, List<double[]>> draw =
                mean -> Stream.generate(() -> DoubleStream.generate(() -> mean + normal.sample())
                                .limit(3)
                                .toArray())
                        .limit(30)
                        .toList();
        double[][] filter = {{1, 0.9, 0}, {0, 1e-6, 2e-6}, {-300, 0, 100}};
        UnaryOperator<List<double[]>> filtered =
                rows -> rows.stream().map(row -> Algebra.times(filter, row)).toList();
        Classes plain = new Classes(draw.apply(0.0), draw.apply(1.0));
        Classes mixed = new Classes(filtered.apply(plain.absent()), filtered.apply(plain.present()));
        assertEquals(
                Detectability.of(plain.absent(), plain.present()).pluginSnr2(),
                Detectability.of(mixed.absent(), mixed.present()).pluginSnr2(),
                1e-9);
        ToDoubleFunction<Classes> npw =
                c -> Math.pow(Algebra.dot(c.delta(), c.delta()), 2) / c.pooled().variance(c.delta());
        assertTrue(npw.applyAsDouble(mixed) < 0.8 * npw.applyAsDouble(plain));
    }

    /** With orthonormal channels, either kind of internal noise at ε = 3 halves the SNR. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "channel_noise=3",
                "decision_noise=3",
                "channel_noise=1 decision_noise=1",
                "observer=npw decision_noise=3"
            })
    void internalNoiseIsSeededByCase(String text) {
        Observer observer = Images.inWhiteNoise(MATCHED + " " + text, SIGNAL, Vec3.ZERO, 1000);
        double[] w = Images.weights(observer, PLANE, Vec3.ZERO);
        double[] scores = IntStream.range(0, 3000)
                .mapToDouble(k -> observer.read(SIGNAL, Vec3.ZERO, new Seed(k)).score())
                .toArray();
        double mean = Arrays.stream(scores).average().orElseThrow();
        double internal = Arrays.stream(scores)
                .map(t -> (t - mean) * (t - mean))
                .average()
                .orElseThrow();
        double total = Math.sqrt(Algebra.dot(w, w) / (Algebra.dot(w, w) + internal));
        // A variance from 1000 images has an error of 4.5%, which is 1.7% of this SNR.
        assertEquals(1, Images.whiteSnr(observer, SIGNAL, Vec3.ZERO) * total, 0.06);
        assertEquals(scores[7], observer.read(SIGNAL, Vec3.ZERO, new Seed(7)).score());
    }

    @ParameterizedTest
    @ValueSource(strings = {"laguerre-gauss", "gabor", "dense-dog", "sparse-dog", "square"})
    void everyFamilyFindsAColdInsertInHounsfieldUnits(String family) {
        Grid grid = Grid.centred(64, 64, 1, new Vec3(0.5, 0.5, 5), Vec3.ZERO);
        Volume insert = Images.of(grid, p -> p.length() < 2.5 ? -10 : 0);
        Volume level = Images.of(grid, p -> 1000);
        ContinuousSampler normal = Images.normal(3);
        ObserverSettings settings = Images.settings("channels=" + family);
        Supplier<Volume> noise = () -> Images.plus(level, 10, Images.white(grid, normal));
        Observer observer = Observer.fit(settings, Images.matched(settings, insert, Vec3.ZERO, 50, noise));
        for (int i = 0; i < 5; i++) {
            assertTrue(Images.score(observer, Images.plus(noise.get(), 1, insert), Vec3.ZERO)
                    > Images.score(observer, noise.get(), Vec3.ZERO));
        }
        assertEquals(family.equals("gabor"), !observer.fit().warnings().isEmpty());
    }
}
