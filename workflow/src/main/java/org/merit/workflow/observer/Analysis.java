package org.merit.workflow.observer;

import java.util.List;
import java.util.Locale;
import org.merit.core.Workers;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.figure.Placements;
import org.merit.stats.mrmc.Estimator;
import org.merit.stats.mrmc.Mrmc;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.stats.study.ReaderStudy;
import org.merit.workflow.comparison.Comparison;
import org.merit.workflow.comparison.ReferenceChoice;

/** A study's analysis by one figure of merit. */
record Analysis(FigureOfMerit figure, MrmcResult result, Comparison comparison) {
    static Analysis of(ReaderStudy study, FigureOfMerit figure, ObserverSettings settings, Workers workers) {
        ReferenceChoice reference = settings.reference();
        MrmcOptions options = reference.addTo(settings.inference());
        // The AUC of an EROC study is tested as its area is.
        if (settings.figures().utility() != null
                && Placements.describe(figure)
                && options.estimator() == null
                && study.readers().size() == 1
                && study.methods().size() > 2) {
            options = options.with(Estimator.OR_PAIRWISE);
        }
        MrmcResult result = Mrmc.analyze(study, figure, options, workers);
        reference.requireAmong(
                result.figures().stream().map(MrmcResult.MethodFigure::method).toList());
        return new Analysis(figure, result, Comparison.of(figure, result, reference));
    }

    static List<Comparison> comparisons(List<Analysis> analyses) {
        return analyses.stream().map(Analysis::comparison).toList();
    }

    /** The most readers that any method has, the algorithm aside. */
    int mostReaders() {
        return result.figures().stream()
                .mapToInt(MrmcResult.MethodFigure::readers)
                .max()
                .orElse(0);
    }

    /** A choice as the user types it, such as {@code or-pairwise}. */
    static String typed(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
