package org.merit.pet.kinetics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class FitsTest {
    private static final Frames FRAMES = CurvesTest.FRAMES;
    private static final Blood BLOOD = new Blood(Feng.FDG, Feng.FDG.scaled(0.85));

    private static CurveFitter fitter(Model model) {
        return new CurveFitter(model, BLOOD, FRAMES, FitSettings.DEFAULT);
    }

    private static Rates draw(Model model, UniformRandomProvider random) {
        return new Rates(
                random.nextDouble(0.03, 1),
                random.nextDouble(0.03, 1),
                model == Model.ONE_TISSUE ? 0 : random.nextDouble(0.005, 0.3),
                model == Model.REVERSIBLE ? random.nextDouble(0.003, 0.15) : 0,
                random.nextDouble(0.01, 0.3));
    }

    /** Gaussian noise whose variance goes with the concentration over the duration, as that of counts does. */
    private static double[] noisy(double[] curve, double level, UniformRandomProvider random) {
        double peak = Arrays.stream(curve).max().orElseThrow();
        double[] noisy = new double[curve.length];
        Arrays.setAll(
                noisy,
                n -> curve[n]
                        + level
                                * Math.sqrt(peak
                                        * Math.max(curve[n], peak / 10)
                                        / FRAMES.get(n).durationMin())
                                * Math.sqrt(-2 * Math.log(1 - random.nextDouble()))
                                * Math.cos(2 * Math.PI * random.nextDouble()));
        return noisy;
    }

    @ParameterizedTest
    @EnumSource(names = {"ONE_TISSUE", "IRREVERSIBLE", "REVERSIBLE"})
    void noiseFreeCurvesGiveTheirRates(Model model) {
        CurveFitter fitter = fitter(model);
        UniformRandomProvider random = new Seed(1).random();
        for (int n = 0; n < 150; n++) {
            Rates truth = draw(model, random);
            Fit fit = fitter.fit(truth.means(BLOOD, FRAMES));
            for (Parameter parameter : model.parameters()) {
                assertThat(fit.value(parameter))
                        .as(parameter + " of " + truth)
                        .isCloseTo(truth.value(parameter), withinPercentage(0.001));
            }
        }
    }

    @Test
    void standardErrorsMatchTheScatterOfRepeats() {
        CurveFitter fitter = fitter(Model.IRREVERSIBLE);
        Rates truth = new Rates(0.1, 0.15, 0.06, 0, 0.05);
        double[] curve = truth.means(BLOOD, FRAMES);
        UniformRandomProvider random = new Seed(2).random();
        List<Fit> fits = Stream.generate(() -> fitter.fit(noisy(curve, 0.01, random)))
                .limit(400)
                .toList();
        for (Parameter parameter : Model.IRREVERSIBLE.parameters()) {
            double errors = fits.stream()
                    .mapToDouble(fit -> Math.pow(fit.value(parameter) - truth.value(parameter), 2))
                    .sum();
            double claimed = fits.stream()
                    .mapToDouble(fit -> Math.pow(fit.se(parameter), 2))
                    .sum();
            // The SD of 400 repeats is itself uncertain by 3.5%.
            assertThat(Math.sqrt(claimed / errors)).as(parameter.text()).isBetween(0.88, 1.12);
        }
    }

    @Test
    void aNeedlessCompartmentIsFlaggedAndLosesOnAic() {
        double[] curve = new Rates(0.3, 0.1, 0, 0, 0.04).means(BLOOD, FRAMES);
        Fit simple = fitter(Model.ONE_TISSUE).fit(curve);
        Fit rich = fitter(Model.REVERSIBLE).fit(curve);
        assertThat(simple.flags()).isEmpty();
        assertThat(rich.estimate(Parameter.K3).doubt()).isNotEqualTo(Fit.Doubt.NONE);
        assertThat(simple.aic()).isLessThan(rich.aic());
    }

    @ParameterizedTest
    @EnumSource(Model.class)
    void emptyAndNegativeCurvesAreFlagged(Model model) {
        CurveFitter fitter = fitter(model);
        assertThat(fitter.fit(FRAMES.each(frame -> Double.NaN)).value(model.main()))
                .isNaN();
        if (model != Model.PATLAK) {
            assertThat(fitter.fit(FRAMES.each(frame -> 0)).flags()).isNotEmpty();
            assertThat(fitter.fit(FRAMES.each(frame -> -1)).flags()).isNotEmpty();
        }
    }

    @Test
    void loganBridgesGaps() {
        Frames gappy = new Frames(
                IntStream.range(0, 25)
                        .filter(n -> n < 16 || n % 2 == 0)
                        .mapToObj(FRAMES::get)
                        .toList(),
                0);
        double[] curve = new Rates(0.3, 0.1, 0, 0, 0).means(BLOOD, gappy);
        assertThat(new CurveFitter(Model.LOGAN, BLOOD, gappy, FitSettings.DEFAULT)
                        .fit(curve)
                        .value(Parameter.VT))
                .isCloseTo(3, withinPercentage(0.5));
    }

    @ParameterizedTest
    @EnumSource(Model.class)
    void mapsAgreeWithCurvesOnAnyNumberOfThreads(Model model) {
        Grid grid = Grid.aligned(40, 30, 15, new Vec3(2, 3, 4), Vec3.ZERO);
        List<Volume> series = Stream.generate(() -> Volume.zeros(grid, Unit.BQ_PER_ML))
                .limit(25)
                .toList();
        UniformRandomProvider random = new Seed(3).random();
        for (int at = 0; at < grid.voxels(); at += 360) {
            double[] curve = draw(model, random).means(BLOOD, FRAMES);
            for (int n = 0; n < curve.length; n++) {
                series.get(n).values()[at] = (float) curve[n];
            }
        }
        CurveFitter fitter = fitter(model);
        Maps maps = Maps.fit(fitter, series, null, Workers.ONE, Progress.NONE);
        assertThat(maps.voxels()).isEqualTo(50);
        assertThat(Maps.fit(fitter, series, null, new Workers(3), Progress.NONE)
                        .of(model.main())
                        .values())
                .isEqualTo(maps.of(model.main()).values());
        for (int at = 0; at < grid.voxels(); at += 360) {
            int voxel = at;
            Fit fit = fitter.fit(
                    series.stream().mapToDouble(frame -> frame.values()[voxel]).toArray());
            for (Parameter parameter : model.parameters()) {
                assertThat((double) maps.of(parameter).values()[at])
                        .isCloseTo(fit.value(parameter), withinPercentage(0.1));
            }
        }
    }
}
