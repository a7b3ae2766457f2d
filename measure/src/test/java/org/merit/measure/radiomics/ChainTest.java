package org.merit.measure.radiomics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.merit.measure.radiomics.Lesions.feature;
import static org.merit.measure.radiomics.RadiomicsSettings.builder;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.merit.core.Workers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Mask;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.radiomics.feature.Family;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.radiomics.filter.ImageFilter;
import org.merit.measure.radiomics.intensity.Binning;
import org.merit.measure.radiomics.prepare.Interpolator;
import org.merit.measure.radiomics.prepare.Regridding;
import org.merit.measure.radiomics.prepare.Resampled;
import org.merit.measure.radiomics.prepare.Resegmentation;
import org.merit.measure.shape.Voxels;

/** Laws that the processing chain must obey on any image. */
class ChainTest {
    private static final Grid GRID = Lesions.grid(17, 14, 11);

    /** Gives each voxel the value two voxels up every axis, and notes the size of each block. */
    private record Shift(int reach, List<Integer> sizes) implements ImageFilter {
        @Override
        public Volume apply(Volume image, Workers workers) {
            Grid grid = image.grid();
            sizes.add(grid.voxels());
            Volume moved = Cropping.to(image, grid.block(2, 2, 2, grid.nx(), grid.ny(), grid.nz()));
            return new Volume(grid, Unit.UNKNOWN, moved.values());
        }

        @Override
        public int reachVoxels(Grid grid, int axis) {
            return reach;
        }
    }

    private static Regridding cubes(double mm, Interpolator interpolator) {
        return new Regridding(List.of(mm, mm, mm), interpolator, Interpolator.LINEAR, 0.5, false);
    }

    private static void assertSame(List<Feature> found, List<Feature> expected, String except) {
        assertThat(found).hasSameSizeAs(expected);
        for (int n = 0; n < found.size(); n++) {
            double value = expected.get(n).value();
            if (!found.get(n).tag().matches(except)) {
                assertThat(found.get(n).value())
                        .as(found.get(n).tag())
                        .isCloseTo(value, within(1e-9 + 1e-6 * Math.abs(value)));
            }
        }
    }

    private static Volume resampled(Volume image, Regridding how) {
        Resampled resampled = new Resampled(image, how);
        return resampled.values(resampled.whole(), Workers.ONE);
    }

    @Test
    void theOrderAndDirectionOfAxesDoNotMatter() {
        SplittableRandom random = new SplittableRandom(5);
        for (int trial = 0; trial < 8; trial++) {
            Volume image = Lesions.noise(GRID, trial);
            Mask mask = Lesions.ball(GRID, random.nextDouble(16), random.nextDouble(13), 5.3, 11);
            int first = random.nextInt(3);
            int second = (first + 1 + random.nextInt(2)) % 3;
            int[] order = {first, second, 3 - first - second};
            Vec3 origin = GRID.origin();
            Vec3[] steps = new Vec3[3];
            for (int axis = 0; axis < 3; axis++) {
                boolean flipped = random.nextBoolean();
                steps[axis] = GRID.step(order[axis]).times(flipped ? -1 : 1);
                origin = flipped ? origin.minus(steps[axis].times(GRID.size(order[axis]) - 1)) : origin;
            }
            Grid turned = new Grid(
                    GRID.size(first), GRID.size(second), GRID.size(order[2]), origin, steps[0], steps[1], steps[2]);
            Mask turnedMask = new Mask("turned", Orientation.reorder(mask.on(GRID), turned));
            RadiomicsSettings settings = builder()
                    .regridding(trial % 2 == 0 ? Regridding.NONE : cubes(2.2, Interpolator.CUBIC))
                    .resegmentation(Resegmentation.range(1.5, 20).withOutliersBeyond(1.6))
                    .build();
            // The oriented box and the enclosing ellipsoid come from searches, which start elsewhere.
            assertSame(
                    Radiomics.features(Orientation.reorder(image, turned), turnedMask, settings, Workers.ONE),
                    Radiomics.features(image, mask, settings, Workers.ONE),
                    "morph_.*_(ombb|mvee)");
        }
    }

    @Test
    void movingAndTiltingTheGridDoesNotMatter() {
        Vec3 i = new Vec3(2, 1, 2).times(1 / 3.0);
        Vec3 j = new Vec3(-2, 2, 1).times(1 / 3.0);
        Grid tilted = new Grid(
                17,
                14,
                11,
                new Vec3(312.3, -95.1, 1407),
                i.times(2),
                j.times(2.5),
                i.cross(j).times(3.25));
        Volume image = Lesions.noise(GRID, 3);
        Mask mask = Lesions.ball(GRID, 7.3, 6.1, 4.6, 12);
        Mask tiltedMask =
                new Mask("tilted", new Volume(tilted, Unit.LABEL, mask.on(GRID).values()));
        RadiomicsSettings settings =
                builder().regridding(cubes(1.9, Interpolator.LINEAR)).build();
        assertSame(
                Radiomics.features(new Volume(tilted, Unit.SUV, image.values()), tiltedMask, settings, new Workers(3)),
                Radiomics.features(image, mask, settings, Workers.ONE),
                "");
    }

