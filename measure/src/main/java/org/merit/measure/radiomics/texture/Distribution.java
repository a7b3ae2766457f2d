package org.merit.measure.radiomics.texture;

import java.util.function.DoubleUnaryOperator;

/** The distribution of the whole numbers 0, 1, 2, … with given counts, not all zero. */
final class Distribution {
    private static final double LN_2 = Math.log(2);
    private static final double[] SMALL_LOGS = new double[1 << 10];

    static {
        for (int count = 1; count < SMALL_LOGS.length; count++) {
            SMALL_LOGS[count] = Math.log(count);
        }
    }

    private final long[] counts;
    private final long total;
    private final double mean;

    Distribution(long[] counts) {
        long sum = 0;
        long moment = 0;
        for (int x = 0; x < counts.length; x++) {
            sum += counts[x];
            moment += x * counts[x];
        }
        this.counts = counts;
        total = sum;
        mean = (double) moment / sum;
    }

    double total() {
        return (double) total;
    }

    double mean() {
        return mean;
    }

    /** With the divisor n. */
    double variance() {
        return meanOf(x -> (x - mean) * (x - mean));
    }

    /** The mean of a function, which is called only for the numbers that occur. */
    double meanOf(DoubleUnaryOperator function) {
        double sum = 0;
        for (int x = 0; x < counts.length; x++) {
            if (counts[x] > 0) {
                sum += counts[x] * function.applyAsDouble(x);
            }
        }
        return sum / total;
    }

    /** The sum of the squared probabilities. */
    double energy() {
        double sum = 0;
        for (long count : counts) {
            sum += (double) count * count;
        }
        return sum / total / total;
    }

    /** In bits; exactly 0 if one number has all the counts. */
    double entropy() {
        double logTotal = log(total);
        double sum = 0;
        for (long count : counts) {
            sum += count * (logTotal - log(count));
        }
        return sum / total / LN_2;
    }

    private static double log(long count) {
        return count < SMALL_LOGS.length ? SMALL_LOGS[(int) count] : Math.log((double) count);
    }
}
