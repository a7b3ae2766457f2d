package org.merit.trial.result;

import java.util.List;
import java.util.stream.Stream;
import org.merit.core.result.Plot;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Accuracy;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Measured;
import org.merit.trial.analysis.Yardstick;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Sweep;
import org.merit.workflow.accuracy.FigureWords;

/** A figure as a sweep's charts and tables show it. */
record SweepFigure(Yardstick yardstick) {
    static SweepFigure of(Analysis analysis, Figure figure) {
        return new SweepFigure(analysis.accuracy(figure, analysis.leading()));
    }

    /** Each task's leading figure, and then NMSE. */
    static List<SweepFigure> leading(Analysis analysis) {
        return Stream.concat(analysis.leadingYardsticks().stream(), Stream.of(analysis.imageError()))
                .map(SweepFigure::new)
                .toList();
    }

    String title() {
        return yardstick instanceof Measured accuracy ? FigureWords.heading(accuracy.kind()) : Terms.figure(yardstick);
    }

    Plot.Axis axis() {
        return Plot.Axis.linear(title()
                + (yardstick instanceof Accuracy accuracy
                        ? " of " + accuracy.quantity().measure().label() + " (%)"
                        : ""));
    }

    String text(Sweep.Point point, DoseLevel dose) {
        return Terms.level(yardstick, new Arm(point.name(), dose));
    }

    Plot.Point drawn(double x, Sweep.Point point, DoseLevel dose) {
        double scale = yardstick instanceof Measured accuracy ? FigureWords.scale(accuracy.kind()) : 1;
        Estimate shown = yardstick.figure(new Arm(point.name(), dose));
        return new Plot.Point(x, scale * shown.value(), scale * shown.lower(), scale * shown.upper());
    }
}
