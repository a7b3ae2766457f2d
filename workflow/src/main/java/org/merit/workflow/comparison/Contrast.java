package org.merit.workflow.comparison;

import org.jspecify.annotations.Nullable;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.MarginTest;

/**
 * The first method's figure minus the second's.
 *
 * @param adjustedP by Holm, over all the pairs for one figure
 * @param margin present against the reference, where there is a margin
 */
public record Contrast(
        String first,
        String second,
        Interval interval,
        double adjustedP,
        @Nullable MarginTest margin) {
    /** The p below which chance is taken to be ruled out. */
    public static final double LEVEL = 0.05;

    /** Whether chance is ruled out at the 5% level, after adjustment. */
    public boolean isResolved() {
        return adjustedP < LEVEL;
    }

    public String label() {
        return first + " \u2212 " + second;
    }

    /** The interval of the second minus the first. */
    public static Interval reversed(Interval of) {
        return new Interval(
                0 - of.estimate(),
                of.se(),
                of.df(),
                0 - of.statistic(),
                of.p(),
                0 - of.upper(),
                0 - of.lower(),
                of.note());
    }
}
