package org.merit.measure.registration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** The scans are sampled from a formula at moved positions, so the true motion owes nothing to interpolation. */
class RegistrationTest {
    private static final Grid FIXED = Grid.centred(44, 36, 40, new Vec3(5, 5, 6), new Vec3(10, -20, 300));
    private static final Rigid MOTION = Rigid.of(new Vec3(6, -4, 11), FIXED.centre(), new Vec3(140, -65, 420));
    private static final DoubleUnaryOperator PET = value -> value;

    @Test
    void turnsAreRightHandedAndTakenAboutXFirst() {
        Rigid motion = Rigid.of(new Vec3(90, 0, 90), new Vec3(1, 1, 1), new Vec3(0, 0, 10));
        // About the centre, y goes to z and stays there; x stays, and then goes to y.
        assertThat(motion.apply(new Vec3(3, 2, 1)).minus(new Vec3(1, 3, 12)).length())
                .isLessThan(1e-12);
        assertThat(MOTION.degrees().minus(new Vec3(6, -4, 11)).length()).isLessThan(1e-12);
        assertThat(errorMm(MOTION.then(MOTION.inverse()), Rigid.IDENTITY, FIXED))
                .isLessThan(1e-9);
    }

    @Test
    void aNoisyScanOnAnotherGridIsFoundOnAnyNumberOfThreads() {
        Vec3 centre = MOTION.inverse().apply(FIXED.centre());
        Grid grid = new Grid(
                46,
                44,
                34,
                centre.plus(new Vec3(120, -110, 105)),
                new Vec3(0, 0, -5),
                new Vec3(-5.5, 0, 0),
                new Vec3(0, 6.5, 0));
        Volume moving = scan(grid, MOTION, PET);
        Volume fixed = scan(FIXED, Rigid.IDENTITY, PET);
        Alignment found = Registration.rigid(moving, fixed, new Workers(3), Progress.NONE);
        assertThat(errorMm(found.motion(), MOTION, grid)).isLessThan(0.5); // a tenth of a voxel
        assertThat(found.doubts()).isEmpty();
        assertThat(Registration.rigid(moving, fixed, Workers.ONE, Progress.NONE))
                .isEqualTo(found);
    }

    @Test
    void aPartOfTheBodyInAnotherModalityIsFound() {
        Grid grid = Grid.centred(
                50,
                44,
                24,
                new Vec3(4, 4, 4),
                MOTION.inverse().apply(FIXED.centre().plus(new Vec3(0, 0, 45))));
        // Hot organs are dark, and air is far below zero.
        Volume moving = scan(grid, MOTION, value -> 1100 * Math.min(1, value) - 1000 - 150 * Math.max(0, value - 1));
        Alignment found = Registration.rigid(moving, scan(FIXED, Rigid.IDENTITY, PET), Workers.all(), Progress.NONE);
        assertThat(errorMm(found.motion(), MOTION, grid)).isLessThan(1); // a fifth of a voxel
        assertThat(found.doubts()).isEmpty();
    }

    @Test
    void noiseIsDoubted() {
        Random random = new Random(5);
        Volume noise = scan(FIXED, Rigid.IDENTITY, value -> random.nextDouble());
        assertThat(Registration.rigid(noise, scan(FIXED, Rigid.IDENTITY, PET), Workers.all(), Progress.NONE)
                        .doubts())
                .anyMatch(doubt -> doubt.contains("little in common"));
    }

    @Test
    void aBodyThatBentIsDoubted() {
        // A tilt takes up three quarters of a step in the body, and 10 mm may remain.
        Volume bent = scan(FIXED, Rigid.IDENTITY, PET);
        float[] upper = scan(FIXED, Rigid.shift(new Vec3(50, 0, 0)), PET).values();
        System.arraycopy(upper, upper.length / 2, bent.values(), upper.length / 2, upper.length / 2);
        assertThat(Registration.rigid(bent, scan(FIXED, Rigid.IDENTITY, PET), Workers.all(), Progress.NONE)
                        .doubts())
                .isNotEmpty();
    }

    @Test
    void flatAndUniformImagesAreRefused() {
        assertThatThrownBy(() -> Registration.check(Volume.zeros(FIXED, Unit.SUV)))
                .hasMessageContaining("uniform");
        assertThatThrownBy(() -> Registration.check(Volume.zeros(FIXED.block(0, 0, 0, 9, 9, 1), Unit.SUV)))
                .hasMessageContaining("at least 4 voxels");
    }

    /** The largest error at the corners of the middle half of a grid. */
    private static double errorMm(Rigid found, Rigid truth, Grid grid) {
        return IntStream.range(0, 8)
                .mapToObj(n -> grid.position(
                        grid.nx() * (0.25 + (n & 1) / 2.0),
                        grid.ny() * (0.25 + (n >> 1 & 1) / 2.0),
                        grid.nz() * (0.25 + (n >> 2) / 2.0)))
                .mapToDouble(at -> found.apply(at).minus(truth.apply(at)).length())
                .max()
                .orElseThrow();
    }

    /** An elliptical trunk with twelve blobs, and 10% noise. */
    private static Volume scan(Grid grid, Rigid toFixed, DoubleUnaryOperator contrast) {
        Random anatomy = new Random(1);
        List<Vec3> blobs = Stream.generate(() -> new Vec3(
                        anatomy.nextDouble(-55, 55), anatomy.nextDouble(-35, 35), anatomy.nextDouble(-100, 100)))
                .limit(12)
                .toList();
        Random noise = new Random(Objects.hash(grid.voxels(), toFixed.offsetMm().x()));
        Volume scan = Volume.zeros(grid, Unit.SUV);
        int n = 0;
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                for (int i = 0; i < grid.nx(); i++) {
                    Vec3 at = toFixed.apply(grid.position(i, j, k)).minus(FIXED.centre());
                    double value = 1 / (1 + Math.exp(25 * (Math.hypot(at.x() / 85, at.y() / 60) - 1)));
                    for (Vec3 blob : blobs) {
                        value += 3 * Math.exp(-at.minus(blob).dot(at.minus(blob)) / 300);
                    }
                    scan.values()[n++] = (float) contrast.applyAsDouble(value * (1 + 0.1 * noise.nextGaussian()));
                }
            }
        }
        return scan;
    }
}
