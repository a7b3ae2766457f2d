package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.pet.simulation.Dose;
import org.merit.workflow.Simulate;
import org.merit.workflow.SimulationSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit simulate}. */
@Command(
        name = "simulate",
        description = "Scan a phantom, with attenuation, scatter, randoms and noise.",
        footer = {
            "%nExamples:",
            "  merit simulate patient --scanner biograph-mct --true-counts 20M -o patient.scan",
            "  merit simulate patient --scanner mine.yaml --activity-mbq 250 --duration-s 120 -o prompts.hs"
        })
final class SimulateCommand extends ResultCommand {
    private static final double DEFAULT_UPTAKE_MIN = 60;

    @Parameters(
            paramLabel = "DIR",
            description =
                    "From 'merit phantom', or with your own activity.nii.gz (SUV) and attenuation.nii.gz (per cm).")
    @Nullable
    Path folder;

    @Option(
            names = "--scanner",
            required = true,
            paramLabel = "NAME",
            order = 1,
            description = "biograph-mct, biograph-mmr, biograph-vision-600, discovery-mi, or a YAML file.")
    @Nullable
    String scanner;

    @Option(
            names = "-o",
            required = true,
            paramLabel = "SCAN",
            order = 2,
            description = "Write the scan here. A name ending in .hs gives STIR's sinograms, and .events list mode.")
    @Nullable
    Path target;

    @Option(
            names = "--true-counts",
            paramLabel = "N",
            order = 10,
            converter = CountConverter.class,
            description = "Such as 20M. For a torso they are the median torso's, so a heavier one gives fewer.")
    @Nullable
    Double trueCounts;

    @Option(
            names = "--activity-mbq",
            paramLabel = "MBQ",
            order = 11,
            description = "Injected fluorine-18, instead of --true-counts.")
    @Nullable
    Double activityMBq;

    @Option(
            names = "--duration-s",
            paramLabel = "S",
            order = 12,
            description = "The scan's length (default with --true-counts: 180, or longer to keep within 370 MBq).")
    @Nullable
    Double durationS;

    @Option(
            names = "--uptake-min",
            paramLabel = "MIN",
            order = 13,
            description = "With --activity-mbq, from injection to scan (default: 60).")
    @Nullable
    Double uptakeMin;

    @Option(
            names = "--weight-kg",
            paramLabel = "KG",
            order = 14,
            description = "The patient's weight (default: the phantom's).")
    @Nullable
    Double weightKg;

    @Option(names = "--engine", paramLabel = "NAME", order = 15, description = "analytic (the default).")
    String engine = SimulationSettings.ANALYTIC;

    @Mixin
    SeedOption seed = new SeedOption();

    @Override
    List<Path> ownFiles() {
        return List.of(Objects.requireNonNull(target));
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        SimulationSettings settings =
                new SimulationSettings(Objects.requireNonNull(scanner), dose(), engine, seed.seed(), weightKg);
        return Simulate.run(
                Objects.requireNonNull(folder), settings, Objects.requireNonNull(target), workers, progress);
    }

    private Dose dose() {
        if (trueCounts != null && activityMBq == null && uptakeMin == null) {
            return new Dose.TrueCounts(trueCounts, durationS);
        }
        if (trueCounts == null && activityMBq != null && durationS != null) {
            return new Dose.Activity(activityMBq, durationS, Objects.requireNonNullElse(uptakeMin, DEFAULT_UPTAKE_MIN));
        }
        throw new InputException(
                "Give the dose in one of two ways: --true-counts N [--duration-s S], or --activity-mbq MBQ --duration-s S [--uptake-min MIN].");
    }
}
