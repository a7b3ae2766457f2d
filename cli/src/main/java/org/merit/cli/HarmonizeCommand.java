package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.stats.harmonize.ComBatOptions;
import org.merit.workflow.harmonize.FitSettings;
import org.merit.workflow.harmonize.Harmonize;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit harmonize}. */
@Command(
        name = "harmonize",
        description = "Make scanners comparable: ComBat on features, or the smoothing for EARL.",
        footer = {
            "%nExamples:",
            "  merit harmonize examples/harmonize/simulated-train.csv --batch scanner --covariates age,histology \\",
            "      --save-model combat.json -o train.csv --out out",
            "  merit harmonize examples/harmonize/simulated-test.csv --model combat.json -o test.csv",
            "  merit harmonize earl scan/ --sphere-ratio 10"
        })
final class HarmonizeCommand extends ResultCommand implements CommandGroup {
    private static final List<String> FOR_FITTING = List.of(
            "--covariates",
            "--categorical",
            "--features",
            "--keep",
            "--prior",
            "--location-only",
            "--reference-batch",
            "--allow-outcome",
            "--save-model");

    @Parameters(
            paramLabel = "TABLE",
            arity = "0..1",
            description = "A row for each sample, and a column for each feature.")
    @Nullable
    Path table;

    @Option(
            names = "--batch",
            paramLabel = "COLUMN",
            order = 1,
            description = "The scanner, centre or protocol (default: batch, or the model's).")
    @Nullable
    String batch;

    @Option(
            names = "--covariates",
            paramLabel = "COLUMN",
            split = ",",
            order = 2,
            description = "Columns whose effects are kept, such as age.")
    List<String> covariates = new ArrayList<>();

    @Option(
            names = "--categorical",
            paramLabel = "COLUMN",
            split = ",",
            order = 3,
            description = "Covariates whose numbers are codes, such as a stage.")
    List<String> categorical = new ArrayList<>();

    @Option(
            names = "--features",
            paramLabel = "NAME",
            split = ",",
            order = 4,
            description =
                    "Columns, or patterns such as 'cm_*' (default: Merit's features, or else the numeric columns).")
    List<String> features = new ArrayList<>();

    @Option(
            names = "--keep",
            paramLabel = "FILE",
            order = 5,
            description = "A screen from 'analyze robustness'. Features that it does not keep are left out.")
    @Nullable
    Path keep;

    @Option(
            names = "--prior",
            paramLabel = "KIND",
            order = 6,
            description = "parametric (default), nonparametric, or none for each feature by itself.")
    ComBatOptions.Prior prior = ComBatOptions.Prior.PARAMETRIC;

    @Option(
            names = {"--location-only", "--mean-only"},
            order = 7,
            description = "Leave the batches' spreads as they are.")
    boolean locationOnly;

    @Option(
            names = {"--reference-batch", "--reference"},
            paramLabel = "NAME",
            order = 8,
            description = "Leave this batch as it is, and bring the others to it.")
    @Nullable
    String reference;

    @Option(
            names = "--allow-outcome",
            order = 9,
            description = "Accept a covariate that is named like an outcome. It leaks into the features.")
    boolean allowOutcome;

    @Option(names = "--save-model", paramLabel = "FILE.json", order = 10, description = "Save the fitted model.")
    @Nullable
    Path saveModel;

    @Option(
            names = "--model",
            paramLabel = "FILE.json",
            order = 11,
            description = "Apply a saved model, and fit nothing.")
    @Nullable
    Path model;

    @Option(names = "-o", paramLabel = "FILE.csv", order = 12, description = "Write the harmonised table here.")
    @Nullable
    Path target;

    @Override
    public List<Class<?>> commands() {
        return List.of(EarlCommand.class);
    }

    @Override
    List<Path> ownFiles() {
        return Stream.of(table, keep, model, saveModel, target)
                .filter(Objects::nonNull)
                .toList();
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        if (table == null) {
            throw new InputException("Name a table of features; or, for a phantom scan, use 'merit harmonize earl'.");
        }
        if (model == null) {
            FitSettings settings = new FitSettings(
                    Objects.requireNonNullElse(batch, "batch"),
                    covariates,
                    categorical,
                    features,
                    keep,
                    new ComBatOptions(prior, locationOnly, reference),
                    allowOutcome);
            return Harmonize.fit(table, settings, target, saveModel, workers);
        }
        for (String option : FOR_FITTING) {
            if (Objects.requireNonNull(spec).commandLine().getParseResult().hasMatchedOption(option)) {
                throw new InputException(
                        option + " is for fitting. With --model, the saved model decides: leave it out.");
            }
        }
        return Harmonize.apply(table, model, batch, target);
    }
}
