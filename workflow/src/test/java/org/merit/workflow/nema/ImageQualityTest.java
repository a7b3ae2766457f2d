package org.merit.workflow.nema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.numbers.gamma.Erf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.nema.ImageQuality;
import org.merit.measure.nema.ImageQuality.Reading;
import org.merit.measure.nema.Layout;
import org.merit.pet.phantom.TestObjects;

/** Merit's own phantom, against the radial profile of a ball under a Gaussian blur. */
class ImageQualityTest {
    private static final double RATIO = 10;
    private static final double VOXEL_MM = 2;
    private static final Volume PHANTOM =
            TestObjects.nemaImageQuality(VOXEL_MM, RATIO).activity();

    @ParameterizedTest
    @ValueSource(doubles = {0, 8})
    void contrastRecoveryFollowsTheClosedForm(double fwhmMm) {
        ImageQuality quality = ImageQuality.measure(Layout.find(Smoothing.gaussian(PHANTOM, fwhmMm)));
        // Voxels blur twice, by a variance of 1/12 each: when they are filled, and when a circle takes a share.
        double sigma = Math.sqrt(Math.pow(fwhmMm / 2.35482, 2) + VOXEL_MM * VOXEL_MM / 6);
        for (Reading reading : quality.spheres()) {
            double radius = reading.sphere().diameterMm() / 2;
            // A voxel is no Gaussian, which matters most where there is no other blur.
            assertThat(reading.contrastRecovery(RATIO))
                    .isCloseTo((mean(radius, sigma, radius, 2) - 1) / (RATIO - 1), within(0.015));
            assertThat(reading.variability()).isCloseTo(0, within(1e-4));
        }
        assertThat(quality.background()).isCloseTo(1, within(1e-4));
        assertThat(quality.lungResidual()).isCloseTo(0, within(1e-3));
    }

    @Test
    void recoveriesFollowTheClosedForm() {
        ImageQuality quality = ImageQuality.measure(Layout.find(Smoothing.gaussian(PHANTOM, 8)));
        double sigma = Math.sqrt(Math.pow(8 / 2.35482, 2) + VOXEL_MM * VOXEL_MM / 12);
        for (Reading reading : quality.spheres()) {
            double radius = reading.sphere().diameterMm() / 2;
            double max = profile(radius, sigma, 1e-3);
            double half = DoubleStream.iterate(0.01, r -> r + 0.01)
                    .filter(r -> profile(radius, sigma, r) < (max + 1) / 2)
                    .findFirst()
                    .orElseThrow();
            // The hottest voxel lies up to 1 mm from the centre, and the smallest A50 region has some 70 whole voxels.
            assertThat(reading.uptake().suvMax() / RATIO).isCloseTo(max / RATIO, within(0.015));
            assertThat(reading.uptake().suvMean() / RATIO)
                    .isCloseTo(mean(radius, sigma, half, 3) / RATIO, within(0.015));
            assertThat(reading.uptake().suvPeak() / RATIO)
                    .isCloseTo(mean(radius, sigma, 6.2035, 3) / RATIO, within(0.015));
        }
    }

    @Test
    void variabilityLungResidualAndColdContrastHaveKnownValues() {
        Volume image = Scan.plain(Scan.USUAL, mm -> mm > 25 ? 0 : 4).draw(0, 0);
        Layout layout = Layout.find(image);
        Volume measured = layout.image().volume();
        // A floor of 0.25 under a background of 1, and a gain that differs by slice.
        int slice = measured.grid().nx() * measured.grid().ny();
        double middle = measured.grid().indexOf(new Vec3(0, 0, layout.planeZ())).z();
        for (int at = 0; at < measured.values().length; at++) {
            measured.values()[at] =
                    (float) ((measured.values()[at] + 0.25) * (1 + 0.01 * (Math.floorDiv(at, slice) - middle)));
        }
        ImageQuality quality = ImageQuality.measure(layout);
        // Slices of 3.3 mm put twelve circles each at -6, -3, 0, 3 and 6 slices.
        assertThat(quality.spheres().get(5).variability()).isCloseTo(0.01 * Math.sqrt(12 * 90 / 59.0), within(1e-4));
        int own = layout.lung().stream()
                .map(point -> Math.abs(point.z() - layout.planeZ()) < 0.1)
                .toList()
                .indexOf(true);
        assertThat(quality.lungResiduals().get(own)).isCloseTo(0.2, within(1e-3));
        // The blur, the drawn edge of 3.6 mm and the circle's share of each pixel add in variance.
        double sigma = Math.sqrt(Math.pow(6 / 2.35482, 2) + (3.6 * 3.6 + 3.85 * 3.85) / 12);
        assertThat(quality.spheres().get(5).contrastRecovery(Double.NaN))
                .isCloseTo(0.8 * mean(r -> ball(18.5, sigma, r), 18.5, 2), within(0.01));
    }

    /** The sphere's fill, in its empty wall of 1 mm, in a background of 1. */
    private static double profile(double radius, double sigma, double r) {
        return 1 + RATIO * ball(radius, sigma, r) - ball(radius + 1, sigma, r);
    }

    private static double ball(double radius, double sigma, double r) {
        double near = (radius - r) / (sigma * Math.sqrt(2));
        double far = (radius + r) / (sigma * Math.sqrt(2));
        return (Erf.value(near) + Erf.value(far)) / 2
                - sigma / (r * Math.sqrt(2 * Math.PI)) * (Math.exp(-near * near) - Math.exp(-far * far));
    }

    private static double mean(double radius, double sigma, double reach, int dimensions) {
        return mean(r -> profile(radius, sigma, r), reach, dimensions);
    }

    /** Over a disc or a ball, in shells of equal size. */
    private static double mean(DoubleUnaryOperator profile, double reach, int dimensions) {
        return IntStream.range(0, 2000)
                .mapToDouble(shell -> reach * Math.pow((shell + 0.5) / 2000, 1.0 / dimensions))
                .map(profile)
                .average()
                .orElseThrow();
    }
}
