package org.merit.measure.radiomics.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class ClosedFormTest {
    private static final double PIXEL_MM2 = 1.25;

    @Test
    void laplacianOfAQuadraticIsItsTraceOnUnequalVoxels() {
        Grid grid = Grid.centred(41, 33, 21, Fields.VOXEL, Vec3.ZERO);
        Volume image = Fields.of(grid, p -> p.x() * p.x() + 2 * p.y() * p.y() + 5 * p.z() * p.z() + p.x() * p.z());
        for (int dimensions = 2; dimensions <= 3; dimensions++) {
            Volume response = new LaplacianOfGaussian(dimensions, 2.5, 7, Padding.ZERO).apply(image, Workers.ONE);
            assertThat((double) response.get(20, 16, 10))
                    .isCloseTo(PIXEL_MM2 * (dimensions == 2 ? 6 : 16), within(1e-4));
        }
    }

    @Test
    void rieszOfALaplacianScalesAndShiftsAPlaneWave() {
        Vec3 w = new Vec3(2 / 15.0, -1 / 15.0, 1 / 14.0).times(2 * Math.PI);
        Grid grid = Fields.grid(15, 12, 7);
        Volume wave = Fields.of(grid, p -> Math.cos(w.dot(p)));
        double r = w.length();
        double gain = -PIXEL_MM2 * r * r * Math.exp(-r * r * 1.5 * 1.5 / 2);
        BandPass log = new LaplacianOfGaussian(3, 1.5, 4, Padding.PERIODIC);
        // Each order multiplies by -i, which delays the wave by a quarter of its period.
        double[] factors = {
            w.z() / r, Math.sqrt(2) * w.x() * w.y() / (r * r), Math.sqrt(3) * w.x() * w.x() * w.y() / (r * r * r)
        };
        List<List<Integer>> orders = List.of(List.of(0, 0, 1), List.of(1, 1, 0), List.of(2, 1, 0));
        for (int n = 0; n < 3; n++) {
            double amplitude = gain * factors[n];
            double delay = (n + 1) * Math.PI / 2;
            assertThat(new Riesz(log, orders.get(n)).apply(wave, Workers.ONE).values())
                    .containsExactly(
                            Fields.of(grid, p -> amplitude * Math.cos(w.dot(p) - delay))
                                    .values(),
                            within(1e-6f));
        }
    }

    @Test
    void simoncelliScalesAWaveInEachSliceAndIgnoresAnAxisOfOneVoxel() {
        // IBSI's sampling takes 5 periods in 21 voxels for 5 in 20, which is the band's centre at level 1.
        Volume wave = Fields.of(Fields.grid(21, 9, 3), p -> 7 + (1 + p.z()) * Math.sin(2 * Math.PI * 5 * p.x() / 21));
        Volume expected = Fields.of(wave.grid(), p -> (1 + p.z()) * Math.sin(2 * Math.PI * 5 * p.x() / 21));
        assertThat(new Simoncelli(2, 1, Padding.PERIODIC)
                        .apply(wave, Workers.ONE)
                        .values())
                .containsExactly(expected.values(), within(1e-5f));
        Volume slice = Fields.noise(Fields.grid(14, 11, 1), new Random(1));
        assertThat(new Simoncelli(3, 2, Padding.MIRROR)
                        .apply(slice, Workers.ONE)
                        .values())
                .containsExactly(new Simoncelli(2, 2, Padding.MIRROR)
                        .apply(slice, Workers.ONE)
                        .values());
    }

    @Test
    void gaborOfAConstantIsTheKernelsIntegralInEveryPlane() {
        double integral = 2 * Math.PI * 9 / 0.8 * Math.exp(-2 * Math.PI * Math.PI * 9 / 100);
        Volume response = new Gabor(3, 10, 0.8, 20, 3, Pooling.MEAN, true, Padding.NEAREST)
                .apply(Fields.of(Fields.grid(4, 3, 2), p -> 1), Workers.ONE);
        assertThat((double) response.get(1, 2, 0)).isCloseTo(integral / PIXEL_MM2, within(1e-3));
    }

    @Test
    void gaborAndMeanEqualTheirSumsWhenTheKernelIsLongerThanTheImage() {
        Volume image = Fields.noise(Fields.grid(5, 3, 1), new Random(2));
        for (Padding padding : Padding.values()) {
            double most = 0;
            for (double t : new double[] {Math.PI / 6, Math.PI * 2 / 3}) {
                double real = 0;
                double imaginary = 0;
                for (int p = 0; p < 41 * 41; p++) {
                    int i = p % 41 - 20;
                    int j = p / 41 - 20;
                    double u = i * Math.cos(t) + 1.25 * j * Math.sin(t);
                    double v = -i * Math.sin(t) + 1.25 * j * Math.cos(t);
                    double term =
                            Fields.padded(image, padding, 1 - i, 2 - j, 0) * Math.exp(-(u * u + 2.25 * v * v) / 8);
                    real += term * Math.cos(2 * Math.PI * u / 5);
                    imaginary += term * Math.sin(2 * Math.PI * u / 5);
                }
                most = Math.max(most, Math.hypot(real, imaginary));
            }
            Volume gabor = new Gabor(2, 5, 1.5, 30, 2, Pooling.MAX, false, padding).apply(image, Workers.ONE);
            assertThat((double) gabor.get(1, 2, 0)).isCloseTo(most, within(1e-4));
            double sum = 0;
            for (int p = 0; p < 15 * 15 * 15; p++) {
                sum += Fields.padded(image, padding, p % 15 - 6, p / 15 % 15 - 5, p / 225 - 7);
            }
            Volume mean = new MeanFilter(3, 15, padding).apply(image, Workers.ONE);
            assertThat((double) mean.get(1, 2, 0)).isCloseTo(sum / 3375, within(1e-6));
        }
    }

    @Test
    void lawsEdgeKernelConvolvesARamp() {
        // (-1, 0, 1) / sqrt 2 gives f(x - 1) - f(x + 1), and (1, 2, 1) / sqrt 6 sums to 4 / sqrt 6.
        Volume ramp = Fields.of(Fields.grid(7, 7, 1), p -> 3 * p.x());
        double response = -6 / Math.sqrt(2) * 4 / Math.sqrt(6);
        assertThat((double) new Laws("e3l3", Pooling.NONE, OptionalInt.empty(), Padding.ZERO)
                        .apply(ramp, Workers.ONE)
                        .get(3, 3, 0))
                .isCloseTo(response, within(1e-5));
        assertThat((double) new Laws("E3L3", Pooling.NONE, OptionalInt.of(1), Padding.ZERO)
                        .apply(ramp, Workers.ONE)
                        .get(3, 3, 0))
                .isCloseTo(-response, within(1e-5));
    }

    @Test
    void waveletsAreOrthonormalWithTheirVanishingMoments() {
        for (Wavelet wavelet : Wavelet.values()) {
            double[] low = wavelet.taps(false);
            double[] high = wavelet.taps(true);
            assertThat(Arrays.stream(low).sum()).isCloseTo(Math.sqrt(2), within(1e-9));
            for (int shift = 0; shift < low.length; shift += 2) {
                double product = 0;
                for (int t = shift; t < low.length; t++) {
                    product += low[t] * low[t - shift];
                }
                assertThat(product).as(wavelet.text()).isCloseTo(shift == 0 ? 1 : 0, within(1e-9));
            }
            for (int power = 0; power < low.length / (wavelet.text().startsWith("coif") ? 3 : 2); power++) {
                double moment = 0;
                for (int t = 0; t < high.length; t++) {
                    moment += high[t] * Math.pow(4.0 * t / high.length - 2, power);
                }
                assertThat(moment).as(wavelet.text()).isCloseTo(0, within(1e-8));
            }
        }
    }
}
