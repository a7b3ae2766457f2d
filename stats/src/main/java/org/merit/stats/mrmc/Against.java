package org.merit.stats.mrmc;

import org.jspecify.annotations.Nullable;

/** This package's tests, for estimates that were made elsewhere. */
public final class Against {
    private Against() {}

    /** An estimate that has limits, with its two-sided t test against a value. */
    public static Interval value(Interval of, double value) {
        return of.hasLimits() ? Interval.tested(of.estimate(), Variance.of(of.se() * of.se(), of.df()), value) : of;
    }

    /** First minus second for a figure where higher is better, tested against the margin if one of them is its reference. */
    public static MrmcResult.Difference margin(
            String first, String second, Interval difference, @Nullable Margin margin) {
        MarginTest test = null;
        if (margin != null
                && (margin.reference().equals(first) || margin.reference().equals(second))) {
            boolean leads = margin.reference().equals(second);
            test = MarginTest.of(leads ? first : second, margin.reference(), margin.size(), difference, leads);
        }
        return new MrmcResult.Difference(first, second, difference, test, null, null);
    }
}
