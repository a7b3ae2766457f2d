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
    private final double varianceFactor;

    Calls(int size, IntPredicate isRight) {
        this(size, isRight, 1);
    }

    private Calls(int size, IntPredicate isRight, double varianceFactor) {
        this.size = size;
        this.varianceFactor = varianceFactor;
        IntStream.range(0, size).filter(isRight).forEach(right::set);
    }

    /** With every variance multiplied by a factor, as if so many times fewer patients had been called. */
    public Calls widened(double factor) {
        return new Calls(size, right::get, varianceFactor * factor);
    }

    public int size() {
        return size;
    }

    public int right() {
        return right.cardinality();
    }

    /** With Wilson's interval. */
    public Estimate share() {
        return size == 0 ? Estimate.undefined("no patient is in the class") : wilson(right(), size, varianceFactor);
    }

    static Estimate wilson(int count, int size, double varianceFactor) {
        double share = (double) count / size;
        return new Estimate(
                share,
                Math.sqrt(varianceFactor * share * (1 - share) / size),
                BinomialInterval.WILSON.lower(count / varianceFactor, size / varianceFactor),
                BinomialInterval.WILSON.upper(count / varianceFactor, size / varianceFactor),
                size,
                "");
    }

    /**
     * The difference from another method's calls of the same patients, with {@link #adjusted} limits. The p is McNemar's
     * exact one, or for {@linkplain #widened widened} calls that of the limits.
     */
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
                varianceFactor == 1 ? BinomialTest.p(gained, gained + lost, 0.5) : limits.p(),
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

    private double se(double gained, double lost, double size) {
        return Math.sqrt(varianceFactor * (gained + lost - (gained - lost) * (gained - lost) / size)) / size;
    }

    private int without(Calls other) {
        BitSet only = (BitSet) right.clone();
        only.andNot(other.right);
        return only.cardinality();
    }
}
