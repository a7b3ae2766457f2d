package org.merit.reader.results;

import org.jspecify.annotations.Nullable;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.workflow.observer.FigureChoice;

/**
 * The choices of {@code merit analyze} that a browser study leaves open.
 *
 * @param marksOnly whether a study with measurements is analysed as FROC or LROC alone
 * @param figures without a utility, which the study gives
 * @param margin against the reference, or in a forced choice without one around chance
 */
public record AnalysisOptions(
        Readership readers,
        boolean marksOnly,
        FigureChoice figures,
        MrmcOptions inference,
        @Nullable String reference,
        @Nullable Double margin,
        boolean equivalence) {
    public static final AnalysisOptions DEFAULT = of(Readership.DEFAULT);

    /** The default analysis of some readers. */
    public static AnalysisOptions of(Readership readers) {
        return new AnalysisOptions(readers, false, FigureChoice.DEFAULT, MrmcOptions.DEFAULT, null, null, false);
    }

    /** For the marks beside an EROC analysis, to which its figure, margin and estimator do not carry over. */
    AnalysisOptions forMarks() {
        return new AnalysisOptions(
                readers,
                true,
                FigureChoice.DEFAULT,
                new MrmcOptions(null, null, inference.generalize(), null, null),
                reference,
                null,
                false);
    }
}
