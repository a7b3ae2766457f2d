package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.nogold.AnalyzeNoGold;
import org.merit.workflow.nogold.NoGoldOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit analyze nogold}. */
@Command(
        name = "nogold",
        description =
                "Rank methods by precision without a gold standard, and say whether the data support the ranking.",
        footer = {"%nExample:", "  merit analyze nogold examples/nogold/volumes.csv --out out"})
final class NoGoldCommand extends ResultCommand {
    @Parameters(
            paramLabel = "TABLE",
            description =
                    "A table of case and a column for each method, or of case, method and measured; optionally with patient and lesion.")
    Path table = Path.of("");

    @Option(
            names = "--methods",
            paramLabel = "NAME",
            split = ",",
            order = 1,
            description = "The methods to rank (default: all).")
    List<String> methods = new ArrayList<>();

    @Option(
            names = "--measure",
            paramLabel = "COLUMN",
            order = 2,
            description = "The column of a long table that holds the values, such as volume_ml.")
    @Nullable
    String measure;

    @Option(
            names = "--log",
            order = 3,
            description = "Analyze natural logarithms, for noise that grows with the value.")
    boolean log;

    @Option(
            names = "--truth",
            paramLabel = "FAMILY",
            order = 4,
            description = "How the true values are distributed: beta (default) or truncated-normal.")
    String truth = "beta";

    @Option(
            names = "--bounds",
            paramLabel = "L,H",
            split = ",",
            hideParamSyntax = true,
            order = 5,
            description =
                    "The range of the true values, in the table's units. It gives slopes and estimates those units.")
    List<Double> bounds = new ArrayList<>();

    @Option(
            names = "--priors",
            paramLabel = "FILE",
            order = 6,
            description =
                    "Priors for slopes, intercepts and noise, or a phantom's table with true_value to derive them from. Needs --bounds.")
    @Nullable
    Path priors;

    @Option(
            names = "--calibration",
            paramLabel = "FILE",
            order = 7,
            description = "Further cases with a column true_value, to be fitted with the rest. Needs --bounds.")
    @Nullable
    Path calibration;

    @Option(
            names = "--resamples",
            paramLabel = "N",
            converter = CountConverter.class,
            order = 8,
            description = "Bootstrap resamples of the patients (default: 1000).")
    double resamples = NoGoldOptions.RESAMPLES;

    @Mixin
    SeedOption seed = new SeedOption();

    @Override
    Result compute(Workers workers, Progress progress) {
        NoGoldOptions options = NoGoldOptions.parse(truth, bounds, log, resamples, seed.seed());
        return AnalyzeNoGold.run(
                new AnalyzeNoGold.Inputs(table, methods, measure, priors, calibration), options, workers, progress);
    }
}
