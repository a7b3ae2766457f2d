package org.merit.measure.radiomics.filter;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jtransforms.fft.DoubleFFT_1D;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/**
 * A filter given by its gain at each radial frequency up to {@code top}, applied through the FFT. The response is the real
 * part of the inverse, so each gain is averaged with the conjugate of its opposite and half the spectrum is enough. Lines
 * are padded as they are transformed, and those wholly above {@code top} are dropped.
 */
record Spectrum(List<Axis> axes, double top, DoubleUnaryOperator gain) {
    /** An axis of {@code n} voxels, padded on both sides to {@code length}. */
    static final class Axis {
        private final int n;
        private final int length;
        private final int[] sources;
        private final double[] frequencies;
        private final DoubleFFT_1D fft;
        private final boolean transformed;

        private Axis(int n, int length, Padding padding, boolean transformed, IntToDoubleFunction frequency) {
            this.n = n;
            this.length = length;
            this.transformed = transformed;
            // The padding before the image wraps round to the end, so that voxels keep their places.
            sources = IntStream.range(0, length)
                    .map(i -> padding.source(i < (n + length) / 2 ? i : i - length, n))
                    .toArray();
            frequencies = IntStream.range(0, length).mapToDouble(frequency).toArray();
            fft = new DoubleFFT_1D(length);
        }

        /** With the FFT's own frequencies, in radians a millimetre. */
        static Axis exact(int n, int margin, Padding padding, double spacingMm) {
            int length = length(n, margin, padding);
            return new Axis(n, length, padding, true, k -> 2 * Math.PI * signed(k, length) / (length * spacingMm));
        }

        /** With frequencies evenly spaced from -pi to pi inclusive, shifted so that the middle one, or the next, is first. */
        static Axis inclusive(int n, int margin, Padding padding) {
            int length = length(n, margin, padding);
            return new Axis(
                    n,
                    length,
                    padding,
                    true,
                    k -> Math.PI * (2.0 * (signed(k, length) + length / 2) / (length - 1) - 1));
        }

        /** An axis along which nothing is filtered. */
        static Axis skipped(int n) {
            return new Axis(n, n, Padding.ZERO, false, k -> 0);
        }

        private static int length(int n, int margin, Padding padding) {
            return padding == Padding.PERIODIC ? n : Padding.length(n, margin);
        }

        private static int signed(int k, int length) {
            return k < length - length / 2 ? k : k - length;
        }

        double frequency(int k) {
            return frequencies[k];
        }

        private double opposite(int k) {
            return frequencies[k == 0 ? 0 : length - k];
        }

        private double least(int k) {
            return Math.min(Math.abs(frequency(k)), Math.abs(opposite(k)));
        }

        private int[] kept(int count, double top) {
            return IntStream.range(0, count).filter(k -> least(k) <= top).toArray();
        }

        /** Pads and transforms a line whose first n complex numbers are set. */
        private void forward(double[] line) {
            for (int i = n; i < length; i++) {
                line[2 * i] = sources[i] < 0 ? 0 : line[2 * sources[i]];
                line[2 * i + 1] = sources[i] < 0 ? 0 : line[2 * sources[i] + 1];
            }
            if (transformed) {
                fft.complexForward(line);
            }
        }

        private void inverse(double[] line) {
            if (transformed) {
                fft.complexInverse(line, true);
            }
        }
    }

    /** The response to the Riesz transform of this order, which is the filter itself for 0, 0, 0. */
    Volume apply(Volume image, List<Integer> order, Workers workers) {
        Grid grid = image.grid();
        Pass pass = new Pass(this, grid, order);
        float[][] slices = new float[grid.nz()][];
        workers.forEach(grid.nz(), k -> slices[k] = pass.forward(image.values(), k));
        workers.forEach(pass.keptX.length, a -> pass.multiply(slices, a));
        float[] out = new float[grid.voxels()];
        workers.forEach(grid.nz(), k -> pass.inverse(slices[k], k, out));
        return new Volume(grid, Unit.UNKNOWN, out);
    }

    /** One application. A slice's spectrum holds complex numbers for the kept frequencies, y running fastest. */
    private static final class Pass {
        private final Spectrum spectrum;
        private final Grid grid;
        private final Axis x;
        private final Axis y;
        private final Axis z;
        private final int[] keptX;
        private final int[] keptY;
        private final int[] order;
        private final int total;
        private final double scale;

