package org.merit.workflow.accuracy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.measurement.MeasurementChoice;
import org.merit.io.measurement.MeasurementFiles;
import org.merit.io.measurement.Measurements;

/** Analyzes the bias, precision and agreement of measurements, with the statistics that trials use. */
public final class AnalyzeAccuracy {
    private static final int MOST_METHODS = 60;

    private AnalyzeAccuracy() {}

    /** From a long table, a wide one, or the table {@code measurements} of a trial. */
    public static Result run(
            Path file, MeasurementChoice choice, AccuracyOptions options, Workers workers, Progress progress) {
        Result.Builder result = start();
        Measurements table =
                MeasurementFiles.read(file, choice, read -> result.input(InputFiles.describe(read)), result::warning);
        result.setting("measure", choice.measure())
                .setting("where", choice.where())
                .setting("replicate_columns", choice.replicates());
        try {
            return finish(result, table, options, workers, progress);
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    /** From measurements in memory. */
    public static Result run(Measurements table, AccuracyOptions options, Workers workers, Progress progress) {
        return finish(start(), table, options, workers, progress);
    }

    private static Result.Builder start() {
        return Result.builder("analyze accuracy", "Accuracy, precision and agreement");
    }

    private static Result finish(
            Result.Builder result, Measurements table, AccuracyOptions options, Workers workers, Progress progress) {
        if (table.methods().size() > MOST_METHODS) {
            throw new InputException("it has " + table.methods().size() + " methods, and the limit is " + MOST_METHODS
                    + ". Choose among them with --methods or --where.");
        }
        options.against().requireAmong(table.methods());
        AccuracyAnalysis analysis = new AccuracyAnalysis(table, options);
        if (!analysis.hasTruth() && !analysis.hasRepeats() && !analysis.hasConditions() && analysis.others.isEmpty()) {
            throw new InputException(
                    "one measurement of each case says nothing of its error. Add true values (true_value),"
                            + " repeats (replicate), other conditions (condition) or another method.");
        }
        if (!analysis.hasTruth() && !options.bins().isEmpty()) {
            throw new InputException(
                    "--bins divides the true values, and there are none. Add a column true_value, or leave the option out.");
        }
        Optional<Judgement> test = Judgement.of(analysis);
        analysis.compute(workers, progress);
        new AccuracyReport(result, analysis, test).write();
        return result.setting("methods", table.methods())
                .setting("reference", analysis.others.isEmpty() ? null : analysis.reference.name())
                .setting("margin", options.against().margin())
                .setting("figure", test.map(judge -> judge.term().key()).orElse(null))
                .setting("bins", Arrays.stream(analysis.edges()).boxed().toList())
                .setting("variance_ratio_y_over_x", options.errorRatio())
                .setting("empty_measurements", table.empty())
                .build();
    }
}
