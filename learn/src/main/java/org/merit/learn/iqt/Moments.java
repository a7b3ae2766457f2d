package org.merit.learn.iqt;

import java.util.Arrays;
import org.merit.stats.Matrices;

/**
 * Weighted sums of products of (1, x, y), from which a least-squares fit follows. Rows are gathered in blocks and
 * multiplied three columns by three, so that the sums stay in registers.
 */
final class Moments {
    private static final int BLOCK = 64;
    private static final double RIDGE = 1e-10;

    private final int terms;
    private final double[][] sums;
    private double[][] block = new double[0][];
    private int waiting;

    /** Empty sums for x of this length. */
    Moments(int inputs) {
        terms = inputs + 1;
        sums = new double[(terms + 3) / 3 * 3][];
        Arrays.setAll(sums, i -> new double[i / 3 * 3 + 3]);
    }

    /** Adds a row whose weight is the square of {@code root}. */
    void add(float[] x, double y, double root) {
        if (block.length == 0) {
            block = new double[sums.length][BLOCK];
        }
        block[0][waiting] = root;
        for (int i = 1; i < terms; i++) {
            block[i][waiting] = root * x[i - 1];
        }
        block[terms][waiting] = root * y;
        if (++waiting == BLOCK) {
            flush();
        }
    }

    /** The sums of the rows that are here and not in the part. */
    Moments minus(Moments part) {
        flush();
        part.flush();
        Moments rest = new Moments(terms - 1);
        for (int i = 0; i < sums.length; i++) {
            for (int j = 0; j <= i; j++) {
                rest.sums[i][j] = sums[i][j] - part.sums[i][j];
            }
        }
        return rest;
    }

    double weight() {
        flush();
        return sums[0][0];
    }

    /** The weighted mean of y². */
    double meanSquare() {
        double weight = weight();
        return sums[terms][terms] / weight;
    }

    /** The weighted mean squared residual of the fit. */
    double variance() {
        double root = factor()[terms][terms];
        return root * root / weight();
    }

    /** The fit's constant, then its coefficients. */
    double[] coefficients() {
        return Matrices.solve(factor(), Arrays.copyOf(sums[terms], terms));
    }

    /** Cholesky's factor, whose last pivot is the root of the RSS. A ridge holds apart the terms of smooth patches. */
    private double[][] factor() {
        flush();
        double[][] ridged = new double[terms + 1][];
        double trace = 0;
        for (int i = 1; i < terms; i++) {
            trace += sums[i][i];
        }
        double ridge = Math.max(RIDGE * trace / terms, 1e-100);
        for (int i = 0; i <= terms; i++) {
            ridged[i] = sums[i].clone();
            ridged[i][i] += i == 0 || i == terms ? 0 : ridge;
        }
        return Matrices.cholesky(ridged, Math.min(Math.sqrt(ridge), 1e-6) / 2);
    }

    private void flush() {
        for (int i = 0; waiting > 0 && i < sums.length; i += 3) {
            for (int j = 0; j <= i; j += 3) {
                multiply(i, j);
            }
        }
        waiting = 0;
    }

    private void multiply(int i, int j) {
        double[] a = block[i];
        double[] b = block[i + 1];
        double[] c = block[i + 2];
        double[] p = block[j];
        double[] q = block[j + 1];
        double[] r = block[j + 2];
        double ap = 0;
        double aq = 0;
        double ar = 0;
        double bp = 0;
        double bq = 0;
        double br = 0;
        double cp = 0;
        double cq = 0;
        double cr = 0;
        for (int n = 0; n < waiting; n++) {
            ap += a[n] * p[n];
            aq += a[n] * q[n];
            ar += a[n] * r[n];
            bp += b[n] * p[n];
            bq += b[n] * q[n];
            br += b[n] * r[n];
            cp += c[n] * p[n];
            cq += c[n] * q[n];
            cr += c[n] * r[n];
        }
        addThree(sums[i], j, ap, aq, ar);
        addThree(sums[i + 1], j, bp, bq, br);
        addThree(sums[i + 2], j, cp, cq, cr);
    }

    private static void addThree(double[] row, int from, double first, double second, double third) {
        row[from] += first;
        row[from + 1] += second;
        row[from + 2] += third;
    }
}
