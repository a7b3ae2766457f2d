package org.merit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.measurement.MethodChoice;
import org.merit.workflow.power.NoGoldPower;
import org.merit.workflow.power.StatedMethods;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit power nogold}. */
@Command(
        name = "nogold",
        description = "Find the patients needed to name the most precise method without a gold standard.",
        footer = {"%nExample:", "  merit power nogold --nsr 0.2,0.35,0.45 --truth skewed"})
final class PowerNoGoldCommand extends ResultCommand {
    @Parameters(paramLabel = "PILOT", arity = "0..1", description = "A table that 'merit analyze nogold' reads.")
    @Nullable
    Path pilot;

    @Option(
            names = "--nsr",
            paramLabel = "R",
            split = ",",
            order = 1,
            description = "Without a pilot: each method's relative NSR, its noise in SDs of the true values.")
    List<Double> nsr = new ArrayList<>();

    @Option(
            names = "--truth",
            paramLabel = "SHAPE",
            order = 2,
            description = "Without a pilot: the shape of the true values: skewed, flat, normal or 'beta(A,B)'.")
    @Nullable
    String truth;

    @Option(
            names = "--correlation",
            paramLabel = "R",
            split = ",",
            order = 3,
            description =
                    "Without a pilot: the correlation of noise, for all pairs or for 1-2, 1-3, ..., 2-3, ... (default: 0).")
    List<Double> correlations = new ArrayList<>();

    @Option(
            names = "--power",
            paramLabel = "P",
            order = 10,
            description = "The chance of a supported, right answer to reach, 0.5 to 0.9 (default: 0.8).")
    double power = 0.8;

    @Option(
            names = {"--patients", "--cases"},
            paramLabel = "N",
            order = 11,
            description = "Also give the chance with this many patients.")
    @Nullable
    Integer patients;

    @Option(
            names = "--methods",
            paramLabel = "NAME",
            split = ",",
            order = 20,
            description = "The pilot's methods to take (default: all), or names for the values of --nsr.")
    List<String> methods = new ArrayList<>();

    @Option(
            names = "--measure",
            paramLabel = "NAME",
            order = 21,
            description = "The measure to take from a long pilot table.")
    @Nullable
    String measure;

    @Option(names = "--log", order = 22, description = "Take logarithms of the pilot's values.")
    boolean log;

    @Option(
            names = "--trials",
            paramLabel = "N",
            order = 30,
            description = "Simulated studies for each size (default: 200).")
    int trials = 200;

    @Option(names = "--seed", paramLabel = "N", order = 31, description = "The seed of the simulation (default: 1).")
    long seed = 1;

    @Override
    Result compute(Workers workers, Progress progress) {
        return new NoGoldPower(
                        pilot,
                        new MethodChoice(methods, measure, log),
                        new StatedMethods(nsr, correlations, truth),
                        power,
                        patients,
                        trials,
                        seed)
                .run(workers, progress);
    }
}
