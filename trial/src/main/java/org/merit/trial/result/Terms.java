package org.merit.trial.result;

import org.merit.core.Numbers;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Area;
import org.merit.trial.analysis.ImageError;
import org.merit.trial.analysis.Measured;
import org.merit.trial.analysis.Yardstick;
import org.merit.trial.study.Arm;
import org.merit.workflow.accuracy.FigureWords;
import org.merit.workflow.comparison.Prose;

/** Any task's figures as a reader meets them. */
final class Terms {
    private Terms() {}

    /** Such as "detection". */
    static String task(String task) {
        return switch (task) {
            case "detect" -> "detection";
            case "localize" -> "localisation";
            case "detect_and_quantify" -> "joint detection and quantification";
            case "regions" -> "regional uptake";
            case "quantify" -> "quantification";
            default -> "image error";
        };
    }

    /** Such as "AUC" or "relative bias". */
    static String figure(Yardstick yardstick) {
        if (yardstick instanceof Measured accuracy) {
            return FigureWords.name(accuracy.kind());
        }
        return yardstick instanceof Area area
                ? area.title()
                : ((ImageError) yardstick).kind().title();
    }

    /** Such as "AUC" or "relative bias of SUVmean by true outline". */
    static String full(Yardstick yardstick) {
        return figure(yardstick) + (yardstick instanceof Measured accuracy ? " of " + accuracy.label() : "");
    }

    /** Such as "detection (AUC)". */
    static String both(Yardstick yardstick) {
        return task(yardstick.task()) + " (" + full(yardstick) + ")";
    }

    static String number(Yardstick yardstick, double value) {
        if (yardstick instanceof Measured accuracy) {
            return FigureWords.number(accuracy.kind(), value) + (accuracy.kind().isRelative() ? "%" : "");
        }
        if (yardstick instanceof ImageError image && image.kind().isRelative()) {
            return FigureWords.number(Figure.RELATIVE_BIAS, value) + "%";
        }
        return yardstick instanceof Area
                ? Prose.number(value)
                : Numbers.rounded(value, 3).replace('-', '\u2212');
    }

    /** An arm's figure, such as "0.912 (0.861 to 0.963)". */
    static String level(Yardstick yardstick, Arm arm) {
        return estimate(yardstick, yardstick.figure(arm));
    }

    /** A difference, with a sign before a rise too. */
    static String change(Yardstick yardstick, Estimate difference) {
        return (difference.value() > 0 ? "+" : "") + estimate(yardstick, difference);
    }

    private static String estimate(Yardstick yardstick, Estimate estimate) {
        if (!estimate.isDefined()) {
            return "undefined";
        }
        return number(yardstick, estimate.value())
                + (estimate.hasInterval()
                        ? " (" + number(yardstick, estimate.lower()) + " to " + number(yardstick, estimate.upper())
                                + ")"
                        : " (no interval)");
    }

    static String margin(Yardstick yardstick) {
        double margin = yardstick.margin().orElseThrow();
        return yardstick instanceof Measured accuracy
                ? FigureWords.margin(accuracy.kind(), margin)
                : Numbers.plain(margin);
    }
}
