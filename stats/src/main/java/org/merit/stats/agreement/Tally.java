package org.merit.stats.agreement;

/** Running sums behind a kappa, from which cases can be taken out again. */
interface Tally {
    /** Whether the case has the reads that this kappa needs. */
    boolean uses(int k);

    /** Counts a case that it uses in, with a sign of 1, or out, with −1. */
    void count(int k, int sign);

    /** NaN when no disagreement is expected by chance: all reads are in one category. */
    double kappa();
}