        Pass(Spectrum spectrum, Grid grid, List<Integer> order) {
            this.spectrum = spectrum;
            this.grid = grid;
            x = spectrum.axes().get(0);
            y = spectrum.axes().get(1);
            z = spectrum.axes().get(2);
            keptX = x.kept(x.length / 2 + 1, spectrum.top());
            keptY = y.kept(y.length, spectrum.top());
            this.order = order.stream().mapToInt(l -> l).toArray();
            total = Arrays.stream(this.order).sum();
            double ways =
                    factorial(total) / (factorial(order.get(0)) * factorial(order.get(1)) * factorial(order.get(2)));
            // (-i)^L is this sign, times -i if L is odd.
            scale = Math.sqrt(ways) * (total % 4 < 2 ? 1 : -1);
        }

        private static double factorial(int n) {
            return n < 2 ? 1 : n * factorial(n - 1);
        }

        float[] forward(float[] values, int k) {
            double[][] columns = new double[keptX.length][2 * y.length];
            double[] line = new double[2 * x.length];
            for (int j = 0; j < y.n; j++) {
                int start = grid.index(0, j, k);
                for (int i = 0; i < x.n; i++) {
                    line[2 * i] = values[start + i];
                    line[2 * i + 1] = 0;
                }
                x.forward(line);
                for (int a = 0; a < keptX.length; a++) {
                    columns[a][2 * j] = line[2 * keptX[a]];
                    columns[a][2 * j + 1] = line[2 * keptX[a] + 1];
                }
            }
            float[] slice = new float[2 * keptX.length * keptY.length];
            int at = 0;
            for (double[] column : columns) {
                y.forward(column);
                for (int ky : keptY) {
                    slice[at++] = (float) column[2 * ky];
                    slice[at++] = (float) column[2 * ky + 1];
                }
            }
            return slice;
        }

        void multiply(float[][] slices, int a) {
            double[] line = new double[2 * z.length];
            for (int b = 0; b < keptY.length; b++) {
                int at = 2 * (a * keptY.length + b);
                if (Math.hypot(x.least(keptX[a]), y.least(keptY[b])) > spectrum.top()) {
                    Arrays.fill(line, 0);
                } else {
                    for (int k = 0; k < z.n; k++) {
                        line[2 * k] = slices[k][at];
                        line[2 * k + 1] = slices[k][at + 1];
                    }
                    z.forward(line);
                    multiply(line, keptX[a], keptY[b]);
                    z.inverse(line);
                }
                for (int k = 0; k < z.n; k++) {
                    slices[k][at] = (float) line[2 * k];
                    slices[k][at + 1] = (float) line[2 * k + 1];
                }
            }
        }

        private void multiply(double[] line, int kx, int ky) {
            boolean odd = total % 2 == 1;
            // A column stands for its opposite too, unless it is its own.
            double share = kx == 0 || 2 * kx == x.length ? scale / 2 : scale;
            double gain = 0;
            for (int kz = 0; kz < z.length; kz++) {
                if (z.transformed || kz == 0) {
                    double opposite = gain(x.opposite(kx), y.opposite(ky), z.opposite(kz));
                    gain = share
                            * (gain(x.frequency(kx), y.frequency(ky), z.frequency(kz)) + (odd ? -opposite : opposite));
                }
                double real = line[2 * kz];
                line[2 * kz] = gain * (odd ? line[2 * kz + 1] : real);
                line[2 * kz + 1] = gain * (odd ? -real : line[2 * kz + 1]);
            }
        }

        private double gain(double wx, double wy, double wz) {
            double r = Math.sqrt(wx * wx + wy * wy + wz * wz);
            if (r == 0 || r > spectrum.top()) {
                return 0;
            }
            double gain = spectrum.gain().applyAsDouble(r);
            for (int l = 0; l < total; l++) {
                gain *= (l < order[0] ? wx : l < order[0] + order[1] ? wy : wz) / r;
            }
            return gain;
        }

        void inverse(float[] slice, int k, float[] out) {
            double[][] columns = new double[keptX.length][2 * y.length];
            int at = 0;
            for (double[] column : columns) {
                for (int ky : keptY) {
                    column[2 * ky] = slice[at++];
                    column[2 * ky + 1] = slice[at++];
                }
                y.inverse(column);
            }
            double[] line = new double[2 * x.length];
            for (int j = 0; j < y.n; j++) {
                Arrays.fill(line, 0);
                for (int a = 0; a < keptX.length; a++) {
                    line[2 * keptX[a]] = columns[a][2 * j];
                    line[2 * keptX[a] + 1] = columns[a][2 * j + 1];
                }
                x.inverse(line);
                int start = grid.index(0, j, k);
                for (int i = 0; i < x.n; i++) {
                    out[start + i] = (float) line[2 * i];
                }
            }
        }
    }
}
