package org.merit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.pet.beds.Beds;
import org.merit.pet.engine.Engine;
import org.merit.pet.engine.Physics;
import org.merit.pet.motion.Breathing;
import org.merit.pet.scan.Isotope;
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
            "  merit simulate body --scanner biograph-mct --beds 5 --true-counts 60M -o body.scan",
            "  merit simulate patient --scanner mine.yaml --activity-mbq 250 --duration-s 120 -o prompts.hs"
        })
final class SimulateCommand extends ResultCommand {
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
            description =
                    "biograph-mct, biograph-mmr, biograph-vision-600, biograph-vision-quadra, biograph-vision-quadra-85, discovery-mi, or a YAML file.")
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
            description =
                    "Such as 20M. For a torso they are the median torso's, so a heavier one gives fewer. They are those of all beds together.")
    @Nullable
    Double trueCounts;

    @Option(
            names = "--activity-mbq",
            paramLabel = "MBQ",
            order = 11,
            description = "The injected activity, instead of --true-counts.")
    @Nullable
    Double activityMBq;

    @Option(
            names = "--duration-s",
            paramLabel = "S",
            order = 12,
            description =
                    "The time for each bed (default with --true-counts: 180, or longer to keep within a usual injection).")
    @Nullable
    Double durationS;

    @Option(
            names = "--uptake-min",
            paramLabel = "MIN",
            order = 13,
            description = "With --activity-mbq, from injection to scan (default: the isotope's usual, 60 for F-18).")
    @Nullable
    Double uptakeMin;

    @Option(
            names = "--weight-kg",
            paramLabel = "KG",
            order = 14,
            description = "The patient's weight (default: the phantom's).")
    @Nullable
    Double weightKg;

    @Option(
            names = "--engine",
            paramLabel = "NAME",
            order = 15,
            description = "analytic (the default), or monte-carlo, which follows every photon and is far slower.")
    String engine = Engine.ANALYTIC.label();

    @Option(
            names = "--isotope",
            paramLabel = "NAME",
            order = 16,
            description = "F-18 (the default), C-11, N-13, O-15, Ga-68, Cu-64, Rb-82 or Zr-89.")
    String isotope = Isotope.F18.label();

    @Option(
            names = "--breathing-mm",
            paramLabel = "MM",
            order = 17,
            description = "How far the diaphragm moves (default: the patient keeps still).")
    @Nullable
    Double breathingMm;

    @Option(
            names = "--ct-phase",
            paramLabel = "PHASE",
            order = 18,
            description = "With --breathing-mm, that of the attenuation map: average (the default), exhale or inhale.")
    @Nullable
    String ctPhase;

    @Option(
            names = "--beds",
            paramLabel = "N",
            order = 19,
            description = "Bed positions, from the feet towards the head (default: 1).")
    int beds = 1;

    @Option(
            names = "--bed-overlap",
            paramLabel = "FRACTION",
            order = 20,
            description = "The share of one bed's slices that the next has too (default: 0.5).")
    @Nullable
    Double bedOverlap;

    @Mixin
    SeedOption seed = new SeedOption();

    @Override
    List<Path> ownFiles() {
        return List.of(Objects.requireNonNull(target));
    }

    @Override
    Result compute(Workers workers, Progress progress) {
        SimulationSettings settings = new SimulationSettings(
                Objects.requireNonNull(scanner),
                dose(),
                new Physics(Engine.named(engine), breathing()),
                beds(),
                seed.seed(),
                weightKg);
        return Simulate.run(
                Objects.requireNonNull(folder), settings, Objects.requireNonNull(target), workers, progress);
    }

    private @Nullable Breathing breathing() {
        if (breathingMm == null) {
            if (ctPhase != null) {
                throw new InputException("--ct-phase needs a patient who breathes. Add --breathing-mm, or remove it.");
            }
            return null;
        }
        Breathing breathing = Breathing.of(Require.between("--breathing-mm", breathingMm, 0, Breathing.MOST_MM));
        return ctPhase == null ? breathing : breathing.withCt(Breathing.Ct.named(ctPhase));
    }

    private Beds beds() {
        if (bedOverlap != null && beds == 1) {
            throw new InputException("--bed-overlap needs several beds. Add --beds, or remove it.");
        }
        return new Beds(beds, Objects.requireNonNullElse(bedOverlap, Beds.USUAL_OVERLAP));
    }

    private Dose dose() {
        Isotope tracer = Isotope.named(isotope);
        if (trueCounts != null && activityMBq == null && uptakeMin == null) {
            return new Dose.TrueCounts(trueCounts, durationS, tracer);
        }
        if (trueCounts == null && activityMBq != null && durationS != null) {
            return new Dose.Activity(
                    activityMBq, durationS, Objects.requireNonNullElse(uptakeMin, tracer.usualUptakeMin()), tracer);
        }
        throw new InputException(
                "Give the dose in one of two ways: --true-counts N [--duration-s S], or --activity-mbq MBQ --duration-s S [--uptake-min MIN].");
    }
}
