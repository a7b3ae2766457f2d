package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.workflow.comparison.ReferenceChoice;
import org.merit.workflow.robustness.AnalyzeRobustness;
import org.merit.workflow.robustness.Limits;
import org.merit.workflow.robustness.RobustnessOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit analyze robustness}. */
@Command(
        name = "robustness",
        description = "Screen radiomic features for robustness, and list those to keep.",
        footer = {
            "%nExamples:",
            "  merit analyze robustness examples/robustness/retest.csv --out screen",
            "  merit analyze robustness revolver.csv --protocol repeatability --bins 64",
            "  merit analyze robustness phantoms.csv patients.csv --settings radiomics.yaml"
        })
final class RobustnessCommand extends ResultCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "TABLE",
            description =
                    "A table of case and image, or of case and features; with any of protocol, method, mask, patient, replicate and scanner. Several give one list.")
    List<Path> tables = new ArrayList<>();

    @Option(
            names = "--protocol",
            paramLabel = "NAME",
            split = ",",
            order = 1,
            description =
                    "volume, repeatability, retest, scanners or perturbation (default: as the table's columns say).")
    List<String> protocols = new ArrayList<>();

    @Option(
            names = "--max-trend",
            paramLabel = "F",
            order = 2,
            description = "volume: the limit of the change per tenfold volume, and of the scatter (default: 0.1).")
    double maxTrend = Limits.DEFAULT.maxTrend();

    @Option(
            names = "--max-cv",
            paramLabel = "F",
            order = 3,
            description = "repeatability: the limit of the CV (default: 0.1).")
    double maxCv = Limits.DEFAULT.maxCv();

    @Option(
            names = "--min-icc",
            paramLabel = "F",
            order = 4,
            description = "The other protocols: the least ICC (default: 0.75).")
    double minIcc = Limits.DEFAULT.minIcc();

    @Option(
            names = "--perturbations",
            paramLabel = "N",
            order = 5,
            description = "Perturbed copies of each region (default: 10).")
    int perturbations = RobustnessOptions.DEFAULT_PERTURBATIONS;

    @Option(
            names = "--features",
            paramLabel = "NAME",
            split = ",",
            order = 6,
            description = "A feature table's columns to test, or patterns such as 'cm_*'.")
    List<String> features = new ArrayList<>();

    @Option(
            names = "--reference",
            paramLabel = "METHOD",
            order = 7,
            description = "The method that the others are compared with.")
    @Nullable
    String reference;

    @Option(
            names = "--margin",
            paramLabel = "D",
            order = 8,
            description = "The greatest acceptable loss against the reference in a trend, CV or ICC, such as 0.05.")
    @Nullable
    Double margin;

    @Mixin
    RadiomicsOptionsMixin settings = new RadiomicsOptionsMixin();

    @Mixin
    MaskOptionsMixin masks = new MaskOptionsMixin();

    @Mixin
    ImageOptionsMixin images = new ImageOptionsMixin();

    @Mixin
    SeedOption seed = new SeedOption();

    @Override
    Result compute(Workers workers, Progress progress) {
        return AnalyzeRobustness.run(
                tables,
                new RobustnessOptions(
                        protocols,
                        settings.recipe(),
                        images.options(),
                        masks.options(),
                        features,
                        perturbations,
                        seed.seed(),
                        new Limits(maxTrend, maxCv, minIcc),
                        new ReferenceChoice(reference, margin, false)),
                workers,
                progress);
    }
}
