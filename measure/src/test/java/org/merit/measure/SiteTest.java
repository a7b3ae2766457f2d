package org.merit.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class SiteTest {
    private static final Grid IMAGE = Grid.aligned(31, 37, 45, new Vec3(2.5, 2, 1.5), new Vec3(-30, -40, -35));
    private static final Grid FINE = Grid.centred(60, 62, 64, new Vec3(0.5, 0.5, 0.5), new Vec3(4, -3, 1));
    private static final Vec3 CENTRE = new Vec3(4.4, -2.7, 0.6);
    private static final Segmenter TRUE = Segmenter.named("true-outline");
    private static final Segmenter FORTY = Segmenter.named("threshold-40");

    private static Volume sampled(Grid grid, ToDoubleFunction<Vec3> field) {
        float[] values = new float[grid.voxels()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) field.applyAsDouble(
                    grid.position(i % grid.nx(), i / grid.nx() % grid.ny(), i / grid.nx() / grid.ny()));
        }
        return new Volume(grid, Unit.SUV, values);
    }

    private static double radius(Vec3 position) {
        return position.minus(CENTRE).length();
    }

    private static Site ball(double radiusMm) {
        return new Site(sampled(FINE, p -> radius(p) < radiusMm ? 1 : 0), IMAGE);
    }

    @Test
    void theTrueOutlineMeetsTheImageThroughPatientCoordinates() {
        // A linear field's mean over a ball is its value at the centre. Half a voxel's slip would move it by 0.3 or
        // more.
        ToDoubleFunction<Vec3> ramp = p -> 50 + 0.3 * p.x() - 0.5 * p.y() + 0.7 * p.z();
        Uptake uptake = ball(9).measure(sampled(IMAGE, ramp), TRUE);
        assertThat(uptake.suvMean()).isCloseTo(ramp.applyAsDouble(CENTRE), within(0.02));
        assertThat(uptake.volumeMl()).isCloseTo(4 * Math.PI * 0.729 / 3, withinPercentage(0.3));
        assertThat(uptake.tlg()).isEqualTo(uptake.suvMean() * uptake.volumeMl());
    }

    @ParameterizedTest
    @CsvSource({"4.07, 4.07, 2.027", "1, 1.5, 2.5", "2.7, 5.5, 3.3"})
    void aHotVoxelAddsItsWholeVolumeToTheOneMillilitreSphere(double x, double y, double z) {
        Grid grid = Grid.centred(21, 23, 25, new Vec3(x, y, z), CENTRE);
        Volume spot = sampled(grid, p -> radius(p) < 0.1 ? 100 : 0);
        Uptake uptake = new Site(spot, grid).measure(spot, FORTY);
        assertThat(uptake.suvPeak()).isCloseTo(100 * grid.voxelMl(), withinPercentage(0.05));
        assertThat(uptake.suvMax()).isEqualTo(100);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void thePeakOfAParaboloidIsFoundBetweenVoxelCentres(long seed) {
        // The mean of r² over a ball is 3R²/5, and box-shaped voxels add h²/12 for each axis. Keeping to voxel centres
        // would lose up to 3.1, and steps of at most 1.25 mm lose up to 0.8.
        SplittableRandom random = new SplittableRandom(seed);
        Vec3 top = CENTRE.plus(new Vec3(random.nextDouble(3), random.nextDouble(3), random.nextDouble(3)));
        double expected = 500 - 0.6 * 6.2035 * 6.2035 - (6.25 + 4 + 2.25) / 12;
        Volume image = sampled(IMAGE, p -> 500 - p.minus(top).dot(p.minus(top)));
        assertThat(ball(9).measure(image, TRUE).suvPeak()).isBetween(expected - 0.85, expected + 0.05);
    }

    @Test
    void aThresholdCutsAGaussianAtTheClosedFormRadiusAndSkipsWhatIsNotJoined() {
        ToDoubleFunction<Vec3> blob = p -> 10 * Math.exp(-radius(p) * radius(p) / 128);
        Uptake uptake = ball(9).measure(sampled(IMAGE, blob), FORTY);
        double cutMm = Math.sqrt(-128 * Math.log(0.04 * uptake.suvMax()));
        // Some 700 whole voxels stand for the ball.
        assertThat(uptake.volumeMl()).isCloseTo(4 * Math.PI * Math.pow(cutMm, 3) / 3000, withinPercentage(2));
        assertThat(uptake.reachedLimit()).isFalse();
        Uptake ringed = ball(9).measure(sampled(IMAGE, p -> radius(p) > 14.5 ? 30 : blob.applyAsDouble(p)), FORTY);
        assertThat(ringed.tlg()).isEqualTo(uptake.tlg());
        assertThat(ringed.suvPeak()).as("the sphere reaches beyond the outline").isGreaterThan(uptake.suvPeak());
        assertThat(ball(9).measure(sampled(IMAGE, blob), new Threshold(0.4 * uptake.suvMax(), false)))
                .isEqualTo(uptake);
    }

    @Test
    void anOutlineThatWouldRunOnIsStoppedAndSaysSo() {
        Uptake uptake = ball(5).measure(sampled(IMAGE, p -> 3), FORTY);
        assertThat(uptake.reachedLimit()).isTrue();
        assertThat(Math.cbrt(3000 * uptake.volumeMl() / (4 * Math.PI))).isBetween(11.0, 13.0);
        assertThat(uptake.suvPeak()).isCloseTo(3, within(1e-12));
    }

    @Test
    void emptyOutlinesHaveNoSuv() {
        assertThat(ball(5).measure(sampled(IMAGE, p -> 2), Segmenter.named("suv-2.5")))
                .isEqualTo(Uptake.EMPTY);
        assertThat(ball(5).measure(sampled(IMAGE, p -> 0), FORTY)).isEqualTo(Uptake.EMPTY);
        assertThat(Uptake.EMPTY.tlg()).isZero();
    }

    @Test
    void lesionsSmallerThanAVoxelOrAtTheEdgeAreMeasured() {
        Volume flat = sampled(IMAGE, p -> 2);
        assertThat(ball(0.6).measure(flat, TRUE).suvMax()).isEqualTo(2);
        Volume ball = sampled(FINE, p -> radius(p) < 9 ? 1 : 0);
        Site halved = new Site(ball.moved(new Vec3(0, 0, -35.75 - CENTRE.z())), IMAGE);
        assertThat(halved.coveredShare()).isCloseTo(0.5, within(0.005));
        assertThat(halved.measure(flat, TRUE).suvPeak()).isCloseTo(2, within(1e-12));
        assertThat(new Site(ball.moved(new Vec3(500, 0, 0)), IMAGE).measure(flat, FORTY))
                .isEqualTo(Uptake.EMPTY);
    }

    @Test
    void namesAreCanonicalAndChecked() {
        assertThat(Segmenter.named("Threshold_41.50").name()).isEqualTo("threshold-41.5");
        assertThatThrownBy(() -> Segmenter.named("threshold-0.4")).hasMessageContaining("in percent");
        assertThatThrownBy(() -> Segmenter.named("otsu")).hasMessageContaining("true-outline");
    }
}
