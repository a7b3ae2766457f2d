package org.merit.measure.radiomics.filter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.jtransforms.fft.DoubleFFT_1D;
import org.merit.core.Workers;
import org.merit.core.image.Grid;

/**
 * Convolves every plane of an image with complex kernels through the FFT, transforming each plane once for all of them.
 * The kernels are Hermitian, g(-p) = conj g(p), so their spectra are real.
 */
final class PlaneBank {
    /** An axis of {@code n} voxels, {@code stride} apart in the image, padded to {@code length}. */
    private record Side(int n, int stride, int radius, int length, DoubleFFT_1D fft) {
        static Side of(Grid grid, int axis, int radius) {
            int length = Padding.length(grid.size(axis), radius);
            return new Side(grid.size(axis), strideOf(grid, axis), radius, length, new DoubleFFT_1D(length));
        }

        /** The signed place of an index: what lies before the image wraps round to the end. */
        int place(int i) {
            return i < n + radius ? i : i - length;
        }
    }

    private final Side u;
    private final Side v;
    private final int planes;
    private final int planeStride;
    private final Padding padding;
    private final List<float[][]> gains = new ArrayList<>();

    PlaneBank(Grid grid, int first, int second, int firstRadius, int secondRadius, Padding padding) {
        u = Side.of(grid, first, firstRadius);
        v = Side.of(grid, second, secondRadius);
        planes = grid.size(3 - first - second);
        planeStride = strideOf(grid, 3 - first - second);
        this.padding = padding;
    }

    private static int strideOf(Grid grid, int axis) {
        return axis == 0 ? 1 : axis == 1 ? grid.nx() : grid.nx() * grid.ny();
    }

    /** Adds a kernel, given as its real plus its imaginary part at each offset: the one is even, the other odd. */
    void add(DoubleBinaryOperator kernel) {
        double[][] columns = new double[u.length()][2 * v.length()];
        double[] line = new double[2 * u.length()];
        for (int j = -v.radius(); j <= v.radius(); j++) {
            Arrays.fill(line, 0);
            for (int i = -u.radius(); i <= u.radius(); i++) {
                line[2 * Math.floorMod(i, u.length())] = kernel.applyAsDouble(i, j);
            }
            u.fft().complexForward(line);
            scatter(line, columns, Math.floorMod(j, v.length()));
        }
        float[][] gain = new float[u.length()][v.length()];
        for (int a = 0; a < u.length(); a++) {
            v.fft().complexForward(columns[a]);
            for (int b = 0; b < v.length(); b++) {
                gain[a][b] = (float) ((columns[a][2 * b] - columns[a][2 * b + 1]) / u.length() / v.length());
            }
        }
        gains.add(gain);
    }

    /** Adds {@code weight} times the mean or the maximum of the responses' moduli to {@code out}. */
    void addModulus(float[] values, boolean maximum, double weight, float[] out, Workers workers) {
        int parts = Math.min(workers.threads(), planes);
        double scale = maximum ? weight : weight / gains.size();
        workers.forEach(parts, part -> {
            double[][] spectrum = new double[u.length()][2 * v.length()];
            double[][] rows = new double[v.n()][2 * u.length()];
            for (int plane = part; plane < planes; plane += parts) {
                forward(values, plane * planeStride, rows, spectrum);
                double[][] pooled = new double[v.n()][u.n()];
                for (float[][] gain : gains) {
                    inverseColumns(spectrum, gain, rows);
                    for (int j = 0; j < v.n(); j++) {
                        pool(rows[j], maximum, pooled[j]);
                    }
                }
                for (int j = 0; j < v.n(); j++) {
                    for (int i = 0; i < u.n(); i++) {
                        out[plane * planeStride + j * v.stride() + i * u.stride()] += (float) (scale * pooled[j][i]);
                    }
                }
            }
        });
    }

    private void forward(float[] values, int start, double[][] rows, double[][] spectrum) {
        for (int j = 0; j < v.n(); j++) {
            for (int i = 0; i < u.length(); i++) {
                int source = padding.source(u.place(i), u.n());
                rows[j][2 * i] = source < 0 ? 0 : values[start + j * v.stride() + source * u.stride()];
                rows[j][2 * i + 1] = 0;
            }
            u.fft().complexForward(rows[j]);
        }
        double[] zeros = new double[2 * u.length()];
        for (int j = 0; j < v.length(); j++) {
            int source = padding.source(v.place(j), v.n());
            scatter(source < 0 ? zeros : rows[source], spectrum, j);
        }
        for (double[] column : spectrum) {
            v.fft().complexForward(column);
        }
    }

    private static void scatter(double[] row, double[][] columns, int j) {
        for (int a = 0; a < columns.length; a++) {
            columns[a][2 * j] = row[2 * a];
            columns[a][2 * j + 1] = row[2 * a + 1];
        }
    }

    private void inverseColumns(double[][] spectrum, float[][] gain, double[][] rows) {
        double[] line = new double[2 * v.length()];
        for (int a = 0; a < u.length(); a++) {
            double[] column = spectrum[a];
            float[] factors = gain[a];
            for (int b = 0; b < factors.length; b++) {
                line[2 * b] = column[2 * b] * factors[b];
                line[2 * b + 1] = column[2 * b + 1] * factors[b];
            }
            v.fft().complexInverse(line, false);
            scatter(line, rows, a);
        }
    }

    private void pool(double[] row, boolean maximum, double[] pooled) {
        u.fft().complexInverse(row, false);
        for (int i = 0; i < pooled.length; i++) {
            double modulus = Math.sqrt(row[2 * i] * row[2 * i] + row[2 * i + 1] * row[2 * i + 1]);
            pooled[i] = maximum ? Math.max(pooled[i], modulus) : pooled[i] + modulus;
        }
    }
}
