package org.merit.workflow.nogold;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.measurement.MethodChoice;
import org.merit.io.measurement.MethodTable;
import org.merit.io.measurement.MethodTables;
import org.merit.stats.nogold.Bounds;
import org.merit.stats.nogold.Calibration;
import org.merit.stats.nogold.Model;
import org.merit.stats.nogold.Readings;
import org.merit.stats.nogold.verdict.Assessment;
import org.merit.stats.study.Ids;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.comparison.SharedParts;

/** Ranks methods by precision without a gold standard, and says whether the data support the ranking. */
public final class AnalyzeNoGold {
    private static final int LEAST_METHODS = 3;

    private AnalyzeNoGold() {}

    /**
     * The files of an analysis, and what to take from them.
     *
     * @param methods empty for all
     * @param measure the column of a long table that holds the values
     */
    public record Inputs(
            Path table,
            List<String> methods,
            @Nullable String measure,
            @Nullable Path priors,
            @Nullable Path calibration) {}

    /** From a wide or a long table, whose logarithms are taken if the options say so. */
    public static Result run(Inputs inputs, NoGoldOptions options, Workers workers, Progress progress) {
        Result.Builder result = start();
        List<String> notes = new ArrayList<>();
        MethodTable table = MethodTables.read(
                inputs.table(), new MethodChoice(inputs.methods(), inputs.measure(), options.log()), notes::add);
        notes.forEach(result::warning);
        result.input(InputFiles.describe(table.file()))
                .setting("measure", table.measure().isEmpty() ? null : table.measure());
        Model model = new KnownTruth(new MethodChoice(table.methods(), inputs.measure(), options.log()), result)
                .addTo(options.model(), inputs.priors(), inputs.calibration());
        try {
            requireEnough(table.methods());
            Readings readings = new Readings(table.methods(), table.cases(), table.patients(), table.values());
            return finish(result, assess(readings, table.incomplete(), options.with(model), workers, progress));
        } catch (InputException e) {
            // What the reader left out is often why too little remains.
            throw new InputException(
                            String.join(
                                    " ",
                                    Stream.concat(Stream.of(e.getMessage()), notes.stream())
                                            .toList()),
                            e)
                    .in(inputs.table());
        }
    }

    /** From readings in memory, which are logarithms already if the options say so. */
    public static Result run(Readings readings, NoGoldOptions options, Workers workers, Progress progress) {
        requireEnough(readings.methods());
        return finish(start(), assess(readings, List.of(), options, workers, progress));
    }

    private static Result.Builder start() {
        return Result.builder("analyze nogold", "Ranking without a gold standard");
    }

    private static void requireEnough(List<String> methods) {
        if (methods.size() < LEAST_METHODS) {
            throw new InputException(
                    "a ranking without the truth needs at least three methods, since two cannot check each other, but there "
                            + (methods.size() == 1 ? "is only " : "are only ")
                            + Prose.list(methods.stream().map(Ids::quote).toList())
                            + ". Add a method, such as a manual reading.");
        }
    }

    private static Ranked assess(
            Readings readings, List<String> incomplete, NoGoldOptions options, Workers workers, Progress progress) {
        return new Ranked(
                readings,
                incomplete,
                options,
                Assessment.of(readings, options.model(), options.resamples(), options.seed(), workers, progress));
    }

    private static Result finish(Result.Builder result, Ranked ranked) {
        new VerdictWords(
                        ranked.readings(), ranked.assessment(), ranked.options().log())
                .answer()
                .forEach(result::answer);
        PaperWords paper = new PaperWords(ranked);
        result.answer(paper.data());
        new RankingReport(ranked).addTo(result.section("Ranking"));
        new CheckTables(ranked).addTo(result.section("Checks"));
        new Diagnostics(ranked).addTo(result);
        new FitTables(ranked).addTo(result.section("The fitted models"));
        result.section("For a paper").paragraph(paper.methods()).paragraph(paper.results());
        SharedParts.warnOfLookAlikes(result, "methods", ranked.methods());
        new Cautions(ranked).all().forEach(result::warning);
        describe(result, ranked);
        return result.build();
    }

    private static void describe(Result.Builder result, Ranked ranked) {
        NoGoldOptions options = ranked.options();
        Bounds bounds = options.model().bounds();
        Calibration calibration = options.model().calibration();
        result.setting("methods", ranked.methods())
                .setting("cases", ranked.cases())
                .setting("patients", ranked.patients())
                .setting("dropped_cases", ranked.incomplete().size())
                .setting("log", options.log())
                .setting("truth", ReasonWords.key(options.model().family()))
                .setting(
                        "bounds",
                        bounds == null
                                ? null
                                : Stream.of(bounds.low(), bounds.high())
                                        .map(end -> Double.valueOf(Numbers.rounded(options.measured(end), 14)))
                                        .toList())
                .setting("priors", !options.model().priors().isEmpty())
                .setting("calibration_cases", calibration == null ? 0 : calibration.truth().length)
                .setting("resamples", options.resamples())
                .setting("seed", options.seed().value());
    }
}
