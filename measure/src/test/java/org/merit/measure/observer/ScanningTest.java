package org.merit.measure.observer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.image.Grid;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class ScanningTest {
    /** Ten independent places and d = 2. The tolerances are three standard errors of 1500 images a class. */
    @Test
    void independentPlacesMatchTheClosedForm() {
        Grid grid = Grid.aligned(30, 3, 1, new Vec3(1, 1, 1), Vec3.ZERO);
        IntFunction<Vec3> place = m -> new Vec3(3 * m + 1, 1, 0);
        IntFunction<Volume> signal = m -> Images.blob(grid, place.apply(m), 0.5, 2);
        Observer observer = Images.inWhiteNoise(
                "observer=scanning background=mean region_mm=3 channel_count=1 channel_width_mm=1.2533 signal_diameter_mm=1",
                signal.apply(0),
                place.apply(0),
                10);
        Volume mask = Images.of(grid, p -> p.y() == 1 && p.x() % 3 == 1 ? 1 : 0);
        ContinuousSampler normal = Images.normal(4);
        int n = 1500;
        double[] absent = DoubleStream.generate(() -> observer.search(Images.white(grid, normal), mask, Images.CASE)
                        .get(0)
                        .score())
                .limit(n)
                .toArray();
        double correct = 0;
        double lroc = 0;
        double auc = 0;
        for (int i = 0; i < n; i++) {
            Mark mark = observer.search(
                            Images.plus(Images.white(grid, normal), 1, signal.apply(i % 10)), mask, Images.CASE)
                    .get(0);
            double wins =
                    (double) Arrays.stream(absent).filter(t -> t < mark.score()).count() / n;
            boolean hit = mark.positionMm().equals(place.apply(i % 10));
            correct += hit ? 1.0 / n : 0;
            lroc += hit ? wins / n : 0;
            auc += wins / n;
        }
        assertEquals(0.673645, correct, 0.037);
        assertEquals(0.557990, lroc, 0.036);
        assertEquals(0.767363, auc, 0.026);
    }

    @ParameterizedTest
    @ValueSource(strings = {"region_mm=12", "region_mm=9 slices=2d", "region_mm=10 slices=multi-slice slice_count=2"})
    void theFftGivesWhatReadingEachPlaceGives(String text) {
        Grid grid = Grid.centred(13, 11, 9, new Vec3(1, 1.5, 2), Vec3.ZERO);
        Observer observer = Images.inWhiteNoise(
                "observer=scanning background=mean channel_count=2 mark_distance_mm=4 " + text,
                Images.blob(grid, Vec3.ZERO, 1.5, 3),
                Vec3.ZERO,
                20);
        Volume image = Images.white(grid, Images.normal(9));
        Volume mask = Images.of(grid, p -> 1);
        List<Mark> marks = observer.search(image, mask, Images.CASE);
        for (Mark mark : marks) {
            assertEquals(Images.score(observer, image, mark.positionMm()), mark.score(), 1e-9);
            assertEquals(
                    1,
                    marks.stream()
                            .filter(m -> m.positionMm().minus(mark.positionMm()).length() < 4)
                            .count());
        }
        float[] all = Images.of(grid, p -> Images.score(observer, image, p)).values();
        assertEquals(
                IntStream.range(0, all.length).mapToDouble(v -> all[v]).max().orElseThrow(),
                marks.get(0).score(),
                1e-5);
        Vec3 favoured = grid.position(2, 3, 4);
        assertEquals(
                favoured,
                observer.search(image, mask, p -> p.equals(favoured) ? 0 : -1000, Images.CASE)
                        .get(0)
                        .positionMm());
    }

    @ParameterizedTest
    @CsvSource({"scanning, 1", "scanning, 2", "scanning-linear, 1", "scanning-linear, 2"})
    void twoTrainingPatientsAreEnoughBesideHotOrgans(String kind, int organ) {
        Observer observer = Chest.trained(Images.settings("observer=" + kind), organ, 0.3, 1);
        Chest with = Chest.scan(7, organ, 3, 12, 12, 0.3);
        List<Mark> marks = observer.search(with.image(), with.mask(), Images.CASE);
        for (Vec3 lesion : with.lesions()) {
            assertTrue(
                    marks.stream()
                            .limit(3)
                            .anyMatch(m -> m.positionMm().minus(lesion).length() < 4),
                    lesion + " in " + marks);
        }
        // Neither a clean image, where borders stand out most, nor a much noisier one outscores a lesion.
        for (double counts : new double[] {30, 0.3, 0.1}) {
            Chest without = Chest.scan(8, organ, 0, 0, 0, counts);
            assertTrue(observer.search(without.image(), without.mask(), Images.CASE)
                            .get(0)
                            .score()
                    < marks.get(2).score());
        }
        IntStream.range(0, 3)
                .parallel()
                .forEach(i -> assertEquals(marks, observer.search(with.image(), with.mask(), Images.CASE)));
    }

    /** Of the voxels of a 32 x 32 image, 23% are within two of its edge. */
    @ParameterizedTest
    @ValueSource(strings = {"local", "mean"})
    void noiseAtTheEdgeOfTheImageDoesNotWinTheSearch(String background) {
        Grid grid = Images.plane(32);
        Volume level = Images.of(grid, p -> 1000);
        ContinuousSampler normal = Images.normal(2);
        Supplier<Volume> noise = () -> Images.plus(level, 1, Images.white(grid, normal));
        ObserverSettings settings = Images.settings("observer=scanning signal_diameter_mm=7 background=" + background);
        Observer observer = Observer.fit(
                settings, Images.matched(settings, Images.blob(grid, Vec3.ZERO, 2, 4), Vec3.ZERO, 100, noise));
        long atEdge = IntStream.range(0, 200)
                .mapToObj(i ->
                        observer.search(noise.get(), level, Images.CASE).get(0).positionMm())
                .filter(p -> Math.max(Math.abs(p.x()), Math.abs(p.y())) > 14)
                .count();
        assertTrue(atEdge < 0.3 * 200, atEdge + " of 200");
    }

    /** Sizes lie 9% apart, and a small sphere's height goes as the cube of its fitted size. */
    @ParameterizedTest
    @CsvSource({"12", "17", "22"})
    void sizeUptakeAndPlaceAreEstimated(double diameterMm) {
        // The voxels add their own width to the blur of 6 mm.
        Observer observer =
                Chest.trained(Images.settings("observer=scanning-linear resolution_fwhm_mm=6.4"), Chest.LUNG, 3, 1);
        Chest chest = Chest.scan(2, Chest.LUNG, 1, diameterMm, 6, 30);
        Mark mark = observer.search(chest.image(), chest.mask(), Images.CASE).get(0);
        assertEquals(0, mark.positionMm().minus(chest.lesions().get(0)).length(), 1);
        assertEquals(diameterMm, mark.diameterMm(), 0.07 * diameterMm);
        assertEquals(6, mark.value(), 0.6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"local", "mean"})
    void aColdDiscIsMeasuredInHounsfieldUnits(String background) {
        Grid grid = Grid.centred(96, 80, 1, new Vec3(0.5, 0.5, 5), Vec3.ZERO);
        BiFunction<Vec3, Double, Volume> disc = (centre, d) -> Smoothing.convolve(
                Images.of(grid, p -> p.minus(centre).length() < d / 2 ? -20 : 0),
                axis -> Smoothing.gaussianKernel(axis < 2 ? 0.75 : 0, 0.5));
        ContinuousSampler normal = Images.normal(6);
        Volume level = Images.of(grid, p -> 90);
        Supplier<Volume> noise = () -> Images.plus(level, 5, Images.white(grid, normal));
        ObserverSettings settings = Images.settings("observer=scanning-linear background=" + background);
        Observer observer =
                Observer.fit(settings, Images.matched(settings, disc.apply(Vec3.ZERO, 10.0), Vec3.ZERO, 40, noise));
        Vec3 centre = new Vec3(6.25, -3.25, 0);
        Mark mark = observer.search(Images.plus(noise.get(), 1, disc.apply(centre, 7.0)), level, Images.CASE)
                .get(0);
        assertEquals(0, mark.positionMm().minus(centre).length(), 0.5);
        assertEquals(7, mark.diameterMm(), 0.7);
        assertEquals(-20, mark.amplitude(), 3);
        assertEquals(70, mark.value(), 3);
    }
}
