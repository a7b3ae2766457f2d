package org.merit.stats.mrmc;

import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * Gallas's eight classes of products between two methods' readings (Commun Stat Theory Methods 2009; 38:2586). In a
 * class's number from 0, bit 1 says that the normal cases differ, bit 2 the diseased cases and bit 4 the readers.
 */
final class Moments {
    /** The classes in which only the normal case, only the diseased case and only the reader are the same. */
    static final List<Integer> SOURCES = List.of(6, 5, 3);

    private static final int NONE_SHARED = 7;

    private final double[] sums = new double[8];
    private final double[] counts = new double[8];

    Moments(PsiProducts products, Group first, Group second) {
        for (int a = 0; a < first.size(); a++) {
            for (int b = 0; b < second.size(); b++) {
                int offset = first.readers()[a] == second.readers()[b] ? 0 : 4;
                for (int kind = 0; kind < 4; kind++) {
                    sums[offset + kind] += products.sum(first.cells()[a], second.cells()[b], kind);
                    counts[offset + kind] += products.count(first.cells()[a], second.cells()[b], kind);
                }
            }
        }
    }

    double mean(int n) {
        return counts[n] == 0 ? 0 : sums[n] / counts[n];
    }

    double coefficient(int n) {
        return counts[n] / pooled(counts, NONE_SHARED) - (n == NONE_SHARED ? 1 : 0);
    }

    double covariance() {
        return covariance(this::mean);
    }

    double biasedCovariance() {
        return covariance(this::biasedMean);
    }

    /** What one of the {@link #SOURCES} adds to the biased moments; 0 if no product shares it. */
    double part(int source) {
        return pooled(counts, source) == 0 ? 0 : biasedMean(source) - biasedMean(NONE_SHARED);
    }

    /** The effective number of that source's units, less 1. */
    double freedom(int source) {
        return Math.rint(pooled(counts, NONE_SHARED) / pooled(counts, source) - 1);
    }

    /** The coefficients sum to 0, so the last moment can be taken from each: that keeps more digits. */
    private double covariance(IntToDoubleFunction moment) {
        double sum = counts[NONE_SHARED] == 0 ? Double.NaN : 0;
        for (int n = 0; n < NONE_SHARED; n++) {
            sum += coefficient(n) * (moment.applyAsDouble(n) - moment.applyAsDouble(NONE_SHARED));
        }
        return sum;
    }

    private double biasedMean(int n) {
        return pooled(counts, n) == 0 ? 0 : pooled(sums, n) / pooled(counts, n);
    }

    /** The total over the classes in which what differs in class n is free to differ or not. */
    private static double pooled(double[] values, int n) {
        double total = 0;
        for (int m = 0; m < 8; m++) {
            total += (m & ~n) == 0 ? values[m] : 0;
        }
        return total;
    }
}
