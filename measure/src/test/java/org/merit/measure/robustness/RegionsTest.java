package org.merit.measure.robustness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.junit.jupiter.api.Test;
import org.merit.core.Seed;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.registration.Rigid;
import org.merit.measure.shape.Voxels;

class RegionsTest {
    private static final Grid GRID = Grid.centred(60, 52, 44, new Vec3(4, 4.5, 3.8), new Vec3(100, -50, 700));
    private static final Vec3 AXIS = new Vec3(118, -61, 700);

    /** Water of 5 in air with 10% noise, times a pattern of the offset from the axis. */
    private static Volume phantom(double radiusMm, ToDoubleFunction<Vec3> pattern) {
        ContinuousSampler normal = ZigguratSampler.NormalizedGaussian.of(new Seed(2).random());
        Volume image = Volume.zeros(GRID, Unit.UNKNOWN);
        for (int at = 0; at < GRID.voxels(); at++) {
            Vec3 offset = Voxels.position(GRID, at).minus(AXIS);
            if (Math.hypot(offset.x(), offset.y()) < radiusMm) {
                image.values()[at] = (float) (5 * pattern.applyAsDouble(offset) + 0.5 * normal.sample());
            }
        }
        return image;
    }

    @Test
    void spheresSitInTheMiddleOfACylinderThatIsOffCentre() {
        Cylinder cylinder = Cylinder.in(phantom(95, offset -> 1));
        assertThat(cylinder.centre().minus(AXIS).length()).isLessThan(2);
        assertThat(cylinder.spheres()).hasSize(10);
        for (int sphere = 5; sphere < 10; sphere++) {
            // Counting voxels errs by about 2% at 35 ml.
            assertThat(cylinder.spheres().get(sphere).inside().sum() * GRID.voxelMl() / Cylinder.VOLUMES_ML.get(sphere))
                    .isCloseTo(1, within(0.03));
        }
    }

    @Test
    void refusesWhatIsNoLargeUniformCylinder() {
        assertThatThrownBy(() -> Cylinder.in(phantom(60, offset -> 1))).hasMessageContaining("does not fit");
        assertThatThrownBy(() -> Cylinder.in(phantom(95, offset -> offset.length() < 8 ? 4 : 1)))
                .hasMessageContaining("a spot");
        assertThatThrownBy(() -> Cylinder.in(phantom(95, offset -> 1 + offset.z() / 300)))
                .hasMessageContaining("two halves");
        assertThatThrownBy(() -> Cylinder.in(Volume.zeros(GRID, Unit.SUV))).hasMessageContaining("no activity");
        assertThatThrownBy(() -> Insert.in(phantom(95, offset -> 1))).hasMessageContaining("No region");
    }

    private static List<Vec3> syringes(double degrees, Vec3 shift) {
        return IntStream.range(0, 7)
                .mapToObj(n -> Rigid.of(new Vec3(0, 0, degrees + 60 * n), Vec3.ZERO, shift)
                        .apply(new Vec3(n == 0 ? 0 : 40, 0, 0)))
                .toList();
    }

    private static Insert insert(List<Vec3> places) {
        double[] ratios = {8, 16, 16, 4, 8, 4, 8};
        return Insert.in(phantom(
                95,
                offset -> IntStream.range(0, 7)
                        .filter(n -> offset.minus(places.get(n)).length() < 12)
                        .mapToDouble(n -> ratios[n])
                        .findFirst()
                        .orElse(1)));
    }

    @Test
    void syringesThatStandApartAreFoundAgainAfterATurn() {
        List<Vec3> before = syringes(0, Vec3.ZERO);
        List<Vec3> after = syringes(140, new Vec3(9, -6, 15));
        Insert first = insert(before);
        Insert second = insert(after);
        assertThat(first.background()).isCloseTo(5, within(0.01));
        assertThat(first.parts()).hasSize(7);
        int[] match = Matching.of(first.parts(), second.parts());
        for (int part = 0; part < 7; part++) {
            Vec3 from = first.parts().get(part).centre().minus(AXIS);
            Vec3 place = Collections.min(
                    before, Comparator.comparingDouble(one -> one.minus(from).length()));
            assertThat(second.parts()
                            .get(match[part])
                            .centre()
                            .minus(AXIS)
                            .minus(after.get(before.indexOf(place)))
                            .length())
                    .isLessThan(2);
        }
    }

    @Test
    void copiesStayWithinTheirStatedBounds() {
        Volume image = phantom(95, offset -> 2 + offset.x() / 100);
        Volume ball =
                Voxels.mask(GRID, at -> Voxels.position(GRID, at).minus(AXIS).length() < 30);
        Perturbation region = new Perturbation(image, new Mask("1", Cropping.to(ball, Cropping.support(ball))), 8);
        assertThat(region.noiseSd()).isCloseTo(0.5, within(0.06)); // A median of 1,650 overlapping differences.
        DoubleSummaryStatistics growth = new DoubleSummaryStatistics();
        for (int seed = 0; seed < 20; seed++) {
            Volume inside = region.copy(new Seed(seed)).mask().inside();
            growth.accept(inside.sum() / ball.sum());
            assertThat(Water.middle(
                                    inside.grid(),
                                    Voxels.marked(Voxels.inside(inside)).toArray())
                            .minus(AXIS)
                            .length())
                    .isLessThan(4);
        }
        assertThat(growth.getMin()).isBetween(0.849, 0.93);
        assertThat(growth.getMax()).isBetween(1.07, 1.151);
        assertThat(region.copy(new Seed(1)).image().values())
                .isEqualTo(region.copy(new Seed(1)).image().values());
    }
}
