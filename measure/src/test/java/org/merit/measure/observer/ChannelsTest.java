package org.merit.measure.observer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.observer.ObserverSettings.Family;

/** Channels that are built in space must have the spectra that define them. */
class ChannelsTest {
    private static final Window PLANE = new Window(129, 129, 1, new Vec3(0.5, 0.5, 3), false, 5);

    @Test
    void laguerreGaussChannelsAreOrthonormalOffCentreToo() {
        double[][] u = Channels.sample(Family.LAGUERRE_GAUSS, 8, PLANE, new Vec3(0.3, -0.4, 0));
        for (int i = 0; i < 64; i++) {
            assertEquals(i / 8 == i % 8 ? 1 : 0, Algebra.dot(u[i / 8], u[i % 8]), 1e-9);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "DENSE_DOG, 10, 0.005, 1.4, 1.67, false",
        "SPARSE_DOG, 3, 0.015, 2, 2, false",
        "SPARSE_DOG, 3, 0.015, 2, 2, true"
    })
    void differencesOfGaussians(Family family, int count, double sigma0, double alpha, double q, boolean solid) {
        Window window = solid ? new Window(55, 55, 109, new Vec3(2, 2, 1), true, 5) : PLANE;
        double[][] u = Channels.sample(family, count, window, Vec3.ZERO);
        // The lowest dense channels are wider than the window, and the highest pass the Nyquist frequency.
        for (int j = count == 10 ? 4 : 1; j < count; j++) {
            double s = sigma0 * Math.pow(alpha, j);
            double f = 1.3 * s;
            double expected = Math.exp(-f * f / (2 * q * q * s * s)) - Math.exp(-f * f / (2 * s * s));
            assertEquals(expected, gain(u[j - 1], window, f, 0.7, 0) * (solid ? 0.5 : 1), 1e-4);
        }
    }

    @Test
    void gaborChannelsFallToHalfAtTheirBandsEdges() {
        double[][] u = Channels.sample(Family.GABOR, 40, PLANE, Vec3.ZERO);
        double[] widths = {56.48, 28.24, 14.12, 7.06};
        for (int band = 1; band < 4; band++) {
            for (int k = 0; k < 5; k++) {
                double centre = 3.0 / 128 * (1 << band);
                double peak = Math.PI * widths[band] * widths[band] / (8 * Math.log(2));
                for (int phase = 0; phase < 2; phase++) {
                    double[] channel = u[10 * band + 2 * k + phase];
                    assertEquals(1, gain(channel, PLANE, centre, k * Math.PI / 5, phase) / peak, 1e-3);
                    assertEquals(0.5, gain(channel, PLANE, centre * 4 / 3, k * Math.PI / 5, phase) / peak, 1e-3);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void squareChannelsIntegrateTheirBand(boolean solid) {
        Window window = new Window(41, 3, solid ? 3 : 1, new Vec3(1, 1, 1), solid, 5);
        double[][] u = Channels.sample(Family.SQUARE, 4, window, Vec3.ZERO);
        for (int j = 0; j < 4; j++) {
            for (int r : new int[] {0, 3, 20}) {
                // The band, projected onto one frequency axis, and transformed along it.
                double low = (1 << j) / 64.0;
                double sum = 0;
                for (int i = 0; i < 20_000; i++) {
                    double f = 2 * low * (i + 0.5) / 20_000;
                    double outer = 4 * low * low - f * f;
                    double inner = Math.max(0, low * low - f * f);
                    sum += (solid ? Math.PI * (outer - inner) : 2 * (Math.sqrt(outer) - Math.sqrt(inner)))
                            * Math.cos(2 * Math.PI * f * r);
                }
                assertEquals(sum * 4 * low / 20_000, u[j][window.voxels() / 2 + r], 1e-7);
            }
        }
    }

    @Test
    void npweFiltersByTheSquareOfTheEye() {
        assertTrue(EyeFilter.response(4.03) > Math.max(EyeFilter.response(4.01), EyeFilter.response(4.05)));
        Grid grid = Images.plane(20);
        Volume wave = Images.of(grid, p -> Math.cos(2 * Math.PI * (3 * p.x() + 4 * p.y()) / 20));
        Observer npwe = Images.inWhiteNoise(
                "observer=npwe region_mm=20 viewing_distance_mm=400 display_pixel_mm=0.3", wave, Vec3.ZERO, 1);
        double f = 0.25 * 400 * Math.PI / 180 / 0.3;
        double squared = Math.pow(f, 2.6) * Math.exp(-0.08 * f * f);
        double[] expected = IntStream.range(0, 400)
                .mapToDouble(v -> squared * wave.values()[v])
                .toArray();
        assertArrayEquals(expected, Images.weights(npwe, grid, Vec3.ZERO), 1e-4);
    }

    /** The response to a wave of f cycles a pixel. */
    private static double gain(double[] channel, Window window, double f, double angle, int quarterTurns) {
        Vec3 direction = new Vec3(Math.cos(angle), Math.sin(angle), 0).times(2 * Math.PI * f / window.pixelMm());
        return IntStream.range(0, channel.length)
                .mapToDouble(v -> channel[v]
                        * Math.cos(window.offsetMm(v, Vec3.ZERO).dot(direction) + quarterTurns * Math.PI / 2))
                .sum();
    }
}
