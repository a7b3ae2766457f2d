package org.merit.pet.montecarlo;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Resampling;
import org.merit.core.image.Vec3;
import org.merit.pet.events.Addresses;
import org.merit.pet.events.Histogram;
import org.merit.pet.events.Rebinning;
import org.merit.pet.events.Window;
import org.merit.pet.phantom.Patient;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.Dose;
import org.merit.pet.simulation.Dosing;
import org.merit.pet.simulation.Placement;
import org.merit.pet.simulation.Simulator;

/**
 * Scans patients with the {@link MonteCarlo} engine. All of a phantom takes part, however far beyond the scanner's ends.
 * A scan's scanner carries the detector's measured normalisation and the scan's live time.
 */
public final class MonteCarloSimulator implements Simulator {
    /** A rough figure for a torso, for forecasts. */
    private static final double POSITRONS_PER_CPU_S = 2e6;

    /** The pilot run that finds a dose goes on until it has this many trues, or has doubled so often. */
    private static final int PILOT_TRUES = 20_000;

    private static final int PILOT_DOUBLINGS = 7;
    private static final double PILOT_BQ = 1e5;
    private static final Seed PILOT = new Seed(0).derive("pilot");

    private final Scanner scanner;
    private final MonteCarlo engine;

    public MonteCarloSimulator(Scanner scanner) {
        TofBins tof = scanner.layout().tof();
        double windowNs = scanner.coincidenceWindowNs();
        if (tof != null && windowNs > 0 && windowNs < 0.98 * tof.count() * tof.widthPs() / 1000) {
            throw new InputException(
                    "The coincidence window of " + scanner.name() + " is shorter than its TOF bins, which the"
                            + " Monte Carlo engine does not support. Leave coincidence_window_ns out, or lower tof_bins.");
        }
        this.scanner = scanner.nominal();
        engine = new MonteCarlo(scanner);
    }

    @Override
    public Exposure expose(Dose dose, Patient reference, Workers workers) {
        Placement.of(reference, scanner);
        Scene scene = scene(reference, Isotope.F18);
        double trues = 0;
        double positrons = 0;
        for (int n = 0; n < PILOT_DOUBLINGS && trues < PILOT_TRUES; n++) {
            Tally tally =
                    engine.run(scene, PILOT_BQ, 10 << n, PILOT.derive("run", n), pair -> {}, workers, Progress.NONE);
            trues += (double) tally.trues() / tally.liveFraction();
            positrons += (double) tally.positrons();
        }
        double perDecay = trues / positrons * Isotope.F18.positronFraction() * suvMm3(reference);
        Exposure exposure = Dosing.expose(dose, perDecay, reference.weightKg());
        for (int round = 0; round < 2; round++) {
            exposure = Dosing.expose(dose, perDecay * live(scene, reference, exposure, workers), reference.weightKg());
        }
        MonteCarlo.check(exposure.isotope(), activityBq(reference, exposure), exposure.durationS());
        return exposure;
    }

    /** The live fraction at a scan's mean rate of positrons, from a short run. */
    private double live(Scene scene, Patient patient, Exposure exposure, Workers workers) {
        double bq = activityBq(patient, exposure)
                * exposure.isotope().relativeYield()
                * exposure.effectiveS(2)
                / exposure.effectiveS(1);
        return engine.run(scene, bq, Math.min(10, 1e6 / bq), PILOT.derive("live"), pair -> {}, workers, Progress.NONE)
                .liveFraction();
    }

    /** Roughly the processor seconds that a scan takes. */
    public double cost(Patient patient, Exposure exposure) {
        return Run.positrons(exposure.isotope(), activityBq(patient, exposure), exposure.durationS())
                / POSITRONS_PER_CPU_S;
    }

    @Override
    public List<Scan> simulate(Patient patient, List<Acquisition> acquisitions, Workers workers, Progress progress) {
        SinogramLayout layout = scanner.layout();
        acquisitions.forEach(each -> check(patient, each.exposure()));
        double all = acquisitions.stream()
                .mapToDouble(each -> cost(patient, each.exposure()))
                .sum();
        double done = 0;
        List<Scan> scans = new ArrayList<>();
        for (Acquisition acquisition : acquisitions) {
            double share = cost(patient, acquisition.exposure()) / all;
            MonteCarloEvents events = events(patient, acquisition, workers, progress.part(done, done + share));
            done += share;
            Histogram histogram =
                    new Histogram(scanner, new Rebinning(Addresses.of(layout), layout, false), Window.ALL, 1);
            events.read(histogram);
            Scan known = events.acquisition();
            scans.add(new Scan(
                    known.scanner(),
                    known.exposure(),
                    known.weightKg(),
                    known.isocentre(),
                    known.attenuation(),
                    known.outline(),
                    known.singles(),
                    histogram.prompts(workers),
                    known.counts()));
        }
        return scans;
    }

    /** The labelled events of the scan that {@link #simulate} gives. Reading them runs the simulation. */
    public MonteCarloEvents events(Patient patient, Acquisition acquisition, Workers workers, Progress progress) {
        Exposure exposure = acquisition.exposure();
        Placement placed = check(patient, exposure);
        Scene scene = scene(patient, exposure.isotope());
        return new MonteCarloEvents(scanner.layout(), exposure.durationS(), sink -> {
            Tally tally = engine.run(
                    scene,
                    activityBq(patient, exposure),
                    exposure.durationS(),
                    acquisition.seed(),
                    sink,
                    workers,
                    progress);
            return Scan.withoutPrompts(
                    scanner.normalised(engine.normalisation(workers).live(tally.liveFraction())),
                    exposure,
                    patient.weightKg(),
                    patient.isocentre(),
                    Resampling.byOverlap(placed.attenuation(), placed.scannerGrid(scanner)),
                    placed.outline(),
                    tally.singlesRates(),
                    new CountSummary(tally.prompts(), (double) tally.trues(), (double) tally.scattered(), (double)
                            tally.randoms()));
        });
    }

    private Placement check(Patient patient, Exposure exposure) {
        Placement placed = Placement.of(patient, scanner);
        MonteCarlo.check(exposure.isotope(), activityBq(patient, exposure), exposure.durationS());
        Sorter sorter = new Sorter(scanner);
        double reachMm = (sorter.windowPs() / 2 - 2 * Math.sqrt(2) * sorter.singleSigmaPs()) * TofBins.MM_PER_PS;
        if (!scanner.layout().hasTof() && reachMm < placed.outline().radiusMm()) {
            throw new InputException("The coincidence window of " + scanner.name()
                    + " is too short for a body this wide, and would lose trues. Raise coincidence_window_ns.");
        }
        return placed;
    }

    private static Scene scene(Patient patient, Isotope isotope) {
        Vec3 shift = patient.isocentre().times(-1);
        return new Scene(
                Source.voxels(patient.activity().moved(shift)),
                patient.attenuation().moved(shift),
                isotope);
    }

    private static double activityBq(Patient patient, Exposure exposure) {
        return exposure.bqPerMm3(patient.weightKg()) * suvMm3(patient);
    }

    private static double suvMm3(Patient patient) {
        double sum = 0;
        for (float suv : patient.activity().values()) {
            sum += Math.max(0, suv);
        }
        return 1000 * sum * patient.activity().grid().voxelMl();
    }
}
