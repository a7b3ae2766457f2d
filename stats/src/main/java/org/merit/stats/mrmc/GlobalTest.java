package org.merit.stats.mrmc;

import java.util.List;

/**
 * The test that all methods have the same mean figure. A large p does not show that they do.
 *
 * @param df2 infinite for chi-square
 * @param note why there is no test; otherwise empty
 */
public record GlobalTest(Kind kind, double statistic, double df1, double df2, double p, String note) {
    /** What the statistic is. */
    public enum Kind {
        F,
        CHI_SQUARE,
        /** There is no statistic: p is the least p of the pairs of methods times their number. */
        BONFERRONI,
        NONE
    }

    static GlobalTest none(String why) {
        return new GlobalTest(Kind.NONE, Double.NaN, Double.NaN, Double.NaN, Double.NaN, why);
    }

    static GlobalTest of(double meanSquare, int df1, Variance error) {
        if (!error.fault().isEmpty()) {
            return none(error.fault());
        }
        double f = meanSquare / error.value();
        double p = Tails.fisher(f, df1, error.df());
        return Double.isInfinite(error.df())
                ? new GlobalTest(Kind.CHI_SQUARE, f * df1, df1, error.df(), p, "")
                : new GlobalTest(Kind.F, f, df1, error.df(), p, "");
    }

    /** For differences that share no error term. One pair's test is its t, squared. */
    static GlobalTest of(List<Interval> pairs) {
        double least = 1;
        for (Interval pair : pairs) {
            if (!pair.hasLimits()) {
                return none(pair.note());
            }
            least = Math.min(least, pair.p());
        }
        if (pairs.size() == 1) {
            Interval only = pairs.get(0);
            return of(only.statistic() * only.statistic(), 1, Variance.of(1, only.df()));
        }
        double p = Math.min(1, least * pairs.size());
        return new GlobalTest(Kind.BONFERRONI, Double.NaN, Double.NaN, Double.NaN, p, "");
    }
}
