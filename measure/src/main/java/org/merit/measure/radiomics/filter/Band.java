package org.merit.measure.radiomics.filter;

import java.util.Arrays;
import java.util.List;

/**
 * A linear map along one axis, as a sparse matrix. Padding and cascades are folded into the weights, so an output never
 * costs more terms than the axis has voxels.
 */
final class Band {
    private final int[][] sources;
    private final float[][] weights;

    /** Convolution with each stage in turn, padding before each. Stages have odd lengths. */
    static Band of(int n, Padding padding, List<double[]> stages) {
        return new Band(n, padding, stages, 1, 0);
    }

    /** {@code forward} times that cascade, plus {@code backward} times the same with every stage reversed. */
    Band(int n, Padding padding, List<double[]> stages, double forward, double backward) {
        sources = new int[n][];
        weights = new float[n][];
        for (int i = 0; i < n; i++) {
            double[] ahead = row(i, n, padding, stages, 1, forward);
            double[] back = row(i, n, padding, stages, -1, backward);
            int[] used = new int[n];
            float[] sums = new float[n];
            int count = 0;
            for (int j = 0; j < n; j++) {
                used[count] = j;
                sums[count] = (float) (ahead[j] + back[j]);
                count += sums[count] == 0 ? 0 : 1;
            }
            sources[i] = Arrays.copyOf(used, count);
            weights[i] = Arrays.copyOf(sums, count);
        }
    }

    /** The weight of every input in output i, traced from the last stage to the first. */
    private static double[] row(int i, int n, Padding padding, List<double[]> stages, int direction, double scale) {
        double[] row = new double[n];
        row[i] = scale;
        for (int stage = stages.size() - 1; stage >= 0 && scale != 0; stage--) {
            double[] taps = stages.get(stage);
            double[] earlier = new double[n];
            for (int j = 0; j < n; j++) {
                for (int t = 0; row[j] != 0 && t < taps.length; t++) {
                    int source = padding.source(j - direction * (t - taps.length / 2), n);
                    if (source >= 0) {
                        earlier[source] += row[j] * taps[t];
                    }
                }
            }
            row = earlier;
        }
        return row;
    }

    /** Maps across the lines: {@code out[i]} becomes a weighted sum of {@code lines}. */
    void apply(float[][] lines, float[][] out) {
        for (int i = 0; i < out.length; i++) {
            output(i, lines, out[i]);
        }
    }

    /** Output line i alone. */
    void output(int i, float[][] lines, float[] out) {
        int[] from = sources[i];
        float[] w = weights[i];
        Arrays.fill(out, 0);
        int t = 0;
        for (; t + 1 < w.length; t += 2) {
            add(out, lines[from[t]], w[t], lines[from[t + 1]], w[t + 1]);
        }
        if (t < w.length) {
            add(out, lines[from[t]], w[t]);
        }
    }

    // Whole arrays with one index, in a short loop body, are the form that the JIT vectorises.
    static void add(float[] sum, float[] a, float weight) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += weight * a[i];
        }
    }

    private static void add(float[] sum, float[] a, float weightA, float[] b, float weightB) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += weightA * a[i] + weightB * b[i];
        }
    }
}
