package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Spelling;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.stats.figure.Utility;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.stats.study.Paradigm;
import org.merit.workflow.observer.AnalyzeStudy;
import org.merit.workflow.observer.FigureChoice;
import org.merit.workflow.observer.ObserverSettings;
import org.merit.workflow.observer.StudyExport;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit analyze roc}, {@code froc}, {@code lroc} and {@code eroc}, which differ in their help alone. */
abstract class ObserverCommand extends ResultCommand {
    @Mixin
    StudyOptionsMixin studyOptions = new StudyOptionsMixin();

    @Option(
            names = "--radii-mm",
            paramLabel = "MM",
            split = ",",
            order = 102,
            description = "Other radii to try (default: from half of --radius-mm to twice it).")
    List<Double> radiiMm = new ArrayList<>();

    @Mixin
    FigureOptionsMixin figureOptions = new FigureOptionsMixin();

    @Option(
            names = "--fit",
            paramLabel = "MODEL",
            split = ",",
            order = 250,
            description = "Also fit curves: binormal, proproc, cbm or rsm.")
    List<String> fits = new ArrayList<>();

    @Mixin
    InferenceOptionsMixin inferenceOptions = new InferenceOptionsMixin();

    @Option(
            names = "--covariance",
            paramLabel = "NAME",
            order = 301,
            description =
                    "For or: jackknife (default), for the AUC delong or unbiased, and for eroc_area delong (its default with one case a patient).")
    @Nullable
    String covariance;

    @Option(
            names = "--algorithm",
            paramLabel = "READER",
            order = 303,
            description = "This reader is an algorithm, to be compared with the others.")
    @Nullable
    String algorithm;

    @Mixin
    ReferenceOptionsMixin referenceOptions = new ReferenceOptionsMixin();

    @Option(
            names = "--export",
            paramLabel = "FILE",
            order = 500,
            description = "Write the study for another program, in the format that the name shows.")
    @Nullable
    Path export;

    @Option(
            names = "--export-format",
            paramLabel = "NAME",
            order = 501,
            description = "Where the name does not tell: tidy, jafroc, jafroc-old, imrmc, or-dbm or lrc.")
    @Nullable
    String exportFormat;

    @Override
    final List<Path> ownFiles() {
        return export == null ? List.of() : List.of(export);
    }

    FigureChoice figures() {
        return figureOptions.choice();
    }

    final Result analyze(Paradigm paradigm, Path file, Workers workers, Progress progress) {
        MrmcOptions inference = inferenceOptions.choice(covariance, algorithm);
        ObserverSettings settings = new ObserverSettings(
                figures(),
                inference,
                referenceOptions.choice(),
                fits.stream().map(FigureChoice::model).toList(),
                json || out != null);
        return AnalyzeStudy.run(
                new AnalyzeStudy.Request(
                        paradigm, studyOptions.source(file), settings, radiiMm, StudyExport.of(export, exportFormat)),
                workers,
                progress);
    }

