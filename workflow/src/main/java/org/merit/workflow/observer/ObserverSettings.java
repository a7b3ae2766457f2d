package org.merit.workflow.observer;

import java.util.List;
import org.merit.stats.fit.CurveModel;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.workflow.comparison.ReferenceChoice;

/**
 * How a reader study is analysed.
 *
 * @param inference without a margin, which comes from {@code reference}
 * @param fits models whose curves and parameters are wanted, besides those that a figure names
 * @param curves whether to work out the curves, which a summary does not show
 */
public record ObserverSettings(
        FigureChoice figures, MrmcOptions inference, ReferenceChoice reference, List<CurveModel> fits, boolean curves) {
    public static final ObserverSettings DEFAULT =
            new ObserverSettings(FigureChoice.DEFAULT, MrmcOptions.DEFAULT, ReferenceChoice.NONE, List.of(), true);

    public ObserverSettings {
        fits = List.copyOf(fits);
        if (inference.margin() != null) {
            throw new IllegalArgumentException("Give the margin in the ReferenceChoice");
        }
    }

    public ObserverSettings with(FigureChoice chosen) {
        return new ObserverSettings(chosen, inference, reference, fits, curves);
    }

    public ObserverSettings with(MrmcOptions chosen) {
        return new ObserverSettings(figures, chosen, reference, fits, curves);
    }

    public ObserverSettings with(ReferenceChoice chosen) {
        return new ObserverSettings(figures, inference, chosen, fits, curves);
    }
}
