package org.merit.measure.observer;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.jtransforms.fft.DoubleFFT_1D;
import org.merit.core.image.FourierSize;
import org.merit.core.image.Grid;

/** Filters blocks of voxels through the FFT, one line at a time, so that no other thread takes part. */
final class Fourier {
    private Fourier() {}

    /** The transform of a block padded with zeros to {@code padded}, as pairs of real and imaginary parts. */
    static double[] forward(double[] values, int[] size, int[] padded) {
        double[] spectrum = new double[2 * padded[0] * padded[1] * padded[2]];
        for (int v = 0; v < values.length; v++) {
            spectrum[2 * place(v, size, padded)] = values[v];
        }
        transform(spectrum, padded, true);
        return spectrum;
    }

    /** The real part of the inverse, cut back to {@code size}. The spectrum is overwritten. */
    static double[] inverse(double[] spectrum, int[] size, int[] padded) {
        transform(spectrum, padded, false);
        double[] values = new double[size[0] * size[1] * size[2]];
        Arrays.setAll(values, v -> spectrum[2 * place(v, size, padded)]);
        return values;
    }

    /**
     * Correlates a block with kernels of one size. Output v is for the kernel's first voxel on voxel v, and is free of
     * wrap-around wherever the whole kernel then lies in the block.
     */
    static UnaryOperator<double[]> correlation(double[] values, Grid grid, int[] kernelSize) {
        int[] size = {grid.nx(), grid.ny(), grid.nz()};
        int[] padded = Arrays.stream(size).map(FourierSize::from).toArray();
        double[] image = forward(values, size, padded);
        return kernel -> {
            double[] product = forward(kernel, kernelSize, padded);
            for (int i = 0; i < product.length; i += 2) {
                double real = image[i] * product[i] + image[i + 1] * product[i + 1];
                product[i + 1] = image[i + 1] * product[i] - image[i] * product[i + 1];
                product[i] = real;
            }
            return inverse(product, size, padded);
        };
    }

    private static int place(int v, int[] size, int[] padded) {
        return v % size[0] + padded[0] * (v / size[0] % size[1] + padded[1] * (v / (size[0] * size[1])));
    }

    private static void transform(double[] data, int[] size, boolean forward) {
        int stride = 1;
        for (int n : size) {
            DoubleFFT_1D fft = new DoubleFFT_1D(n);
            double[] line = new double[2 * n];
            for (int l = 0; n > 1 && l < data.length / (2 * n); l++) {
                int start = l % stride + l / stride * stride * n;
                for (int i = 0; i < n; i++) {
                    line[2 * i] = data[2 * (start + i * stride)];
                    line[2 * i + 1] = data[2 * (start + i * stride) + 1];
                }
                if (forward) {
                    fft.complexForward(line);
                } else {
                    fft.complexInverse(line, true);
                }
                for (int i = 0; i < n; i++) {
                    data[2 * (start + i * stride)] = line[2 * i];
                    data[2 * (start + i * stride) + 1] = line[2 * i + 1];
                }
            }
            stride *= n;
        }
    }
}
