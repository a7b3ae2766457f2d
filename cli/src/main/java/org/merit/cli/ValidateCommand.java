package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.pet.engine.Engine;
import org.merit.pet.nema.NemaTest;
import org.merit.workflow.validation.Validate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit validate}. */
@Command(
        name = "validate",
        description = "Simulate a scanner's NEMA tests with both engines, beside its measured figures.",
        footer = {
            "%nExamples:",
            "  merit validate biograph-mct --out validation",
            "  merit validate mine.yaml --measured acceptance.yaml --tests scatter-fraction,count-rate"
        })
final class ValidateCommand extends ResultCommand {
    @Parameters(paramLabel = "SCANNER", description = "A built-in scanner, such as biograph-mct, or a YAML file.")
    @Nullable
    String scanner;

    @Option(
            names = "--measured",
            paramLabel = "FILE",
            order = 1,
            description = "Your own figures in YAML (default: a built-in scanner's published ones).")
    @Nullable
    Path measured;

    @Option(
            names = "--tests",
            paramLabel = "NAME",
            split = ",",
            order = 2,
            description = "sensitivity, resolution, scatter-fraction, count-rate, image-quality (default: all).")
    @Nullable
    List<String> tests;

    @Option(
            names = "--engine",
            paramLabel = "NAME",
            split = ",",
            order = 3,
            description = "analytic or monte-carlo (default: both).")
    @Nullable
    List<String> engines;

    @Option(
            names = "--effort",
            paramLabel = "X",
            order = 4,
            description = "Multiplies the counts, and so the Monte Carlo time: 0.05 to 200 (default: 1).")
    double effort = 1;

    @Mixin
    SeedOption seed = new SeedOption();

    @Override
    List<Path> ownFiles() {
        return Stream.ofNullable(measured).toList();
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        return Validate.run(
                new Validate.Settings(
                        Objects.requireNonNull(scanner),
                        measured,
                        engines == null
                                ? Set.of(Engine.values())
                                : engines.stream().map(Engine::named).collect(Collectors.toSet()),
                        tests == null
                                ? Set.of(NemaTest.values())
                                : tests.stream().map(NemaTest::named).collect(Collectors.toSet()),
                        effort,
                        seed.seed()),
                workers,
                progress);
    }
}
