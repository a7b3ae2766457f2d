package org.merit.trial.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.Site;
import org.merit.measure.Uptake;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Tissue;
import org.merit.trial.run.Truth.KnownLesion;

class RegionsTest {
    private static final Vec3 SPACING_MM = new Vec3(4, 4, 4);
    private static final Grid GRID = Grid.centred(30, 20, 20, SPACING_MM, Vec3.ZERO);

    private static Volume volume(IntToDoubleFunction value) {
        Volume volume = Volume.zeros(GRID, Unit.SUV);
        IntStream.range(0, GRID.voxels()).forEach(i -> volume.values()[i] = (float) value.applyAsDouble(i));
        return volume;
    }

    /** Slabs of muscle, lung and liver along x. */
    private static int label(int voxel) {
        return List.of(Tissue.MUSCLE, Tissue.LUNG, Tissue.LIVER)
                .get(voxel % 30 / 10)
                .label();
    }

    private static double figure(Regions regions, Volume image, ImageFigure.Kind kind) {
        return regions.of(image).figure(new ImageFigure(kind, false), regions.truth());
    }

    @Test
    void eachRegionHasItsOwnBiasAndCnrIsContrastOverTheHostsNoise() {
        int centre = GRID.index(15, 10, 10);
        KnownLesion lesion =
                new KnownLesion(1, "lung", GRID.position(15, 10, 10), 5, new Uptake(10, 10, 10, 0.064, false));
        Site site = new Site(volume(i -> i == centre ? 1 : 0), GRID);
        Regions regions = new Regions(
                volume(i -> i == centre ? 10 : 2), volume(RegionsTest::label), List.of(lesion), List.of(site));
        // The lung is a chequerboard of 3 +- 0.5.
        Volume image = volume(i -> i == centre
                ? 7
                : label(i) == Tissue.LUNG.label()
                        ? 2.5 + (i % 30 + i / 30 + i / 600) % 2
                        : label(i) == Tissue.LIVER.label() ? 1.5 : 2.2);
        assertThat(figure(regions, image, ImageFigure.Kind.LESION_BIAS)).isCloseTo(-0.3, within(1e-6));
        assertThat(figure(regions, image, ImageFigure.Kind.LUNG_BIAS)).isCloseTo(0.5, within(0.002));
        assertThat(figure(regions, image, ImageFigure.Kind.LIVER_BIAS)).isCloseTo(-0.25, within(1e-6));
        assertThat(figure(regions, image, ImageFigure.Kind.MUSCLE_BIAS)).isCloseTo(0.1, within(1e-6));
        assertThat(figure(regions, image, ImageFigure.Kind.CNR)).isCloseTo((7 - 3) / 0.5, within(0.05));
    }

    @Test
    void theMedianFormAgreesWithASort() {
        Random random = new Random(1);
        for (int n = 0; n < 5; n++) {
            Volume truth = volume(i -> 0.1 + random.nextDouble());
            Volume image = volume(i -> truth.values()[i] + Math.pow(random.nextGaussian(), 3));
            Regions regions = new Regions(truth, volume(i -> 0), List.of(), List.of());
            double expected = Math.pow(
                    median(i -> Math.abs(image.values()[i] - truth.values()[i])) / median(i -> truth.values()[i]), 2);
            assertThat(figure(regions, image, ImageFigure.Kind.NMSE_MEDIAN)).isCloseTo(expected, within(1e-12));
            assertThat(figure(regions, image, ImageFigure.Kind.LUNG_BIAS)).isNaN();
        }
    }

    @Test
    void aVoxelOfMuscleAndLiverIsNotLung() {
        Volume labels = volume(i -> i % 30 < 11 ? Tissue.MUSCLE.label() : Tissue.LIVER.label());
        Patient patient = new Patient(labels, labels, labels, List.of(), 70, Vec3.ZERO);
        Volume tissues = Regions.tissues(patient, Grid.centred(15, 10, 10, SPACING_MM.times(2), Vec3.ZERO));
        assertThat(Arrays.copyOfRange(tissues.values(), 4, 7))
                .containsExactly(Tissue.MUSCLE.label(), 0, Tissue.LIVER.label());
    }

    private static double median(IntToDoubleFunction value) {
        return IntStream.range(0, GRID.voxels()).mapToDouble(value).sorted().toArray()[(GRID.voxels() - 1) / 2];
    }
}
