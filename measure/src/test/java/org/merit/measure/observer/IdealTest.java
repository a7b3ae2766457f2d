package org.merit.measure.observer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.stats.figure.Utility;

class IdealTest {
    private static final GaussianTask TASK = new GaussianTask(1, 2, 1);

    @Test
    void closedForms() {
        GaussianTask task = new GaussianTask(3, 1, 2);
        assertEquals(0.841345, task.auc(), 1e-6);
        assertEquals(0.841345 * (1 - 0.8 / 2), task.erocArea(e -> 1 - e * e / 2), 1e-6);
        assertEquals(0.292405, task.detectionBits(0.5), 1e-6);
        assertEquals(0.372887, task.jointBits(0.5), 1e-6);
        assertEquals(0.921350, new GaussianTask(-2, 0, 1).auc(), 1e-6);
        // A plain signal removes all the doubt, H(0.2), and none leaves it.
        assertEquals(0.721928, new GaussianTask(100, 0, 1).detectionBits(0.2), 1e-6);
        assertEquals(0, new GaussianTask(0, 0, 1).detectionBits(0.2), 1e-9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gaussian(0.5)", "within(0.5)", "relative-within(0.2)", "quadratic(0.5)", "absolute(2)"})
    void theGridAgreesWithTheGaussianForm(String name) {
        Utility utility = Utility.parse(name);
        double[] grid =
                IntStream.range(0, 1400).mapToDouble(i -> -3 + (i + 0.5) / 130).toArray();
        double[] prior =
                Arrays.stream(grid).map(a -> Math.exp(-(a - 1) * (a - 1) / 8)).toArray();
        Decision exact = TASK.decide(2.5, utility::of);
        Decision summed = new IdealObserver(grid, prior).decide(a -> a * (2.5 - a / 2), utility::of);
        // The grid stops 2 SDs below the prior's mean, and so leaves out 2.3% of it.
        assertEquals(exact.logRatio(), summed.logRatio() + Math.log(0.9769), 1e-3);
        assertEquals(exact.estimate(), summed.estimate(), 0.05);
        assertEquals(exact.expectedUtility(), summed.expectedUtility(), 0.005);
        assertEquals(!name.startsWith("relative"), Math.abs(exact.estimate() - 2.2) < 1e-9);
        double t = Math.exp(exact.logRatio()) * exact.expectedUtility();
        assertEquals(Math.signum(t) * Math.log1p(Math.abs(t)), exact.score(), 1e-12);
    }

    @Test
    void utilitiesPickTheMeanTheMedianAndTheMode() {
        IdealObserver observer = new IdealObserver(new double[] {0, 1, 2, 3, 10}, new double[] {4, 3, 1, 0, 2});
        assertEquals(1, observer.decide(a -> 0, (e, a) -> -Math.abs(e - a)).estimate());
        assertEquals(0, observer.decide(a -> 0, (e, a) -> e == a ? 1 : 0).estimate());
        assertEquals(
                3,
                observer.decide(a -> a == 10 ? 0.1 : 0, (e, a) -> -(e - a) * (e - a))
                        .estimate());
        assertEquals(5000, observer.decide(a -> 5000, (e, a) -> 1).score(), 1e-9);
    }

    @Test
    void likelihoodsOfKnownImages() {
        Grid grid = Grid.aligned(2, 1, 1, new Vec3(1, 1, 1), Vec3.ZERO);
        Volume counts = new Volume(grid, Unit.UNKNOWN, new float[] {5, 0});
        Volume background = new Volume(grid, Unit.UNKNOWN, new float[] {2, 1});
        Volume signal = new Volume(grid, Unit.UNKNOWN, new float[] {1, 0.5f});
        // Means (4, 2) against (2, 1).
        assertEquals(
                Math.log(32) - 3,
                IdealObserver.poisson(counts, background, signal).applyAsDouble(2),
                1e-12);
        assertEquals(
                (9 + 1 - 1 - 4) / 18.0,
                IdealObserver.whiteGaussian(counts, background, signal, 3).applyAsDouble(2),
                1e-12);
    }

    /** Scoring by x alone would give an AUC of 0.66. The tolerances are three standard errors. */
    @Test
    void trainedOnImagesItReachesTheClosedForms() {
        Grid grid = Images.plane(7);
        Volume h = Images.blob(grid, Vec3.ZERO, 1, 1);
        ContinuousSampler normal = Images.normal(8);
        DoubleFunction<Volume> image = a -> Images.plus(Images.white(grid, normal), a, h);
        ObserverSettings settings = Images.settings("observer=ideal channel_count=2 channel_width_mm=2.5066");
        int n = 2000;
        List<Training> parts = new ArrayList<>();
        for (int i = 0; i < 2 * n; i++) {
            double a = i < n ? 0 : 1 + 2 * normal.sample();
            parts.add(Training.of(settings, image.apply(a), List.of(new Example(Vec3.ZERO, i >= n, a))));
        }
        Observer observer = Observer.fit(settings, Training.merge(parts));
        double[] absent = DoubleStream.generate(() -> Images.score(observer, image.apply(0), Vec3.ZERO))
                .limit(n)
                .toArray();
        double[] present = new double[n];
        double auc = 0;
        double area = 0;
        for (int i = 0; i < n; i++) {
            double a = 1 + 2 * normal.sample();
            Mark mark = observer.read(image.apply(a), Vec3.ZERO, Images.CASE);
            present[i] = mark.score();
            double wins =
                    (double) Arrays.stream(absent).filter(t -> t < mark.score()).count() / n;
            auc += wins / n;
            area += Math.abs(mark.value() - a) <= 0.5 ? wins / n : 0;
        }
        assertEquals(0.760257, auc, 0.023);
        assertEquals(0.322235, area, 0.029);
        assertEquals(0.210115, Information.detectionBits(absent, present, 0.5), 0.015);
        Mark joint = observer.forUtility(Utility.parse("within(0.5)")::of).read(h, Vec3.ZERO, Images.CASE);
        assertEquals(Math.log1p(Math.exp(TASK.logRatio(1)) * 0.423850), joint.score(), 0.02);
    }
}
