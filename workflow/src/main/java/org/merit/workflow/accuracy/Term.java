package org.merit.workflow.accuracy;

import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Icc;

/**
 * A figure's name in tables and in sentences.
 *
 * @param fraction whether it is a fraction, which people are shown in percent
 */
record Term(String key, String name, boolean fraction) {
    static final Term BIAS = of(Figure.ENSEMBLE_BIAS);
    static final Term RELATIVE_BIAS = of(Figure.RELATIVE_BIAS);
    static final Term EMSE = of(Figure.EMSE);
    static final Term NORMALISED_RMSE = of(Figure.NORMALISED_RMSE);
    static final Term WSD = of(Figure.WSD);
    static final Term RC = of(Figure.RC);
    static final Term WCV = of(Figure.WCV);
    static final Term SQUARED_BIAS = plain("mean_squared_bias", "mean squared bias");
    static final Term MEAN_VARIANCE = plain("mean_variance", "mean variance");
    static final Term SLOPE = plain("line_slope", "slope");
    static final Term INTERCEPT = plain("line_intercept", "intercept");
    static final Term RESIDUAL_SD = plain("line_residual_sd", "residual SD");
    static final Term QUADRATIC = plain("line_quadratic", "quadratic term");
    static final Term WSD_LOG = plain("wsd_log", "wSD of logarithms");
    static final Term WCV_LOGNORMAL = new Term("wcv_lognormal", "log-normal wCV", true);
    static final Term FALL = new Term("rc_log_lower_limit", "limit of a fall", true);
    static final Term RISE = new Term("rc_log_upper_limit", "limit of a rise", true);
    static final Term RDC = plain("reproducibility", "reproducibility coefficient");
    static final Term MEAN_DIFFERENCE = plain("mean_difference", "mean difference");
    static final Term SD_DIFFERENCE = plain("sd_difference", "SD of differences");
    static final Term LOWER_LIMIT = plain("lower_limit", "lower limit");
    static final Term UPPER_LIMIT = plain("upper_limit", "upper limit");
    static final Term LIMITS_OF_AGREEMENT = plain("limits_of_agreement", "wider limit of agreement");
    static final Term CCC = plain("ccc", "concordance");
    static final Term DEMING_SLOPE = plain("deming_slope", "Deming slope");
    static final Term DEMING_INTERCEPT = plain("deming_intercept", "Deming intercept");
    static final Term BABLOK_SLOPE = plain("passing_bablok_slope", "Passing-Bablok slope");
    static final Term BABLOK_INTERCEPT = plain("passing_bablok_intercept", "Passing-Bablok intercept");
    static final Term WILCOXON = plain("wilcoxon", "Wilcoxon shift");
    static final Term WILCOXON_STATISTIC = plain("wilcoxon_statistic", "Wilcoxon statistic");
    static final Term WILCOXON_MSE = plain("wilcoxon_mse", "Wilcoxon shift in MSE");
    static final Term INDIVIDUAL_EQUIVALENCE = plain("individual_equivalence", "individual equivalence index");
    static final Term TEST_VS_REFERENCE = plain("test_vs_reference", "mean squared difference from the reference");
    static final Term REFERENCE_VS_ITSELF = plain("reference_vs_itself", "reference against itself");
    static final Term PAIR_RDC = plain("reproducibility_methods_as_conditions", "reproducibility across the two");

    static Term of(Figure figure) {
        return new Term(figure.text(), FigureWords.name(figure), figure.isRelative());
    }

    static Term of(Icc form) {
        return plain("icc_" + form.text().replace(',', '_'), "ICC(" + form.text() + ")");
    }

    private static Term plain(String key, String name) {
        return new Term(key, name, false);
    }

    String heading() {
        return name.matches("w[A-Z].*") ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    /** The heading of a column or an axis. */
    String label() {
        return heading() + (fraction ? " (%)" : "");
    }

    double scale() {
        return fraction ? 100 : 1;
    }

    /** Without a unit. A value just short of 1 keeps the digits that show it, as a correlation needs. */
    String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "undefined" : value < 0 ? "\u2212\u221e" : "\u221e";
        }
        return !fraction && value >= 0.9995 && value < 1
                ? Numbers.rounded(value, 5)
                : FigureWords.number(fraction ? Figure.WCV : Figure.WSD, value);
    }

    String value(double value) {
        return number(value) + (fraction ? "%" : "");
    }

    /** Such as "12.5% (95% CI 10.1 to 14.9)". */
    String inSentence(Estimate estimate) {
        return estimate.isDefined() ? value(shown(estimate)) + interval(estimate, "95% CI ") : "undefined";
    }

    /** Such as "12.5 (10.1 to 14.9)", or null if it is undefined. */
    @Nullable
    String inCell(Estimate estimate) {
        return estimate.isDefined() ? number(shown(estimate)) + interval(estimate, "") : null;
    }

    /** A value that only rounding keeps from zero is shown as zero. */
    private static double shown(Estimate estimate) {
        double width = estimate.halfWidth();
        return Double.isFinite(width) && Math.abs(estimate.value()) < 1e-10 * width ? 0 : estimate.value();
    }

    private String interval(Estimate estimate, String prefix) {
        return estimate.hasInterval()
                ? " (" + prefix + number(estimate.lower()) + " to " + number(estimate.upper()) + ")"
                : "";
    }
}
