package org.merit.stats.mrmc;

/**
 * An estimate with its two-sided 95% interval, which is not clipped to the figure's range. Whatever is undefined is
 * NaN, and the note then says why.
 *
 * @param df of the t distribution behind the limits and p; infinite for the normal
 * @param statistic a difference over its standard error. A figure has none, nor a p, except that the U-statistic tests
 *     an AUC against 0.5
 * @param note empty when there are limits
 */
public record Interval(
        double estimate, double se, double df, double statistic, double p, double lower, double upper, String note) {
    /** The normal interval, and the test against zero, for a standard error above zero that is taken as known. */
    public static Interval normal(double estimate, double se) {
        return tested(estimate, Variance.of(se * se, Variance.KNOWN), 0);
    }

    public static Interval undefined(double estimate, String why) {
        return new Interval(estimate, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN, why);
    }

    static Interval untested(double estimate, Variance variance) {
        return tested(estimate, variance, Double.NaN);
    }

    static Interval tested(double estimate, Variance variance, double against) {
        if (Double.isNaN(estimate)) {
            return undefined(estimate, "the cases that were read do not define the figure");
        }
        double se = Math.sqrt(variance.value());
        if (!variance.fault().isEmpty()) {
            return new Interval(
                    estimate, se, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN, variance.fault());
        }
        double t = (estimate - against) / se;
        double p = Double.isNaN(t) ? Double.NaN : 2 * Tails.student(Math.abs(t), variance.df());
        double half = Tails.critical(variance.df()) * se;
        return new Interval(estimate, se, variance.df(), t, p, estimate - half, estimate + half, "");
    }

    /**
     * For a figure A between 0 and 1: the limits logit A ± t se / (A (1 − A)), turned back. They stay within that
     * range, and cover better than symmetric ones when cases are few or the figure is high.
     */
    public Interval onLogitScale() {
        if (!hasLimits() || !(estimate > 0 && estimate < 1)) {
            return this;
        }
        double factor = StrictMath.exp((upper - estimate) / (estimate * (1 - estimate)));
        double oddsAgainst = (1 - estimate) / estimate;
        return new Interval(
                estimate, se, df, statistic, p, 1 / (1 + oddsAgainst * factor), 1 / (1 + oddsAgainst / factor), note);
    }

    public boolean hasLimits() {
        return !Double.isNaN(lower);
    }
}
