package org.merit.workflow.choice;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.merit.core.Workers;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.Product;
import org.merit.io.study.ChoiceFiles;
import org.merit.stats.choice.ChoiceMeans;
import org.merit.stats.choice.ChoiceStudy;
import org.merit.stats.choice.ProportionCorrect;
import org.merit.stats.choice.ReaderScore;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.workflow.comparison.Comparison;
import org.merit.workflow.comparison.SharedParts;

/** Analyzes a study in which readers chose one of two or more alternatives. */
public final class AnalyzeChoices {
    private AnalyzeChoices() {}

    /**
     * From a table of {@code reader, case, correct}, and optionally {@code confidence, method, patient}.
     *
     * @param scale the levels of confidence from lowest to highest, or empty for those that were used
     */
    public static Result run(Path choices, List<String> scale, ChoiceOptions options, Workers workers) {
        Result.Builder result = start(options);
        ChoiceStudy study = ChoiceFiles.read(choices, scale, file -> result.input(InputFiles.describe(file)));
        return finish(result, study, options, workers);
    }

    /** From a study in memory, which {@link ChoiceStudy#of} makes. */
    public static Result run(ChoiceStudy study, ChoiceOptions options, Workers workers) {
        return finish(start(options), study, options, workers);
    }

    private static Result.Builder start(ChoiceOptions options) {
        return Result.builder("analyze afc", "Forced choice among " + options.alternatives() + " alternatives");
    }

    private static Result finish(Result.Builder result, ChoiceStudy study, ChoiceOptions options, Workers workers) {
        options.reference().requireAmong(study.reads().methods());
        FigureOfMerit figure = new ProportionCorrect();
        MrmcOptions chosen = new MrmcOptions(null, null, options.generalize(), null, null);
        MrmcResult mrmc = ChoiceMeans.analyze(study, options.reference().addTo(chosen), workers);
        List<ReaderScore> readers = ReaderScore.all(study, options.alternatives(), options.interval());
        List<Pooled> pooled = mrmc.figures().stream()
                .map(mean -> Pooled.of(mean, readers, options.chance()))
                .toList();
        Comparison comparison = Comparison.of(
                figure.name(),
                figure.title(),
                true,
                pooled.stream().map(Pooled::figure).toList(),
                mrmc.differences(),
                options.reference());
        ChoiceWords words = new ChoiceWords(study, options, pooled);
        ConfidenceReport confidence = new ConfidenceReport(study, options.chance());

        result.section("Against chance");
        new ChanceReport(options, pooled).addTo(result);
        result.section(pooled.size() > 1 ? "Between methods" : "Figure of merit");
        SharedParts.addTo(result, List.of(comparison), NamedTable.Shown.DATA);
        words.answer().forEach(result::answer);
        confidence.addTo(result);
        result.section("For a paper")
                .paragraph(words.methods(mrmc) + confidence.methods() + " The analysis was done with Merit "
                        + Product.VERSION + ".")
                .paragraph(words.results(comparison) + confidence.results());
        SharedParts.warnOfLookAlikes(result, "methods", study.reads().methods());
        SharedParts.warnOfLookAlikes(result, "readers", study.reads().readers());
        words.warnings().forEach(result::warning);
        result.setting("alternatives", options.alternatives())
                .setting("interval", options.interval().key())
                .setting("generalize", mrmc.generalize().name().toLowerCase(Locale.ROOT))
                .setting("scale", study.levels().names())
                .setting("chance_margin", options.chanceMargin());
        options.reference().describe(result);
        return result.build();
    }
}
