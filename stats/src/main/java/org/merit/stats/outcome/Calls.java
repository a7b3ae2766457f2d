package org.merit.stats.outcome;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.merit.stats.Estimate;
import org.merit.stats.choice.BinomialInterval;
import org.merit.stats.choice.BinomialTest;
import org.merit.stats.mrmc.Interval;

/** Which patients of a class were called rightly: a sensitivity or a specificity. */
public final class Calls {
    private final BitSet right = new BitSet();
    private final int size;

    Calls(int size, IntPredicate isRight) {
        this.size = size;
        IntStream.range(0, size).filter(isRight).forEach(right::set);
    }

    public int size() {
        return size;
    }

    public int right() {
        return right.cardinality();
    }

    /** With Wilson's interval. */
    public Estimate share() {
        return size == 0 ? Estimate.undefined("no patient is in the class") : wilson(right(), size);
    }

    static Estimate wilson(int count, int size) {
        double share = (double) count / size;
        return new Estimate(
                share,
                Math.sqrt(share * (1 - share) / size),
                BinomialInterval.WILSON.lower(count, size),
                BinomialInterval.WILSON.upper(count, size),
                size,
                "");
    }

    /** The difference from another method's calls of the same patients, with McNemar's exact p and {@link #adjusted} limits. */
    public Interval minus(Calls other) {
        if (size == 0) {
            return Interval.undefined(Double.NaN, share().note());
        }
        int gained = without(other);
        int lost = other.without(this);
        Interval limits = adjusted(other);
        return new Interval(
                (double) (gained - lost) / size,
                se(gained, lost, size),
                limits.df(),
                Double.NaN,
                BinomialTest.p(gained, gained + lost, 0.5),
                Math.max(-1, limits.lower()),
                Math.min(1, limits.upper()),
                "");
    }

    /** Wald's interval after adding one patient to each kind of disagreement (Bonett and Price), so that it is never a point. */
    public Interval adjusted(Calls other) {
        double gained = without(other) + 1.0;
        double lost = other.without(this) + 1.0;
        return Interval.normal((gained - lost) / (size + 2), se(gained, lost, size + 2));
    }

    private static double se(double gained, double lost, double size) {
        return Math.sqrt(gained + lost - (gained - lost) * (gained - lost) / size) / size;
    }

    private int without(Calls other) {
        BitSet only = (BitSet) right.clone();
        only.andNot(other.right);
        return only.cardinality();
    }
}
