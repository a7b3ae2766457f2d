package org.merit.workflow.observer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.merit.core.Workers;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.figure.EmpiricalFigure;
import org.merit.stats.figure.ErocArea;
import org.merit.stats.figure.Utility;
import org.merit.stats.mrmc.Estimator;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.stats.study.ReaderStudy;
import org.merit.workflow.comparison.ComparisonReport;
import org.merit.workflow.comparison.ReferenceChoice;

/** What an EROC analysis shows besides the usual: its two halves apart, and the covariances of the areas. */
final class ErocReport {
    private ErocReport() {}

    static void addTo(
            Result.Builder result, ReaderStudy study, Utility utility, ObserverSettings settings, Workers workers) {
        ObserverSettings plain = settings.with(ReferenceChoice.NONE);
        String algorithm = settings.inference().algorithm();
        MrmcOptions options = new MrmcOptions(null, null, settings.inference().generalize(), algorithm, null);
        List<Analysis> halves = Stream.of(EmpiricalFigure.AUC.figure(), new ErocArea(utility).meanUtility())
                .map(figure -> Analysis.of(study, figure, plain.with(options), workers))
                .toList();
        result.table(
                "eroc_parts",
                "Detection and estimation apart",
                "The AUC ignores the estimates. The mean utility ignores the scores, and is where the curve ends;"
                        + " guessing the class would give half of it as the EROC area. With e the estimate less the"
                        + " true value, the utility is " + utility.formula() + ".",
                ComparisonReport.figures(Analysis.comparisons(halves)),
                NamedTable.Shown.SUMMARY);
    }

    /** Where each pair has its own variance, Cov(a, b) = (Var a + Var b - Var(a - b)) / 2. */
    static void addCovariances(Result.Builder result, Analysis analysis) {
        MrmcResult found = analysis.result();
        if (analysis.mostReaders() > 1
                || (found.estimator() != Estimator.OR_PAIRWISE
                        && found.figures().size() > 2)) {
            return;
        }
        String figure = analysis.figure().name();
        Table.Builder table = Table.withColumns("figure", "first", "second", "covariance");
        Map<String, Double> variances = new HashMap<>();
        for (MrmcResult.MethodFigure one : found.figures()) {
            double variance = Math.pow(one.interval().se(), 2);
            variances.put(one.method(), variance);
            table.row(figure, one.method(), one.method(), variance);
        }
        for (MrmcResult.Difference pair : found.differences()) {
            double own = Objects.requireNonNull(variances.get(pair.first()))
                    + Objects.requireNonNull(variances.get(pair.second()));
            table.row(
                    figure,
                    pair.first(),
                    pair.second(),
                    (own - Math.pow(pair.interval().se(), 2)) / 2);
        }
        result.table("covariances", "Covariances of the methods' figures", "", table.build(), NamedTable.Shown.DATA);
    }
}
