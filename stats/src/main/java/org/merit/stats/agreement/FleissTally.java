package org.merit.stats.agreement;

import java.util.Arrays;
import java.util.List;

/**
 * Fleiss's kappa, (P − Pe)/(1 − Pe), over the cases with two or more reads. P is the mean share of agreeing pairs in a
 * case, and Pe the sum of the squared shares of the categories among all those reads.
 */
final class FleissTally implements Tally {
    private final List<int[]> readers;
    private final long[] counts;
    private final double[] disagreeing;
    private long cases;
    private double observed;

    /** Each reader gives the category of each case, or −1 where it was not read. */
    FleissTally(List<int[]> readers, int categories) {
        this.readers = readers;
        counts = new long[categories];
        disagreeing = new double[readers.get(0).length];
        int[] seen = new int[categories];
        for (int k = 0; k < disagreeing.length; k++) {
            Arrays.fill(seen, 0);
            long reads = 0;
            long pairs = 0;
            for (int[] reader : readers) {
                if (reader[k] >= 0) {
                    pairs += reads++ - seen[reader[k]]++;
                }
            }
            disagreeing[k] = 2.0 * pairs / (reads * (reads - 1.0));
        }
    }

    @Override
    public boolean uses(int k) {
        return !Double.isNaN(disagreeing[k]);
    }

    @Override
    public void count(int k, int sign) {
        cases += sign;
        observed += sign * disagreeing[k];
        for (int[] reader : readers) {
            if (reader[k] >= 0) {
                counts[reader[k]] += sign;
            }
        }
    }

    @Override
    public double kappa() {
        long reads = 0;
        long squares = 0;
        for (long count : counts) {
            reads += count;
            squares += count * count;
        }
        long unlike = reads * reads - squares;
        return unlike == 0 ? Double.NaN : 1 - observed / cases * reads * reads / unlike;
    }
}
