package org.merit.stats.figure;

import java.util.Arrays;
import org.merit.stats.study.Cases;

/**
 * One side of a comparison: ratings drawn from the cases that were read. Each rating adds its <i>gain</i> to a
 * figure's numerator, and each case adds its <i>share</i> to the denominator. For an AUC both are 1; for wAFROC a
 * lesion gains its weight; a gain may also be a utility, or 0 for a lesion that was missed.
 */
final class Sample {
    private final Cases cases;
    private final double[] shares;
    private double[] ratings;
    private double[] gains;
    private int[] owners;
    private int size;
    private double total;

    Sample(Cases cases) {
        this.cases = cases;
        shares = new double[cases.size()];
        ratings = new double[cases.size() + 1];
        gains = new double[ratings.length];
        owners = new int[ratings.length];
    }

    void add(int k, double rating, double gain) {
        if (size == ratings.length) {
            ratings = Arrays.copyOf(ratings, 2 * size);
            gains = Arrays.copyOf(gains, 2 * size);
            owners = Arrays.copyOf(owners, 2 * size);
        }
        ratings[size] = rating;
        gains[size] = gain;
        owners[size++] = k;
    }

    void share(int k, double share) {
        total += share - shares[k];
        shares[k] = share;
    }

    Cases cases() {
        return cases;
    }

    int size() {
        return size;
    }

    double rating(int item) {
        return ratings[item];
    }

    /** This sample's ratings, followed by another's. */
    double[] ratingsWith(Sample other) {
        double[] both = Arrays.copyOf(ratings, size + other.size);
        System.arraycopy(other.ratings, 0, both, size, other.size);
        return both;
    }

    double gain(int item) {
        return gains[item];
    }

    /** The case that an item came from. */
    int owner(int item) {
        return owners[item];
    }

    /** By patient, the gains of the ratings at or above a threshold. */
    double[] gainsFrom(double threshold) {
        double[] sums = new double[cases.patientCount()];
        for (int item = 0; item < size; item++) {
            if (ratings[item] >= threshold) {
                sums[cases.patient(owners[item])] += gains[item];
            }
        }
        return sums;
    }

    /** The denominator: a whole number, so that it is exactly 0 when the last case is left out. */
    double total() {
        return total;
    }

    /** The denominator without each patient in turn. */
    double[] totalsLeftOut() {
        double[] totals = new double[cases.patientCount()];
        Arrays.fill(totals, total);
        for (int k = 0; k < shares.length; k++) {
            totals[cases.patient(k)] -= shares[k];
        }
        return totals;
    }
}
