package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.stats.choice.BinomialInterval;
import org.merit.stats.mrmc.Generalize;
import org.merit.workflow.choice.AnalyzeChoices;
import org.merit.workflow.choice.ChoiceOptions;
import org.merit.workflow.comparison.ReferenceChoice;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit analyze afc}. */
@Command(
        name = "afc",
        description = "Analyze a forced-choice study: proportion correct, d', and tests against chance.",
        footer = {
            "%nExamples:",
            "  merit analyze afc examples/choices/realism.csv --margin 0.1 --out out",
            "  merit analyze afc examples/choices/detection.csv --alternatives 4"
        })
final class AfcCommand extends ResultCommand {
    @Parameters(
            paramLabel = "CHOICES",
            description = "A table of reader, case and correct; optionally confidence, method and patient.")
    Path choices = Path.of("");

    @Option(
            names = "--alternatives",
            paramLabel = "M",
            order = 1,
            description = "How many there were in each trial (default: 2).")
    int alternatives = ChoiceOptions.DEFAULT.alternatives();

    @Option(
            names = "--interval",
            paramLabel = "NAME",
            order = 2,
            description = "For single readers: clopper-pearson (default), wilson or wald.")
    String interval = ChoiceOptions.DEFAULT.interval().key();

    @Option(
            names = "--generalize",
            paramLabel = "TO",
            order = 3,
            description = "What the mean extends to: both (default), cases or readers.")
    @Nullable
    Generalize generalize;

    @Option(
            names = "--scale",
            paramLabel = "LEVEL",
            split = ",",
            order = 4,
            description = "The levels of confidence in order, such as low,medium,high.")
    List<String> scale = new ArrayList<>();

    @Option(
            names = "--reference",
            paramLabel = "METHOD",
            order = 5,
            description = "The method that the others are compared with.")
    @Nullable
    String reference;

    @Option(
            names = "--margin",
            paramLabel = "D",
            order = 6,
            description =
                    "Test equivalence to chance within D, such as 0.1. With --reference, test instead that no more than D is lost against it.")
    @Nullable
    Double margin;

    @Option(names = "--equivalence", order = 7, description = "With --reference, test the margin on both sides.")
    boolean equivalence;

    @Override
    Result compute(Workers workers, Progress progress) {
        ChoiceOptions options = new ChoiceOptions(
                alternatives, BinomialInterval.named(interval), generalize, ReferenceChoice.NONE, null);
        return AnalyzeChoices.run(choices, scale, options.judged(reference, margin, equivalence), workers);
    }
}
