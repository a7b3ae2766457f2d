package org.merit.cli;

import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.reader.results.AnalysisOptions;
import org.merit.reader.results.Readership;
import org.merit.reader.results.StudyAnalysis;
import org.merit.reader.store.Store;
import org.merit.stats.mrmc.Estimator;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.mrmc.MrmcOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code merit study analyze}. */
@Command(
        name = "analyze",
        description = "Analyze a study's answers as 'merit analyze' does, and report how it was conducted.",
        footer = {
            "%nIn a forced choice, --margin without --reference tests equivalence to chance.",
            "%nExamples:",
            "  merit study analyze lung --data studies --out out",
            "  merit study analyze lung --data studies --reference osem --margin 0.05"
        })
final class StudyAnalyzeCommand extends DataCommand.OnStudy {
    @Option(names = "--unfinished", order = 1, description = "Include readers who are part-way, for an interim result.")
    boolean unfinished;

    @Option(names = "--scripted", order = 2, description = "Analyze the scripted readers in place of the people.")
    boolean scripted;

    @Option(
            names = "--marks-only",
            order = 3,
            description = "Ignore the marks' measurements: FROC or LROC in place of EROC.")
    boolean marksOnly;

    @Mixin
    FigureOptionsMixin figureOptions = new FigureOptionsMixin();

    @Option(
            names = "--estimator",
            paramLabel = "NAME",
            order = 300,
            description = "The test: or, or-pairwise, dbm, ustat or ustat-biased (default: by the design).")
    @Nullable
    String estimator;

    @Option(
            names = "--generalize",
            paramLabel = "TO",
            order = 302,
            description = "What the result extends to: both (default), cases or readers. With one reader: cases.")
    @Nullable
    String generalize;

    @Mixin
    ReferenceOptionsMixin referenceOptions = new ReferenceOptionsMixin();

    @Override
    Result compute(Store store, Workers workers, Progress progress) {
        MrmcOptions inference = new MrmcOptions(
                ObserverCommand.named("--estimator", estimator, Estimator.values()),
                null,
                ObserverCommand.named("--generalize", generalize, Generalize.values()),
                null,
                null);
        AnalysisOptions options = new AnalysisOptions(
                new Readership(unfinished, scripted),
                marksOnly,
                figureOptions.choice(),
                inference,
                referenceOptions.reference,
                referenceOptions.margin,
                referenceOptions.equivalence);
        return StudyAnalysis.run(store, id, options, workers, progress);
    }
}
