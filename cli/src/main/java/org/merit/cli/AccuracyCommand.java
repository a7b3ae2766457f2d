package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.measurement.MeasurementChoice;
import org.merit.workflow.accuracy.AccuracyOptions;
import org.merit.workflow.accuracy.AnalyzeAccuracy;
import org.merit.workflow.comparison.ReferenceChoice;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit analyze accuracy}. */
@Command(
        name = "accuracy",
        description = "Measure the bias, precision and agreement of measurements.",
        footer = {
            "%nExamples:",
            "  merit analyze accuracy examples/accuracy/suv.csv --reference osem --out out",
            "  merit analyze accuracy examples/accuracy/test-retest.csv"
        })
final class AccuracyCommand extends ResultCommand {
    @Parameters(
            paramLabel = "TABLE",
            description =
                    "A table of case and measured, with any of method, replicate, true_value, patient and condition; or one with a column for each method.")
    Path table = Path.of("");

    @Option(
            names = "--measure",
            paramLabel = "COLUMN",
            order = 1,
            description = "The column of values, if it is not 'measured'.")
    @Nullable
    String measure;

    @Option(
            names = "--methods",
            paramLabel = "NAME",
            split = ",",
            order = 2,
            description = "The methods to analyze, or their columns (default: all).")
    List<String> methods = new ArrayList<>();

    @Option(
            names = "--replicates",
            paramLabel = "COLUMN",
            split = ",",
            order = 3,
            description = "Columns that repeat one measurement.")
    List<String> replicates = new ArrayList<>();

    @Option(
            names = "--where",
            paramLabel = "COLUMN=VALUE",
            order = 4,
            description = "Keep only such rows, as in dose=5M. Give it once for each column.")
    Map<String, String> where = new LinkedHashMap<>();

    @Option(names = "--truth", paramLabel = "FILE", order = 5, description = "A table of case and true_value.")
    @Nullable
    Path truth;

    @Option(
            names = "--reference",
            paramLabel = "METHOD",
            order = 6,
            description = "The method x that the others are compared with (default: the first by name).")
    @Nullable
    String reference;

    @Option(
            names = "--margin",
            paramLabel = "D",
            order = 7,
            description = "The greatest acceptable loss against the reference, in the units of --figure.")
    @Nullable
    Double margin;

    @Option(
            names = "--figure",
            paramLabel = "NAME",
            order = 8,
            description =
                    "The one figure that the margin applies to, such as ensemble_bias or wcv (default: emse with true values, else individual_equivalence with replicates, else limits_of_agreement).")
    @Nullable
    String figure;

    @Option(
            names = "--bins",
            paramLabel = "EDGE",
            split = ",",
            order = 9,
            description = "The edges of the bias profile's bins of true value, such as 0,5,10,15.")
    List<Double> bins = new ArrayList<>();

    @Option(
            names = "--error-ratio",
            paramLabel = "R",
            order = 10,
            description = "For Deming regression: a method's error variance (y) over the reference's (x) (default: 1).")
    double errorRatio = AccuracyOptions.DEFAULT.errorRatio();

    @Override
    Result compute(Workers workers, Progress progress) {
        return AnalyzeAccuracy.run(
                table,
                new MeasurementChoice(measure, methods, replicates, where, truth),
                new AccuracyOptions(new ReferenceChoice(reference, margin, false), figure, bins, errorRatio),
                workers,
                progress);
    }
}
