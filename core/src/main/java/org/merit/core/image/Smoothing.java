package org.merit.core.image;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.merit.core.Require;

/** Separable convolution. Unless a method says otherwise, the image is taken as zero beyond its edge. */
public final class Smoothing {
    /** A Gaussian's full width at half maximum over its standard deviation. */
    public static final double FWHM_PER_SIGMA = 2 * Math.sqrt(2 * Math.log(2));

    private Smoothing() {}

    /** A Gaussian sampled at voxel centres out to four standard deviations, and scaled to sum to 1. */
    public static float[] gaussianKernel(double fwhmMm, double spacingMm) {
        double sigma = fwhmMm / FWHM_PER_SIGMA / spacingMm;
        int reach = (int) (4 * sigma + 0.5);
        double[] samples = new double[2 * reach + 1];
        Arrays.setAll(
                samples, i -> i == reach ? 1 : StrictMath.exp(-0.5 * (i - reach) * (i - reach) / (sigma * sigma)));
        return normalised(samples);
    }

    /** The weights scaled to sum to 1. */
    public static float[] normalised(double[] weights) {
        double sum = Arrays.stream(weights).sum();
        float[] kernel = new float[weights.length];
        for (int i = 0; i < kernel.length; i++) {
            kernel[i] = (float) (weights[i] / sum);
        }
        return kernel;
    }

    /** Smooths with an isotropic Gaussian. A width of 0 changes nothing. */
    public static Volume gaussian(Volume volume, double fwhmMm) {
        Require.between("fwhm_mm", fwhmMm, 0, 100);
        return fwhmMm == 0
                ? volume
                : convolve(volume, axis -> gaussianKernel(fwhmMm, volume.grid().spacingMm(axis)));
    }

    /**
     * As {@link #gaussian}, for a body that goes on beyond the image: at an edge the weights inside are scaled to sum to
     * 1, so the end slices keep their level. A voxel that is not finite counts as 0, and stays as it is.
     */
    public static Volume gaussianInside(Volume volume, double fwhmMm) {
        Require.between("fwhm_mm", fwhmMm, 0, 100);
        if (fwhmMm == 0) {
            return volume;
        }
        Grid grid = volume.grid();
        float[] values = volume.values();
        float[] finite = values.clone();
        for (int i = 0; i < finite.length; i++) {
            finite[i] = Float.isFinite(finite[i]) ? finite[i] : 0;
        }
        IntFunction<AxisFilter> filter =
                axis -> filter(gaussianKernel(fwhmMm, grid.spacingMm(axis)), grid.size(axis), true);
        float[] smooth = AxisFilter.apply(finite, grid, filter.apply(0), filter.apply(1), filter.apply(2));
        for (int i = 0; i < smooth.length; i++) {
            smooth[i] = Float.isFinite(values[i]) ? smooth[i] : values[i];
        }
        return new Volume(grid, volume.unit(), smooth);
    }

    /** Convolves with a symmetric kernel of odd length for each axis. */
    public static Volume convolve(Volume volume, IntFunction<float[]> kernelOfAxis) {
        Grid grid = volume.grid();
        IntFunction<AxisFilter> filter = axis -> filter(kernelOfAxis.apply(axis), grid.size(axis), false);
        return new Volume(
                grid,
                volume.unit(),
                AxisFilter.apply(volume.values(), grid, filter.apply(0), filter.apply(1), filter.apply(2)));
    }

    private static AxisFilter filter(float[] kernel, int size, boolean rescaled) {
        int reach = kernel.length / 2;
        int[] first = new int[size];
        float[][] weights = new float[size][];
        for (int n = 0; n < size; n++) {
            first[n] = Math.max(0, n - reach);
            weights[n] = Arrays.copyOfRange(kernel, first[n] - n + reach, Math.min(size, n + reach + 1) - n + reach);
            if (rescaled) {
                float[] part = weights[n];
                weights[n] = normalised(IntStream.range(0, part.length)
                        .mapToDouble(i -> part[i])
                        .toArray());
            }
        }
        return new AxisFilter(first, weights);
    }
}