    static <E extends Enum<E>> @Nullable E named(String option, @Nullable String typed, E[] choices) {
        if (typed == null) {
            return null;
        }
        List<String> names = Arrays.stream(choices)
                .map(choice -> choice.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
        int index = names.indexOf(typed.toLowerCase(Locale.ROOT).replace('_', '-'));
        if (index < 0) {
            throw new InputException(
                    option + ": there is no choice '" + typed + "'. " + Spelling.suggestion(typed, names));
        }
        return choices[index];
    }

    /** Takes from a command the options that its paradigm has no use for. */
    static final class OwnOptions implements IModelTransformer {
        private static final Map<String, List<String>> FOREIGN = Map.of(
                "roc", List.of("--radius-mm", "--radii-mm", "--fpf"),
                "froc", List.of("--fpf-range", "--tpf-range", "--mcclish", "--threshold", "--fpf"),
                "eroc",
                        List.of(
                                "--radius-mm",
                                "--radii-mm",
                                "--fpf-range",
                                "--tpf-range",
                                "--mcclish",
                                "--threshold",
                                "--fpf",
                                "--bins",
                                "--cut-points",
                                "--fit",
                                "--export",
                                "--export-format"));

        @Override
        public CommandSpec transform(CommandSpec command) {
            FOREIGN.getOrDefault(command.name(), List.of()).forEach(name -> command.remove(command.findOption(name)));
            return command;
        }
    }

    /** {@code merit analyze roc}. */
    @Command(
            name = "roc",
            description = "Compare methods by readers' ratings of cases.",
            modelTransformer = OwnOptions.class,
            footer = {
                "%nFigures: auc, partial_auc, sensitivity, specificity, binormal_auc, proproc_auc, cbm_auc, rsm_auc.",
                "%nExamples:",
                "  merit analyze roc examples/readers/ratings.csv --out out",
                "  merit analyze roc examples/readers/ratings.csv --reference full --margin 0.06"
            })
    static final class Roc extends ObserverCommand {
        @Parameters(
                paramLabel = "RATINGS",
                description =
                        "A table with the columns reader, method, case, truth and rating, or a JAFROC, .imrmc or OR-DBM file.")
        Path file = Path.of("");

        @Override
        Result compute(Workers workers, Progress progress) {
            return analyze(Paradigm.ROC, file, workers, progress);
        }
    }

    /** {@code merit analyze eroc}. */
    @Command(
            name = "eroc",
            description = "Compare methods at detecting a lesion and estimating its value together.",
            modelTransformer = OwnOptions.class,
            footer = {
                "%nFigures: eroc_area (default), mean_utility, auc.",
                "%nUtilities, with e the estimate less the true value:",
                "  one                  1, which gives the AUC",
                "  within(W)            1 if |e| is at most W",
                "  relative-within(W)   1 if |e| is at most W times the true value",
                "  gaussian(W)          exp(-e^2 / (2 W^2))",
                "  quadratic(W)         1 - e^2 / W",
                "  absolute(W)          1 - |e| / W",
                "%nExample:",
                "  merit analyze eroc examples/readers/estimates.csv --utility 'relative-within(0.2)' --out out"
            })
    static final class Eroc extends ObserverCommand {
        @Parameters(
                paramLabel = "TABLE",
                description =
                        "A table with the columns method, case, truth, score, true_value and estimate, optionally reader and patient.")
        Path file = Path.of("");

        @Option(
                names = "--utility",
                paramLabel = "UTILITY",
                required = true,
                order = 50,
                description = "What an estimate is worth, such as 'gaussian(1)'. See below.")
        String utility = "";

        @Override
        FigureChoice figures() {
            return FigureChoice.eroc(Utility.parse(utility), figureOptions.names);
        }

        @Override
        Result compute(Workers workers, Progress progress) {
            return analyze(Paradigm.ROC, file, workers, progress);
        }
    }

    /** {@code merit analyze froc}. */
    @Command(
            name = "froc",
            description = "Compare methods by the lesions that readers marked.",
            modelTransformer = OwnOptions.class,
            footer = {
                "%nFigures: wafroc, afroc, wafroc1 (the default without normal cases), afroc1, hr_auc, hr_se, hr_sp,",
                "max_llf, max_nlf, max_nlf_all_cases, and fitted areas such as rsm_auc.",
                "%nExample:",
                "  merit analyze froc examples/readers/marks.csv --truth examples/readers/lesions.csv --radius-mm 10"
            })
    static final class Froc extends ObserverCommand {
        @Parameters(
                paramLabel = "MARKS",
                description =
                        "A table with the columns reader, method, case, rating, and lesion or x_mm, y_mm and z_mm; or a JAFROC workbook.")
        Path file = Path.of("");

        @Override
        Result compute(Workers workers, Progress progress) {
            return analyze(Paradigm.FROC, file, workers, progress);
        }
    }

    /** {@code merit analyze lroc}. */
    @Command(
            name = "lroc",
            description = "Compare methods by ratings that count only with the right place.",
            footer = {
                "%nFigures: alroc, pcl, and those of 'merit analyze roc', which ignore the place.",
                "%nExample:",
                "  merit analyze lroc examples/readers/localization.csv --algorithm AI --figure pcl --fpf 0.2"
            })
    static final class Lroc extends ObserverCommand {
        @Parameters(
                paramLabel = "RATINGS",
                description =
                        "A table with the columns reader, method, case, truth, rating and localized, or a JAFROC workbook.")
        Path file = Path.of("");

        @Override
        Result compute(Workers workers, Progress progress) {
            return analyze(Paradigm.LROC, file, workers, progress);
        }
    }
}
