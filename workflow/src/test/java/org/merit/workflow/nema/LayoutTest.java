package org.merit.workflow.nema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.nema.ImageQuality;
import org.merit.measure.nema.Layout;
import org.merit.measure.nema.Sphere;
import org.merit.pet.phantom.TestObjects;

class LayoutTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void spheresAreFoundInAnyPoseOrderAndFill(int seed) {
        Random random = new Random(seed * 7919L);
        List<Double> order = new ArrayList<>(Scan.USUAL);
        if (seed % 3 == 0) {
            Collections.shuffle(order, random);
        } else if (seed % 3 == 1) {
            Collections.reverse(order);
        }
        boolean cold = seed % 2 == 0;
        double ratio = random.nextDouble(4, 10);
        Scan scan = new Scan(
                random.nextDouble(7),
                random.nextDouble(-0.08, 0.08),
                new Vec3(random.nextDouble(-15, 15), random.nextDouble(-15, 15), random.nextDouble(-25, 25)),
                random.nextInt(12) * Math.PI / 6,
                order,
                mm -> cold && mm > 25 ? 0 : ratio,
                seed % 5 != 0);
        Layout layout = Layout.find(scan.draw(0.3, seed));
        for (Sphere sphere : layout.spheres()) {
            // Under half a voxel, with noise.
            assertThat(layout.image()
                            .inScan(sphere.centre())
                            .minus(scan.centre(sphere.diameterMm()))
                            .length())
                    .isLessThan(1.6);
            assertThat(sphere.hot()).isEqualTo(!cold || sphere.diameterMm() < 25);
            assertThat(layout.background().get(2))
                    .hasSize(12)
                    .allSatisfy(centre -> assertThat(
                                    centre.minus(sphere.centre()).length() - 18.5 - sphere.diameterMm() / 2)
                            .isGreaterThan(14.5));
        }
        assertThat(layout.tiltDegrees()).isCloseTo(Math.toDegrees(Math.abs(scan.tilt())), within(0.5));
        assertThat(layout.lung().isEmpty()).isEqualTo(!scan.lung());
        assertThat(ImageQuality.measure(layout).background()).isCloseTo(1, within(0.01));
    }

    @Test
    void swappedFlippedAndObliqueAxesMoveOnlyTheCoordinates() {
        Volume plain = Scan.plain(Scan.USUAL, mm -> 4).draw(0, 0);
        Grid oblique = new Grid(
                100,
                88,
                50,
                new Vec3(500, -20, 7),
                new Vec3(0, 0.6, -0.8).times(3.6),
                new Vec3(0, 0.8, 0.6).times(4.1),
                new Vec3(-3.3, 0, 0));
        Layout before = Layout.find(plain);
        Layout after = Layout.find(new Volume(oblique, Unit.UNKNOWN, plain.values()));
        for (int size = 0; size < 6; size++) {
            Vec3 index = oblique.indexOf(
                    after.image().inScan(after.spheres().get(size).centre()));
            assertThat(index.minus(plain.grid()
                                    .indexOf(before.spheres().get(size).centre()))
                            .length())
                    .isLessThan(0.02);
        }
    }

    @Test
    void aSphereThatCannotBeSeenIsPlacedFromTheOthers() {
        Scan scan = Scan.plain(Scan.USUAL, mm -> mm == 10 ? 1 : 4);
        Sphere smallest = Layout.find(scan.draw(0.5, 1)).spheres().get(0);
        assertThat(smallest.visible()).isFalse();
        assertThat(smallest.centre().minus(scan.centre(10)).length()).isLessThan(1.6);
    }

    @Test
    void otherObjectsAreRefusedWithTheCause() {
        Map<Volume, String> causes = Map.of(
                TestObjects.cylinder(4).activity(), "no warm body",
                Volume.zeros(Grid.centred(9, 9, 1, new Vec3(1, 1, 1), Vec3.ZERO), Unit.SUV), "no warm body",
                Scan.plain(Scan.USUAL, mm -> 1).draw(0.3, 1), "spheres stand out",
                Scan.plain(Scan.USUAL, mm -> 0).draw(0, 1), "cold spheres are not the two largest",
                Scan.plain(List.of(20.0, 20.1, 20.2, 20.3, 20.4, 20.5), mm -> 4).draw(0, 1), "too alike",
                Scan.plain(List.of(8.0, 10.0, 13.0, 17.0, 22.0, 28.0), mm -> 8).draw(0, 1), "mm across");
        causes.forEach((image, cause) -> assertThatThrownBy(() -> Layout.find(image))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause));
    }
}
