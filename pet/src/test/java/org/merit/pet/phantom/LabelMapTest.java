package org.merit.pet.phantom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class LabelMapTest {
    private static final Grid GRID = Grid.centred(90, 80, 50, new Vec3(3, 3, 4), new Vec3(30, -40, 500));
    private static final Map<Integer, Region> TISSUES = Map.of(7, new Region(Tissue.LIVER, 3));
    private static final Vec3 LIVER = new Vec3(-30, 0, 10);

    @Test
    void theCtDividesTheBodyAndLeavesOutTheCouch() {
        Patient patient = map(labels(), ct(), TISSUES).reference();
        assertThat(patient.activity().grid().spacingMm()).isEqualTo(new Vec3(2, 2, 2));
        assertThat(probe(patient, LIVER)).containsExactly(new double[] {3, 0.096 * 1.05}, within(1e-5));
        assertThat(probe(patient, new Vec3(40, -30, 0)))
                .containsExactly(new double[] {Tissue.MUSCLE.suv(), 0.096 * 1.04}, within(1e-5));
        assertThat(probe(patient, new Vec3(0, -90, 0)))
                .containsExactly(new double[] {Tissue.FAT.suv(), 0.096 * 0.9}, within(1e-5));
        assertThat(probe(patient, new Vec3(50, 20, 0))).as("gas").containsExactly(new double[] {0, 0}, within(1e-5));
        assertThat(probe(patient, new Vec3(110, -100, 0))).as("noisy air").containsExactly(0, 0);
        double[] couch = probe(patient, new Vec3(110, 103, 0));
        assertThat(couch[0]).isZero();
        assertThat(couch[1]).isGreaterThan(0.05);
        assertThat(new LabelCensus(patient.labels()).of(Tissue.LIVER.label()).volumeMl())
                .isCloseTo(TestObjectsTest.ballMl(90), withinPercentage(2));
        assertThat(patient.isocentre()
                        .minus(GRID.centre())
                        .minus(new Vec3(0, 0, 10))
                        .length())
                .isLessThan(4);
    }

    @Test
    void attenuationHasHalfTheSlopeInBone() {
        assertThat(Ct.perCm(1050)).isCloseTo(0.096 * 1.05 + 0.048, within(1e-12));
    }

    @Test
    void theOrderOfAxesDoesNotMatter() {
        Grid turned = new Grid(
                GRID.nz(),
                GRID.nx(),
                GRID.ny(),
                GRID.position(GRID.nx() - 1, 0, 0),
                GRID.stepK(),
                GRID.stepI().times(-1),
                GRID.stepJ());
        float[] expected =
                map(labels(), ct(), TISSUES).patient(new Seed(2)).activity().values();
        assertThat(Arrays.equals(
                        map(Orientation.reorder(labels(), turned), ct(), TISSUES)
                                .patient(new Seed(2))
                                .activity()
                                .values(),
                        expected))
                .isTrue();
        assertThat(Arrays.equals(
                        map(labels(), Orientation.reorder(ct(), turned), TISSUES)
                                .patient(new Seed(2))
                                .activity()
                                .values(),
                        expected))
                .isTrue();
    }

    @Test
    void withoutACtAnEnvelopeSurroundsTheLabels() {
        LabelMap map = map(labels(), null, TISSUES);
        assertThat(probe(map.reference(), LIVER.plus(new Vec3(49, 0, 0)))[0])
                .isCloseTo(Tissue.MUSCLE.suv(), within(1e-6));
        assertThat(probe(map.reference(), LIVER.plus(new Vec3(60, 0, 0)))[0]).isCloseTo(Tissue.FAT.suv(), within(1e-6));
        assertThat(probe(map.reference(), LIVER.plus(new Vec3(70, 0, 0)))[0]).isZero();
        assertThat(map.warnings()).anyMatch(warning -> warning.contains("guessed"));
    }

    @Test
    void meritsOwnLabelsGiveTheSameBodyWithoutItsLesions() {
        Torso torso = new Torso(4, LesionSettings.DEFAULT);
        LabelMap map = new LabelMap(torso.typical().labels(), null, Map.of(), null, 4, LesionSettings.DEFAULT);
        LabelCensus census = new LabelCensus(map.reference().labels());
        assertThat(census.of(Tissue.LUNG.label()).volumeMl())
                .isEqualTo(new LabelCensus(torso.reference().labels())
                        .of(Tissue.LUNG.label())
                        .volumeMl());
        assertThat(map.reference().weightKg()).isCloseTo(75, withinPercentage(10));
    }

    @Test
    void doubtfulInputIsRefused() {
        assertThatThrownBy(() -> map(labels(), ct(), Map.of()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("not in TotalSegmentator");
        assertThatThrownBy(() -> map(labels(), ct(), Map.of(1, Region.of(Tissue.LIVER))))
                .hasMessageContaining("these labels are: 7");
        assertThatThrownBy(() -> map(labels(), ct().moved(new Vec3(0, 6, 0)), TISSUES))
                .hasMessageContaining("lies 6 mm from");
        assertThatThrownBy(() -> map(labels(), paint(point -> 1024), TISSUES))
                .hasMessageContaining("not in Hounsfield");
        assertThatThrownBy(() -> map(labels(), paint(point -> -1000), TISSUES)).hasMessageContaining("lie on air");
        assertThatThrownBy(() -> map(paint(point -> 0.5), null, TISSUES)).hasMessageContaining("whole numbers");
        assertThatThrownBy(() -> map(paint(point -> 0), null, TISSUES)).hasMessageContaining("empty");
    }

    private static LabelMap map(Volume labels, @Nullable Volume ct, Map<Integer, Region> tissues) {
        return new LabelMap(
                labels,
                ct,
                tissues,
                70.0,
                2,
                new LesionSettings(null, new Range(1, 1), new Range(8, 20), null, null, 0.5, 0.1, 70, 250));
    }

    private static double[] probe(Patient patient, Vec3 offset) {
        Vec3 position = GRID.centre().plus(offset);
        return new double[] {
            TestObjectsTest.at(patient.activity(), position), TestObjectsTest.at(patient.attenuation(), position)
        };
    }

    private static Volume labels() {
        return paint(point -> point.minus(LIVER).length() < 45 ? 7 : 0);
    }

    /** A cylinder of muscle in fat, with a liver and a bubble, lying on a thin couch that it touches. */
    private static Volume ct() {
        return paint(point -> {
            double radius = Math.hypot(point.x(), point.y());
            if (point.minus(LIVER).length() < 45) {
                return 50;
            }
            if (point.minus(new Vec3(50, 20, 0)).length() < 12) {
                return -1000;
            }
            if (radius < 101) {
                return radius < 80 ? 40 : -100;
            }
            return point.y() > 99 && point.y() < 105 ? 200 : -970;
        });
    }

    private static Volume paint(ToDoubleFunction<Vec3> value) {
        Volume volume = Volume.zeros(GRID, Unit.UNKNOWN);
        for (int at = 0; at < GRID.voxels(); at++) {
            int row = at / GRID.nx();
            int slice = row / GRID.ny();
            volume.values()[at] = (float) value.applyAsDouble(
                    GRID.position(at % GRID.nx(), row % GRID.ny(), slice).minus(GRID.centre()));
        }
        return volume;
    }
}
