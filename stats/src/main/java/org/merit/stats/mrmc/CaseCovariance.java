package org.merit.stats.mrmc;

/** The covariances of readings' figures over samples of patients. Readings are named by cell, as in {@link Panel}. */
interface CaseCovariance {
    /** The covariance of the sum of the figures in {@code first} with the sum of those in {@code second}. */
    double between(int[] first, int[] second);

    default double between(int first, int second) {
        return between(new int[] {first}, new int[] {second});
    }

    /** The variance of the sum of these figures. */
    default double ofSum(int... cells) {
        return Variance.clean(between(cells, cells), 0);
    }

    /** The sum of these figures' variances. */
    default double ofEach(int... cells) {
        double sum = 0;
        for (int cell : cells) {
            sum += ofSum(cell);
        }
        return sum;
    }

    default double ofDifference(int first, int second) {
        double own = ofEach(first, second);
        return Variance.clean(own - 2 * between(first, second), own);
    }
}
