package org.merit.core.image;

import java.util.Arrays;

/** A banded linear map along one axis: output {@code n} is the weighted sum of the inputs from {@code first[n]} on. */
final class AxisFilter {
    private final int[] first;
    private final float[][] weights;

    AxisFilter(int[] first, float[][] weights) {
        this.first = first;
        this.weights = weights;
    }

    /** Applies a filter for each axis in turn to values on {@code grid}. */
    static float[] apply(float[] values, Grid grid, AxisFilter x, AxisFilter y, AxisFilter z) {
        int nx = grid.nx();
        int outX = x.first.length;
        int outY = y.first.length;
        float[][] slices = new float[grid.nz()][];
        float[][] rows = new float[grid.ny()][nx];
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                System.arraycopy(values, grid.index(0, j, k), rows[j], 0, nx);
            }
            float[][] columns = x.combine(transpose(y.combine(rows)));
            slices[k] = new float[outX * outY];
            for (int i = 0; i < outX; i++) {
                for (int j = 0; j < outY; j++) {
                    slices[k][i + outX * j] = columns[i][j];
                }
            }
        }
        float[] result = new float[outX * outY * z.first.length];
        for (int k = 0; k < z.first.length; k++) {
            System.arraycopy(z.output(k, slices), 0, result, k * outX * outY, outX * outY);
        }
        return result;
    }

    private float[][] combine(float[][] inputs) {
        float[][] outputs = new float[first.length][];
        Arrays.setAll(outputs, n -> output(n, inputs));
        return outputs;
    }

    private float[] output(int n, float[][] inputs) {
        float[] sum = new float[inputs[0].length];
        for (int tap = 0; tap < weights[n].length; tap++) {
            addScaled(sum, inputs[first[n] + tap], weights[n][tap]);
        }
        return sum;
    }

    // Whole arrays with one index are the form that the JIT vectorises.
    private static void addScaled(float[] sum, float[] input, float weight) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += weight * input[i];
        }
    }

    private static float[][] transpose(float[][] rows) {
        float[][] columns = new float[rows[0].length][rows.length];
        for (int j = 0; j < rows.length; j++) {
            for (int i = 0; i < columns.length; i++) {
                columns[i][j] = rows[j][i];
            }
        }
        return columns;
    }
}
