package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.outcome.OutcomeColumns;
import org.merit.io.outcome.PerPatient;
import org.merit.learn.outcome.Learner;
import org.merit.learn.outcome.NewBatches;
import org.merit.learn.outcome.Recipe;
import org.merit.learn.outcome.Screen;
import org.merit.workflow.outcome.OutcomeOptions;
import org.merit.workflow.prediction.FitModels;
import org.merit.workflow.prediction.FitOptions;
import org.merit.workflow.prediction.StudyTables;
import org.merit.workflow.prediction.TestModels;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options with which {@code analyze outcomes} takes tables of features. Any of them makes it do so. */
final class OutcomeModelsMixin {
    @Option(
            names = "--model",
            paramLabel = "NAME",
            split = ",",
            order = 100,
            description =
                    "Take the table as features, and cross-validate these models: logistic, cox, svm, forest (default with the options below: cox with times, else logistic). With times, logistic and svm need --horizon.")
    List<Learner> learners = new ArrayList<>();

    @Option(
            names = "--features",
            paramLabel = "NAME",
            split = ",",
            order = 101,
            description =
                    "The features' columns, or patterns with * (default: Merit's tags, or else all numbers without a role).")
    List<String> features = new ArrayList<>();

    @Option(
            names = "--outcomes",
            paramLabel = "TABLE",
            order = 102,
            description = "A table of outcomes, to join to the features by case.")
    @Nullable
    Path outcomes;

    @Option(
            names = "--batch",
            paramLabel = "COLUMN",
            order = 103,
            description = "Harmonise by this column with ComBat, inside each fold.")
    @Nullable
    String batch;

    @Option(
            names = "--keep",
            paramLabel = "TABLE",
            order = 104,
            description = "Use only the features that this list keeps, as from 'analyze robustness'.")
    @Nullable
    Path keep;

    @Option(
            names = "--retest",
            paramLabel = "TABLE",
            order = 105,
            description = "Repeated measurements of the features, for a screen by ICC.")
    @Nullable
    Path retest;

    @Option(
            names = "--min-icc",
            paramLabel = "X",
            order = 106,
            description = "The least ICC that passes (default: 0.75).")
    double leastIcc = Screen.DEFAULT.leastIcc();

    @Option(
            names = "--max-correlation",
            paramLabel = "X",
            order = 107,
            description =
                    "Drop a feature whose rank correlation with the volume or a stronger feature is above this (default: 0.9).")
    double mostCorrelation = Screen.DEFAULT.mostCorrelation();

    @Option(
            names = "--max-features",
            paramLabel = "N",
            order = 108,
            description = "The most that a model may use (default: 20).")
    int mostFeatures = Recipe.DEFAULT_MOST_FEATURES;

    @Option(
            names = "--volume",
            paramLabel = "COLUMN",
            order = 109,
            description = "The column of volumes, if it is not morph_volume, volume_ml or the like.")
    @Nullable
    String volume;

    @Option(names = "--no-baseline", order = 110, description = "Leave out the model of the volume alone.")
    boolean noBaseline;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "MODEL",
            order = 111,
            description = "Save the models, fitted to all patients, as JSON.")
    @Nullable
    Path output;

    @Option(
            names = "--saved-model",
            paramLabel = "MODEL",
            order = 120,
            description = "Test saved models on these patients.")
    @Nullable
    Path saved;

    @Option(
            names = "--new-batches",
            paramLabel = "RULE",
            order = 121,
            description =
                    "For a batch that a saved model has not seen: align (to the training means and SDs) or unchanged.")
    @Nullable
    NewBatches newBatches;

    @Option(
            names = "--other-patients",
            order = 122,
            description = "Ids that a saved model's training patients also had belong to other people.")
    boolean otherPatients;

    @Mixin
    SeedOption seed = new SeedOption();

    boolean given() {
        return fits() || tests() || outcomes != null || batch != null;
    }

    List<Path> ownFiles() {
        return Stream.ofNullable(output).toList();
    }

    StudyTables tables(
            Path first,
            List<Path> more,
            OutcomeColumns columns,
            List<String> methods,
            @Nullable PerPatient perPatient) {
        return new StudyTables(
                Stream.concat(Stream.of(first), more.stream()).toList(), outcomes, columns, methods, batch, perPatient);
    }

    Result run(StudyTables tables, OutcomeOptions options, Workers workers, Progress progress) {
        if (!tests()) {
            FitOptions fit = new FitOptions(
                    learners,
                    features,
                    keep,
                    retest,
                    leastIcc,
                    mostCorrelation,
                    mostFeatures,
                    volume,
                    !noBaseline,
                    seed.seed());
            return new FitModels(tables, fit, options, output).run(workers, progress);
        }
        if (saved == null) {
            throw new InputException("--new-batches and --other-patients need --saved-model.");
        }
        if (fits()) {
            throw new InputException(
                    "--saved-model tests models as they were saved. Leave out the options for fitting, from --model to -o.");
        }
        return new TestModels(tables, saved, newBatches, otherPatients, options).run();
    }

    private boolean fits() {
        return !learners.isEmpty()
                || !features.isEmpty()
                || keep != null
                || retest != null
                || volume != null
                || noBaseline
                || output != null
                || leastIcc != Screen.DEFAULT.leastIcc()
                || mostCorrelation != Screen.DEFAULT.mostCorrelation()
                || mostFeatures != Recipe.DEFAULT_MOST_FEATURES;
    }

    private boolean tests() {
        return saved != null || newBatches != null || otherPatients;
    }
}
