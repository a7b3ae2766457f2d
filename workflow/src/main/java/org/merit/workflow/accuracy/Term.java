package org.merit.workflow.accuracy;

import java.util.stream.DoubleStream;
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
    private static final int MOST_PLACES = 9;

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
    static final Term LOWER_LIMIT = plain("lower_limit", "lower limit of agreement");
    static final Term UPPER_LIMIT = plain("upper_limit", "upper limit of agreement");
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

    /** Such as "12.5% (95% CI 10.1 to 14.9)". */
    String inSentence(Estimate estimate) {
        return estimate.isDefined() ? text(estimate, fraction ? "%" : "", "95% CI ") : "undefined";
    }

    /** Such as "12.5 (10.1 to 14.9)", or null if it is undefined. */
    @Nullable
    String inCell(Estimate estimate) {
        return estimate.isDefined() ? text(estimate, "", "") : null;
    }

    /** All three numbers share the places that give three digits of the largest, and two of the interval's width. */
    private String text(Estimate estimate, String unit, String prefix) {
        Estimate shown = estimate.map(value -> scale() * value);
        double largest = DoubleStream.of(shown.value(), shown.lower(), shown.upper())
                .filter(Double::isFinite)
                .map(Math::abs)
                .max()
                .orElse(0);
        double width = shown.upper() - shown.lower();
        int places = Math.max(
                fraction ? 1 : places(largest, 3),
                Double.isFinite(width) && width > 1e-9 * largest ? places(width, 2) : 0);
        return number(shown.value(), places)
                + unit
                + (shown.hasInterval()
                        ? " (" + prefix + number(shown.lower(), places) + " to " + number(shown.upper(), places) + ")"
                        : "");
    }

    /** A lone number in the units measured. */
    static String number(double value) {
        return number(value, places(Math.abs(value), 3));
    }

    private static String number(double value, int places) {
        if (Double.isNaN(value)) {
            return "undefined";
        }
        String text = places > MOST_PLACES || Math.abs(value) >= 1e12
                ? Numbers.rounded(value, 3)
                : Numbers.decimals(value, places);
        return text.replace("Infinity", "\u221e").replace('-', '\u2212');
    }

    private static int places(double size, int digits) {
        return size > 0 && Double.isFinite(size) ? Math.max(0, digits - 1 - (int) Math.floor(Math.log10(size))) : 0;
    }
}
