package org.merit.workflow.accuracy;

import java.util.Locale;
import org.merit.core.Numbers;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;

/** Figures as a reader meets them. Fractions are shown in percent, and their differences in percentage points. */
public final class FigureWords {
    private FigureWords() {}

    public static String name(Figure figure) {
        return switch (figure) {
            case ENSEMBLE_BIAS -> "ensemble bias";
            case RELATIVE_BIAS -> "relative bias";
            case VARIANCE -> "variance";
            case WSD -> "wSD";
            case RC -> "repeatability coefficient";
            case WCV -> "wCV";
            case EMSE -> "EMSE";
            case NORMALISED_RMSE -> "normalised RMSE";
        };
    }

    /** The name as the start of a heading. */
    public static String heading(Figure figure) {
        String name = name(figure);
        return name.startsWith("w") ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    public static double scale(Figure figure) {
        return figure.isRelative() ? 100 : 1;
    }

    public static String number(Figure figure, double value) {
        String text = figure.isRelative() ? String.format(Locale.ROOT, "%.1f", 100 * value) : Numbers.rounded(value, 3);
        return text.equals("-0.0") ? "0.0" : text.replace('-', '\u2212');
    }

    /** Such as "12.5% (10.1 to 14.9)", given the unit "%". */
    public static String estimate(Figure figure, Estimate estimate, String unit) {
        if (!estimate.isDefined()) {
            return "undefined";
        }
        String interval = estimate.hasInterval()
                ? " (" + number(figure, estimate.lower()) + " to " + number(figure, estimate.upper()) + ")"
                : "";
        return number(figure, estimate.value()) + unit + interval;
    }

    /** As {@link #estimate}, with a sign before a rise too. */
    public static String change(Figure figure, Estimate difference, String unit) {
        return (difference.value() > 0 ? "+" : "") + estimate(figure, difference, unit);
    }

    public static String margin(Figure figure, double margin) {
        return Numbers.plain(scale(figure) * margin) + (figure.isRelative() ? " points" : "");
    }
}
