package org.merit.stats.estimation;

import java.util.Arrays;
import org.merit.stats.Matrices;

/**
 * Some of the bins of a model whose counts are Poisson with the means {@code H x + r}. Only bins with counts are held,
 * and only their entries of H that are not zero. Scaling a row of H together with its r changes no estimate, as long as
 * the sensitivities are those of the unscaled rows.
 */
public final class Rows {
    public static final int MAX_COLUMNS = Byte.MAX_VALUE;

    private final double[] sensitivities;
    private final float[] counts;
    private final float[] backgrounds;
    private final byte[] lengths;
    private final byte[] columns;
    private final float[] values;

    private Rows(Builder from, double[] sensitivities) {
        this.sensitivities = sensitivities.clone();
        counts = Arrays.copyOf(from.counts, from.rows);
        backgrounds = Arrays.copyOf(from.backgrounds, from.rows);
        lengths = Arrays.copyOf(from.lengths, from.rows);
        columns = Arrays.copyOf(from.columns, from.entries);
        values = Arrays.copyOf(from.values, from.entries);
    }

    /** All the bins of a small model. */
    public static Rows of(double[][] h, double[] background, double[] counts) {
        Builder rows = new Builder();
        double[] sensitivities = new double[h[0].length];
        for (int m = 0; m < h.length; m++) {
            for (int k = 0; k < sensitivities.length; k++) {
                rows.entry(k, (float) h[m][k]);
                sensitivities[k] += h[m][k];
            }
            rows.endRow((float) counts[m], (float) background[m]);
        }
        return rows.build(sensitivities);
    }

    public long bytes() {
        return 9L * counts.length + 5L * values.length;
    }

    /** These bins' part of the log-likelihood about x. */
    Expansion expand(double[] x) {
        int size = x.length;
        Expansion sum = new Expansion(size);
        double[] gradient = sum.gradient;
        double value = -Matrices.dot(sensitivities, x);
        for (int row = 0, first = 0; row < counts.length; first += lengths[row++]) {
            int end = first + lengths[row];
            double mean = mean(row, first, x);
            value += counts[row] * Math.log(mean);
            double ratio = mean > 0 ? counts[row] / mean : 0;
            double weight = mean > 0 ? ratio / mean : 0;
            for (int a = first; a < end; a++) {
                gradient[columns[a]] += ratio * values[a];
                double[] curvature = sum.curvature[columns[a]];
                double scaled = weight * values[a];
                for (int b = first; b <= a; b++) {
                    curvature[columns[b]] += scaled * values[b];
                }
            }
        }
        sum.value = value;
        for (int i = 0; i < size; i++) {
            gradient[i] -= sensitivities[i];
            sum.sensitivities[i] = sensitivities[i];
            for (int j = 0; j < i; j++) {
                sum.curvature[j][i] = sum.curvature[i][j];
            }
        }
        return sum;
    }

    /** Half the log-likelihood's third derivative at x, contracted with a covariance. */
    double[] skew(double[] x, double[][] covariance) {
        double[] sum = new double[x.length];
        for (int row = 0, first = 0; row < counts.length; first += lengths[row++]) {
            int end = first + lengths[row];
            double variance = 0;
            for (int a = first; a < end; a++) {
                double[] with = covariance[columns[a]];
                double inner = with[columns[a]] * values[a];
                for (int b = first; b < a; b++) {
                    inner += 2 * with[columns[b]] * values[b];
                }
                variance += inner * values[a];
            }
            double mean = mean(row, first, x);
            double weight = counts[row] * variance / (mean * mean * mean);
            for (int a = first; a < end; a++) {
                sum[columns[a]] += weight * values[a];
            }
        }
        return sum;
    }

    private double mean(int row, int first, double[] x) {
        double mean = backgrounds[row];
        for (int a = first; a < first + lengths[row]; a++) {
            mean += values[a] * x[columns[a]];
        }
        return mean;
    }

    /** Collects rows, each with its columns rising. It can be used again after {@link #build}. */
    public static final class Builder {
        private float[] counts = new float[64];
        private float[] backgrounds = new float[64];
        private byte[] lengths = new byte[64];
        private byte[] columns = new byte[256];
        private float[] values = new float[256];
        private int rows;
        private int entries;
        private int rowStart;

        public void entry(int column, float value) {
            if (entries == values.length) {
                columns = Arrays.copyOf(columns, 2 * entries);
                values = Arrays.copyOf(values, 2 * entries);
            }
            columns[entries] = (byte) column;
            values[entries] = value;
            entries += value > 0 ? 1 : 0;
        }

        /** A row without counts, or that no column reaches, says nothing beyond the sensitivities, and is dropped. */
        public void endRow(float count, float background) {
            if (!(count > 0) || entries == rowStart) {
                entries = rowStart;
                return;
            }
            if (rows == counts.length) {
                counts = Arrays.copyOf(counts, 2 * rows);
                backgrounds = Arrays.copyOf(backgrounds, 2 * rows);
                lengths = Arrays.copyOf(lengths, 2 * rows);
            }
            counts[rows] = count;
            backgrounds[rows] = background;
            lengths[rows++] = (byte) (entries - rowStart);
            rowStart = entries;
        }

        /** @param sensitivities each column's sum over all of these bins, with counts or without */
        public Rows build(double[] sensitivities) {
            if (sensitivities.length > MAX_COLUMNS) {
                throw new IllegalArgumentException("Too many columns: " + sensitivities.length);
            }
            Rows built = new Rows(this, sensitivities);
            rows = 0;
            entries = 0;
            rowStart = 0;
            return built;
        }
    }
}
