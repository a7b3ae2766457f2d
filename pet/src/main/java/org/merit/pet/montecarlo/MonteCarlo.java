package org.merit.pet.montecarlo;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scanner.Normalisation;
import org.merit.pet.scanner.Scanner;

/**
 * The Monte Carlo engine of one scanner. It is safe to call from several threads, and gives the same bits on any number.
 * Its first use calibrates it, which takes a second or so.
 */
public final class MonteCarlo {
    /** More positrons than this would take days of processor time. */
    static final double MAX_POSITRONS = 1e12;

    private static final double NEMA_LINE_MM = 700;
    private static final double CALIBRATION_DECAYS = 4e6;
    private static final Seed CALIBRATION = new Seed(0).derive("calibration");

    private final Scanner scanner;
    private double bestCpsPerKBq = Double.NaN;
    private @Nullable Normalisation normalisation;

    public MonteCarlo(Scanner scanner) {
        this.scanner = scanner.nominal();
    }

    /**
     * Simulates an acquisition.
     *
     * @param activityBq of the whole source, at the start
     * @param sink is given the prompts and delayeds in order of time, on the calling thread
     */
    public Tally run(
            Scene scene,
            double activityBq,
            double durationS,
            Seed seed,
            Consumer<Coincidence> sink,
            Workers workers,
            Progress progress) {
        check(scene.isotope(), activityBq, durationS);
        return new Run(scanner, new Crystals(scanner, efficiency(workers)), scene)
                .acquire(activityBq, durationS, seed, sink, workers, progress);
    }

    /** Refuses a run that is out of reach, or whose slices would not be far longer than the dead time. */
    static void check(Isotope isotope, double activityBq, double durationS) {
        Require.between("The activity in the Monte Carlo engine, in MBq,", activityBq / 1e6, 1e-12, 10_000);
        Require.between("The duration in s", durationS, 1e-4, 1e5);
        double positrons = Run.positrons(isotope, activityBq, durationS);
        if (positrons > MAX_POSITRONS) {
            throw new InputException("That scan has " + Numbers.count(positrons)
                    + " positrons to follow, and the Monte Carlo engine's limit is " + Numbers.count(MAX_POSITRONS)
                    + ". Ask for fewer counts, or use the analytic engine.");
        }
    }

    /** A sentence for each thing that is set from a measured figure, so that agreement with that figure proves nothing. */
    public List<String> calibrated() {
        double efficiency = efficiency(Workers.all());
        return List.of(
                efficiency < 1
                        ? "The chance that a single is kept, " + Numbers.decimals(efficiency, 3)
                                + ", is set to give the NEMA sensitivity at the centre."
                        : "Every single is kept, and the sensitivity of " + Numbers.rounded(best(Workers.all()), 3)
                                + " cps/kBq still falls short of the scanner's stated one.",
                "The dead time is " + Numbers.plain(scanner.deadTimeNs()) + " ns a module"
                        + (scanner.deadTimeNs() == Scanner.USUAL_DEAD_TIME_NS
                                ? ", set to give the Biograph mCT's peak noise-equivalent count rate."
                                : ", as the scanner's file gives it."));
    }

    /** The chance that a single is kept: that which gives the scanner's NEMA sensitivity, but at most 1. */
    public double efficiency(Workers workers) {
        return Math.min(1, Math.sqrt(scanner.sensitivityCpsPerKBq() / best(workers)));
    }

    /** What a normalisation scan of this detector finds. */
    public synchronized Normalisation normalisation(Workers workers) {
        if (normalisation == null) {
            normalisation =
                    NormalisationScan.measure(scanner, efficiency(workers), CALIBRATION.derive("flood"), workers);
        }
        return normalisation;
    }

    /** The NEMA sensitivity if every single were kept. Only the part of the line between the scanner's ends gives trues. */
    private synchronized double best(Workers workers) {
        if (Double.isNaN(bestCpsPerKBq)) {
            double lengthMm = Math.min(NEMA_LINE_MM, scanner.axialFovMm());
            Scene line = new Scene(
                    Source.line(new Vec3(0, 0, -lengthMm / 2), new Vec3(0, 0, lengthMm / 2)), null, Isotope.F18);
            Tally tally = new Run(scanner.withDeadTimeNs(0), new Crystals(scanner, 1), line)
                    .acquire(
                            CALIBRATION_DECAYS / 10,
                            10,
                            CALIBRATION.derive("line"),
                            pair -> {},
                            workers,
                            Progress.NONE);
            bestCpsPerKBq = 1000
                    * Isotope.F18.positronFraction()
                    * lengthMm
                    / NEMA_LINE_MM
                    * (double) tally.trues()
                    / (double) tally.positrons();
        }
        return bestCpsPerKBq;
    }
}
