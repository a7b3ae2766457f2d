package org.merit.stats.nogold;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.stats.Matrices;

/**
 * The vector that is searched: the means v + u E(a), the loadings u SD(a), the two coordinates of the {@link Truth},
 * the diagonal of the noise's Cholesky factor and, for correlated noise, the rest of it. These are nearly decoupled,
 * which slopes, intercepts and shapes are not. The diagonal is not taken in logarithms: a noise that tends to zero then
 * gets there in a few steps, and can leave again.
 */
final class Coordinates {
    /** The least noise, in SDs of the method. */
    static final double FLOOR = 1e-3;

    private static final double WIDE = 100;

    final double[] lower;
    final double[] upper;
    final Family family;
    final Noise noise;
    private final int methods;
    private final int shapes;
    /** The row and the column of each searched entry of the factor. */
    private final int[] rows;

    private final int[] columns;

    Coordinates(int methods, Family family, Noise noise) {
        this.methods = methods;
        this.family = family;
        this.noise = noise;
        shapes = 2 * methods;
        lower = new double[noise.parameters(methods)];
        upper = new double[lower.length];
        Arrays.fill(lower, -WIDE);
        Arrays.fill(upper, WIDE);
        System.arraycopy(Truth.box(family)[0], 0, lower, shapes, 2);
        System.arraycopy(Truth.box(family)[1], 0, upper, shapes, 2);
        Arrays.fill(lower, shapes + 2, shapes + 2 + methods, FLOOR);
        rows = new int[lower.length - shapes - 2];
        columns = new int[rows.length];
        int entry = 0;
        for (int band = 0; entry < rows.length; band++) {
            for (int k = band; k < methods; k++) {
                rows[entry] = k;
                columns[entry++] = k - band;
            }
        }
    }

    double[] pack(Sample sample, double[] loadings, double[] shape, double[][] factor) {
        double[] x = new double[lower.length];
        for (int k = 0; k < methods; k++) {
            x[k] = sample.mean(k);
            x[methods + k] = loadings[k];
        }
        System.arraycopy(shape, 0, x, shapes, 2);
        for (int i = 0; i < rows.length; i++) {
            x[shapes + 2 + i] = factor[rows[i]][columns[i]];
        }
        return x;
    }

    Parameters unpack(double[] x) {
        Truth truth = Truth.at(family, x[shapes], x[shapes + 1]);
        double[] slope = new double[methods];
        double[] intercept = new double[methods];
        for (int k = 0; k < methods; k++) {
            slope[k] = x[methods + k] / truth.sd();
            intercept[k] = x[k] - slope[k] * truth.mean();
        }
        return new Parameters(slope, intercept, factor(x), truth);
    }

    double[] loadings(double[] x) {
        return Arrays.copyOfRange(x, methods, shapes);
    }

    /** The same point with each diagonal entry of the factor at least so large, and any missing entries zero. */
    double[] raised(double[] x, double least) {
        double[] raised = Arrays.copyOf(x, lower.length);
        for (int i = shapes + 2; i < shapes + 2 + methods; i++) {
            raised[i] = Math.max(least, raised[i]);
        }
        return raised;
    }

    /** The smallest diagonal entry of the factor. */
    double leastNoise(double[] x) {
        return Arrays.stream(x, shapes + 2, shapes + 2 + methods).min().orElseThrow();
    }

    boolean shapeOnBox(double[] x) {
        return IntStream.of(shapes, shapes + 1).anyMatch(i -> Math.min(x[i] - lower[i], upper[i] - x[i]) < 1e-3);
    }

    /** The derivatives by these coordinates, for so many cases of unknown truth. */
    double[] chain(Parameters p, Gradient gradient, double cases) {
        double[] out = new double[lower.length];
        double byMean = 0;
        double byLogSd = 0;
        for (int k = 0; k < methods; k++) {
            double bySlope = gradient.slope[k] - p.truth.mean() * gradient.intercept[k];
            out[k] = gradient.intercept[k];
            out[methods + k] = bySlope / p.truth.sd();
            byMean -= p.slope[k] * gradient.intercept[k];
            byLogSd -= p.slope[k] * bySlope;
        }
        for (int i = 0; i < 2; i++) {
            Truth.Derivatives along = p.truth.along(i, gradient.first, gradient.second);
            out[shapes + i] = cases * along.logDensity() + byMean * along.mean() + byLogSd * along.logSd();
        }
        for (int i = 0; i < rows.length; i++) {
            out[shapes + 2 + i] = gradient.factor[rows[i]][columns[i]];
        }
        return out;
    }

    /**
     * A first guess at the curvature: the Fisher information of so many cases were the truth normal, with a little added
     * where that has none. With F the loadings beside the factor and P the inverse of FF', the entry for F(i,a) and
     * F(j,b) is P(i,j) (F'PF)(a,b) + (PF)(i,b) (PF)(j,a).
     */
    double[][] information(double[] x, double cases) {
        double[][] f = factor(x);
        for (int k = 0; k < methods; k++) {
            f[k] = Arrays.copyOf(f[k], methods + 1);
            f[k][methods] = x[methods + k];
        }
        double[][] p = Matrices.inverse(Matrices.cholesky(Matrices.timesTransposed(f, f), FLOOR));
        double[][] transposed = Matrices.transposed(f);
        double[][] fp = Matrices.timesTransposed(transposed, p);
        double[][] fpf = Matrices.timesTransposed(fp, transposed);
        double[][] information = Matrices.zeros(x.length, x.length);
        for (int m = 0; m < x.length; m++) {
            for (int n = 0; n < x.length; n++) {
                if (m < methods && n < methods) {
                    information[m][n] = cases * p[m][n];
                } else if (row(m) >= 0 && row(n) >= 0) {
                    information[m][n] = cases
                            * (p[row(m)][row(n)] * fpf[column(m)][column(n)]
                                    + fp[column(n)][row(m)] * fp[column(m)][row(n)]);
                }
            }
            information[m][m] += cases * (m == shapes || m == shapes + 1 ? 0.1 : 0.3);
        }
        return information;
    }

    /** The row of F that a coordinate lies in, or −1. */
    private int row(int index) {
        if (index >= shapes + 2) {
            return rows[index - shapes - 2];
        }
        return index >= methods && index < shapes ? index - methods : -1;
    }

    private int column(int index) {
        return index < shapes ? methods : columns[index - shapes - 2];
    }

    private double[][] factor(double[] x) {
        double[][] factor = Matrices.zeros(methods, methods);
        for (int i = 0; i < rows.length; i++) {
            factor[rows[i]][columns[i]] = x[shapes + 2 + i];
        }
        return factor;
    }
}
