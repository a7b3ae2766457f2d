package org.merit.pet.phantom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class RandomLesionsTest {
    private static final Grid GRID = Grid.centred(70, 44, 40, new Vec3(1.5, 2, 3), new Vec3(10, -20, 300));

    @Test
    void truthIsWhatWasAddedToTheImage() {
        LesionSettings settings = settings(new Range(0, 3), new Range(2, 16), null, 1);
        RandomLesions lesions = new RandomLesions(settings, Tissue.LUNG, block(), "the block");
        Set<Integer> counts = new TreeSet<>();
        for (int seed = 0; seed < 30; seed++) {
            Patient patient = lesions.insert(block(), new Seed(seed));
            counts.add(patient.lesions().size());
            double added = 0;
            double volume = 0;
            for (Lesion lesion : patient.lesions()) {
                assertThat(lesion.fraction().sum() * GRID.voxelMl())
                        .isCloseTo(lesion.volumeMl(), withinPercentage(1e-4));
                assertThat(lesion.diameterMm()).isBetween(2.0, 16.0);
                assertThat(lesion.suvMean()).isBetween(4.0, 10.0).isLessThanOrEqualTo(lesion.suvMax());
                assertThat(Math.abs(lesion.centre().z() - 300)).isLessThan(30 + 1.0);
                added += lesion.tlg() - 0.5 * lesion.volumeMl();
                volume += lesion.volumeMl();
            }
            assertThat((patient.activity().sum() - block().activity().sum()) * GRID.voxelMl())
                    .isCloseTo(added, within(1e-4));
            assertThat((patient.attenuation().sum() - block().attenuation().sum()) * GRID.voxelMl())
                    .isCloseTo((0.099 - 0.03) * volume, within(1e-5));
        }
        assertThat(counts).containsExactly(0, 1, 2, 3);
    }

    @Test
    void shapesHaveTheirVolumeBeforeAnyAdjustmentAndStayInTheirBall() {
        UniformRandomProvider random = new Seed(5).random();
        for (int trial = 0; trial < 10; trial++) {
            Shape shape = Shape.random(20, 1, random);
            int inside = 0;
            double furthest = 0;
            for (int n = 0; n < 400_000; n++) {
                Vec3 point =
                        new Vec3(random.nextDouble(-16, 16), random.nextDouble(-16, 16), random.nextDouble(-16, 16));
                inside += shape.contains(point) ? 1 : 0;
                furthest = shape.contains(point) ? Math.max(furthest, point.length()) : furthest;
            }
            // Four standard errors of a count near 51,000.
            assertThat(inside / 400_000.0 * 32.768).isCloseTo(TestObjectsTest.ballMl(20), withinPercentage(1.7));
            assertThat(furthest).isBetween(11.0, 15.0);
        }
    }

    @Test
    void contrastIsAgainstTheTissueThatIsReplacedAndUptakeIsAsUnevenAsAsked() {
        LesionSettings settings = settings(new Range(1, 1), new Range(30, 30), new Range(6, 6), 0);
        Patient patient = new RandomLesions(settings, Tissue.LUNG, block(), "the block").insert(block(), new Seed(1));
        assertThat(patient.lesions().get(0).suvMean()).isCloseTo(3, within(1e-9));
        Volume fraction = patient.lesions().get(0).fraction();
        float[] suv = Resampling.byOverlap(patient.activity(), fraction.grid()).values();
        double variance = IntStream.range(0, suv.length)
                .filter(at -> fraction.values()[at] == 1)
                .mapToDouble(at -> Math.pow(suv[at] / 3 - 1, 2))
                .average()
                .orElseThrow();
        // Whole voxels are only the lesion's inner part.
        assertThat(Math.sqrt(variance)).isCloseTo(0.2, within(0.03));
    }

    @Test
    void theMostThatAreAcceptedFitForEverySeed() {
        int most = 1;
        while (fits(most + 1)) {
            most++;
        }
        RandomLesions lesions = new RandomLesions(
                settings(new Range(most, most), new Range(20, 20), null, 0), Tissue.LUNG, block(), "the block");
        for (int seed = 0; seed < 3; seed++) {
            List<Lesion> made = lesions.insert(block(), new Seed(seed)).lesions();
            assertThat(made).hasSize(most).allMatch(lesion -> lesion.diameterMm() == 20);
            for (Lesion lesion : made) {
                assertThat(made)
                        .filteredOn(
                                other -> other.centre().minus(lesion.centre()).length() < 39.9)
                        .hasSize(1);
            }
        }
    }

    @Test
    void whatCannotFitIsRefusedWithASizeThatCan() {
        LesionSettings huge = settings(new Range(1, 1), new Range(10, 100), null, 0);
        // The block is 88 mm deep, and its last voxel centres and the margin take some of that.
        assertThatThrownBy(() -> new RandomLesions(huge, Tissue.LUNG, block(), "the block"))
                .isInstanceOf(InputException.class)
                .hasMessageMatching(
                        "A lesion of 100 mm cannot fit in the lung of the block.*lower diameter_mm to (79|80),.*");
        assertThatThrownBy(() -> new RandomLesions(huge, Tissue.LIVER, block(), "the block"))
                .hasMessageContaining("no liver");
    }

    private static boolean fits(int count) {
        try {
            new RandomLesions(
                    settings(new Range(count, count), new Range(20, 20), null, 0), Tissue.LUNG, block(), "the block");
            return true;
        } catch (InputException e) {
            return false;
        }
    }

    private static LesionSettings settings(Range count, Range diameter, @Nullable Range contrast, double irregularity) {
        return new LesionSettings(Tissue.LUNG, count, diameter, null, contrast, irregularity, 0.2, 30, 250);
    }

    private static Patient block() {
        return new Patient(
                filled(Unit.SUV, 0.5f),
                filled(Unit.PER_CM, 0.03f),
                filled(Unit.LABEL, Tissue.LUNG.label()),
                List.of(),
                70,
                GRID.centre());
    }

    private static Volume filled(Unit unit, float value) {
        Volume volume = Volume.zeros(GRID, unit);
        Arrays.fill(volume.values(), value);
        return volume;
    }
}
