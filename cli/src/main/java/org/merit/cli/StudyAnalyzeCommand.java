package org.merit.cli;

import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.reader.results.AnalysisOptions;
import org.merit.reader.results.Readership;
import org.merit.reader.results.StudyAnalysis;
import org.merit.reader.store.Store;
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

    @Mixin
    InferenceOptionsMixin inferenceOptions = new InferenceOptionsMixin();

    @Mixin
    ReferenceOptionsMixin referenceOptions = new ReferenceOptionsMixin();

    @Override
    Result compute(Store store, Workers workers, Progress progress) {
        MrmcOptions inference = inferenceOptions.choice(null, null);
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