    @Test
    void nearestAndLinearMatchPointwiseInterpolationOnACentredGrid() {
        Volume image = Lesions.noise(GRID, 4);
        Volume linear = resampled(image, cubes(1.7, Interpolator.LINEAR));
        Grid expected = Grid.centred(20, 21, 22, new Vec3(1.7, 1.7, 1.7), GRID.centre());
        assertThat(linear.grid().matches(expected)).isTrue();
        assertThat(linear.values())
                .containsExactly(
                        Interpolation.linear(image, expected, 0, Workers.ONE).values(), within(1e-5f));
        assertThat(resampled(image, cubes(1.7, Interpolator.NEAREST)).values())
                .isEqualTo(Interpolation.nearest(image, expected, Workers.ONE).values());
    }

    @Test
    void theSplineReproducesACubicAwayFromTheEdge() {
        Grid grid = Lesions.grid(60, 1, 1);
        ToDoubleFunction<Vec3> cubic = at -> Math.pow((at.x() - 45) / 10, 3) - at.x() / 7;
        Volume image = Volume.zeros(grid, Unit.UNKNOWN);
        for (int n = 0; n < 60; n++) {
            image.values()[n] = (float) cubic.applyAsDouble(Voxels.position(grid, n));
        }
        Volume fine = resampled(image, cubes(0.7, Interpolator.CUBIC));
        for (int n = 60; n < 110; n++) {
            assertThat((double) fine.get(n, 2, 1))
                    .isCloseTo(cubic.applyAsDouble(fine.grid().position(n, 2, 1)), within(1e-5));
        }
    }

    @Test
    void blocksGiveWhatTheWholeImageGives() {
        Grid grid = Lesions.grid(70, 45, 30);
        Volume image = Lesions.noise(grid, 6);
        List<Mask> masks = List.of(
                Lesions.ball(grid, 30, 20, 15, 8), Lesions.ball(grid, 68, 1, 28, 9), Lesions.ball(grid, 32, 21, 15, 7));
        Shift near = new Shift(2, new ArrayList<>());
        Shift whole = new Shift(Integer.MAX_VALUE, new ArrayList<>());
        RadiomicsSettings settings = builder()
                .regridding(cubes(2.4, Interpolator.CUBIC))
                .filter("f", near)
                .build();
        RadiomicsSettings slow =
                builder().regridding(settings.regridding()).filter("f", whole).build();
        List<Extraction> together = Radiomics.extract(image, masks, settings, new Workers(2));
        List<Extraction> fromWhole = Radiomics.extract(image, masks, slow, Workers.ONE);
        assertThat(whole.sizes()).containsExactly(59 * 47 * 41);
        assertThat(near.sizes()).hasSize(2).allMatch(size -> size < 20 * 20 * 20);
        for (int n = 0; n < masks.size(); n++) {
            assertSame(together.get(n).features(), fromWhole.get(n).features(), "");
            assertSame(
                    Radiomics.features(image, masks.get(n), settings, Workers.ONE),
                    fromWhole.get(n).features(),
                    "");
        }
    }

    @Test
    void aResponseUsesTheImagesMaskAndABinNumberAndHasNoShape() {
        Volume image = Lesions.noise(GRID, 7);
        image.values()[GRID.index(4, 4, 4)] = 100;
        RadiomicsSettings settings = builder()
                .binning(new Binning.Width(0.25))
                .resegmentation(Resegmentation.range(0, 50))
                .filter("up2", new Shift(2, new ArrayList<>()))
                .build();
        List<Feature> features =
                Radiomics.features(image, Lesions.filled(GRID.block(2, 2, 2, 3, 3, 3)), settings, Workers.ONE);
        assertThat(features.stream().map(Feature::tag).toList())
                .isEqualTo(Radiomics.tags(settings))
                .hasSize(174 + 145);
        assertThat(feature(features, "stat_max").value()).isLessThan(9);
        assertThat(feature(features, "up2_stat_max").value()).isEqualTo(100);
        assertThat(feature(features, "up2_ih_max").value()).isEqualTo(32);
        double sum = Cropping.to(image, GRID.block(4, 4, 4, 3, 3, 3)).sum() - image.get(6, 6, 6);
        assertThat(feature(features, "up2_stat_mean").value()).isCloseTo(sum / 26, within(1e-12));
    }

    @Test
    void aSmallLesionNeedsNoWholeResampledGrid() {
        // At 0.5 mm this image would have 6.4e9 voxels.
        Grid grid = Grid.aligned(40, 40, 4, new Vec3(50, 50, 50), Vec3.ZERO);
        RadiomicsSettings settings = builder()
                .families(List.of(Family.STAT))
                .regridding(
                        new Regridding(List.of(0.5, 0.5, 0.5), Interpolator.NEAREST, Interpolator.NEAREST, 0.5, false))
                .build();
        Volume image = Lesions.noise(grid, 8);
        List<Feature> features =
                Radiomics.features(image, Lesions.filled(grid.block(0, 0, 0, 1, 1, 1)), settings, Workers.ONE);
        assertThat(feature(features, "stat_energy").value())
                .isCloseTo(1e6 * Math.pow(image.get(0, 0, 0), 2), within(1e-3));
    }
}
