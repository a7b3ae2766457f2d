package org.merit.pet.phantom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class TestObjectsTest {
    @ParameterizedTest
    @ValueSource(doubles = {2, 3.7})
    void theCylinderHoldsItsClosedFormOfWater(double voxelMm) {
        Patient cylinder = TestObjects.cylinder(voxelMm);
        double litres = Math.PI * 1 * 1 * 3;
        double voxelL = cylinder.activity().grid().voxelMl() / 1000;
        assertThat(cylinder.activity().sum() * voxelL).isCloseTo(litres, withinPercentage(0.02));
        assertThat(cylinder.attenuation().sum() * voxelL).isCloseTo(0.096 * litres, withinPercentage(0.02));
        assertThat(cylinder.weightKg()).isCloseTo(litres, withinPercentage(0.02));
        assertThat(cylinder.activity().values()).contains(1f);
    }

    @Test
    void theNemaPhantomHoldsItsClosedFormOfActivity() {
        Patient nema = TestObjects.nemaImageQuality(2.5, 8);
        double innerMl = (Math.PI * (147 * 147 + 77 * 77) / 2 + 140 * 77) * 180 / 1000;
        assertThat(innerMl).isCloseTo(9700, within(50.0));
        double expected = innerMl - Math.PI * 25 * 25 * 180 / 1000;
        for (double diameter : new double[] {10, 13, 17, 22, 28, 37}) {
            expected += 8 * ballMl(diameter) - ballMl(diameter + 2);
        }
        assertThat(nema.activity().sum() * nema.activity().grid().voxelMl())
                .isCloseTo(expected, withinPercentage(0.02));
        assertThat(at(nema.activity(), Vec3.ZERO)).isZero();
        assertThat(at(nema.attenuation(), Vec3.ZERO)).isCloseTo(0.3 * 0.096, within(1e-6));
        // The flat side lies on the couch, which is towards +y.
        assertThat(at(nema.activity(), new Vec3(100, 95, 0))).isEqualTo(1);
        assertThat(at(nema.activity(), new Vec3(100, -95, 0))).isZero();
    }

    @Test
    void theSpheresAreLesionsWithExactTruth() {
        Patient nema = TestObjects.nemaImageQuality(2, 4);
        assertThat(nema.lesions()).extracting(Lesion::diameterMm).containsExactly(10.0, 13.0, 17.0, 22.0, 28.0, 37.0);
        for (Lesion sphere : nema.lesions()) {
            assertThat(sphere.fraction().sum() * 0.008).isCloseTo(ballMl(sphere.diameterMm()), withinPercentage(1e-4));
            assertThat(sphere.centre().length()).isCloseTo(57.2, within(0.02));
            assertThat(sphere.suvMax()).isCloseTo(4, within(1e-9));
            assertThat(at(nema.activity(), sphere.centre())).isEqualTo(4);
            assertThat(at(nema.labels(), sphere.centre())).isEqualTo(100 + sphere.number());
        }
    }

    static double ballMl(double diameterMm) {
        return Math.PI * Math.pow(diameterMm / 10, 3) / 6;
    }

    static double at(Volume volume, Vec3 position) {
        Vec3 index = volume.grid().indexOf(position);
        return volume.get((int) Math.round(index.x()), (int) Math.round(index.y()), (int) Math.round(index.z()));
    }
}
