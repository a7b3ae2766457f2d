package org.merit.workflow.prediction;

import java.util.List;
import org.merit.learn.outcome.CrossValidation;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.MarginTest;
import org.merit.stats.mrmc.MrmcResult.Difference;
import org.merit.stats.mrmc.MrmcResult.MethodFigure;
import org.merit.workflow.comparison.Comparison;
import org.merit.workflow.comparison.Contrast;

/** Multiplies the variances of a comparison by {@link CrossValidation#VARIANCE_FACTOR}, and tests again. */
final class Widening {
    private static final double FACTOR = Math.sqrt(CrossValidation.VARIANCE_FACTOR);

    private Widening() {}

    /** The figure must lie from 0 to 1. */
    static Comparison of(Comparison frozen) {
        List<MethodFigure> figures = frozen.figures().stream()
                .map(one ->
                        new MethodFigure(one.method(), one.algorithm(), one.readers(), of(one.interval(), true), null))
                .toList();
        List<Difference> differences = frozen.contrasts().stream()
                .map(pair -> of(pair, frozen.higherIsBetter()))
                .toList();
        return Comparison.of(
                frozen.name(), frozen.title(), frozen.higherIsBetter(), figures, differences, frozen.choice());
    }

    private static Difference of(Contrast pair, boolean higherIsBetter) {
        Interval wide = of(pair.interval(), false);
        MarginTest test = pair.margin();
        return new Difference(
                pair.first(),
                pair.second(),
                wide,
                test == null
                        ? null
                        : MarginTest.of(test.candidate(), test.reference(), test.margin(), wide, higherIsBetter),
                null,
                null);
    }

    private static Interval of(Interval narrow, boolean share) {
        if (!narrow.hasLimits()) {
            return narrow;
        }
        double value = narrow.estimate();
        if (narrow.se() > 0) {
            Interval wide = Interval.normal(value, FACTOR * narrow.se());
            return share ? wide.onLogitScale() : wide;
        }
        // Calls that all agree have limits but no standard error.
        return new Interval(
                value,
                narrow.se(),
                narrow.df(),
                Double.NaN,
                Double.NaN,
                Math.max(share ? 0 : -1, value - FACTOR * (value - narrow.lower())),
                Math.min(1, value + FACTOR * (narrow.upper() - value)),
                narrow.note());
    }
}
