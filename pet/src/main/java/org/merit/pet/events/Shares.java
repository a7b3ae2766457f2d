package org.merit.pet.events;

import org.merit.core.Require;

/**
 * How a scan's counts are shared among thinned realisations. Each realisation keeps each count with probability
 * {@code f}, independently of the other counts, so it has binomial statistics. With {@code m = f R} for {@code R}
 * realisations, a count goes to {@code floor(m)} or {@code ceil(m)} of them, chosen at random. No rule that keeps the
 * fraction {@code f} makes pairs of realisations share less, and all pairs share alike.
 */
public record Shares(double fraction, int realizations) {
    public static final int MAX_REALIZATIONS = 200;

    public Shares {
        Require.between("The fraction of counts to keep", fraction, 1e-12, 1);
        Require.between("The number of realisations", realizations, 1, MAX_REALIZATIONS);
    }

    /** Whether no count is in two realisations. */
    public boolean disjoint() {
        return copies() <= 1;
    }

    /** The most realisations of this fraction that can be disjoint. */
    public long mostDisjoint() {
        return (long) (1 / fraction + 1e-9);
    }

    /** The expected part of one realisation's counts that a given other one holds too. */
    public double overlap() {
        if (disjoint()) {
            return 0;
        }
        double least = Math.floor(copies());
        return least * (2 * copies() - least - 1) / (copies() * (realizations - 1));
    }

    /** The mean number of realisations that hold a count. A whole number stays whole despite rounding. */
    double copies() {
        double copies = fraction * realizations;
        return Math.abs(copies - Math.rint(copies)) < 1e-9 * copies ? Math.rint(copies) : copies;
    }
}
