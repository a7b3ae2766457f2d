package org.merit.workflow;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.io.listmode.EventFile;
import org.merit.io.listmode.SpooledEvents;
import org.merit.io.pet.ScanFiles;
import org.merit.io.pet.ScannerFiles;
import org.merit.io.pet.SinogramFiles;
import org.merit.io.phantom.PhantomFolder;
import org.merit.pet.beds.BedScans;
import org.merit.pet.beds.BedSimulator;
import org.merit.pet.engine.Engine;
import org.merit.pet.events.Census;
import org.merit.pet.events.SimulatedEvents;
import org.merit.pet.montecarlo.MonteCarloEvents;
import org.merit.pet.montecarlo.MonteCarloSimulator;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.Simulator;
import org.merit.workflow.events.BedTable;

/** {@code merit simulate}: scans a phantom's folder, and writes Merit's scan; or STIR's sinograms to a name in
 * {@code .hs}, or events to one in {@code .events}. */
public final class Simulate {
    private static final Path HERE = Path.of("");

    /** The share of the time that simulation takes when sinograms or events are written. */
    private static final double SIMULATING = 0.3;

    private Simulate() {}

    public static Result run(
            Path folder, SimulationSettings settings, Path target, Workers workers, Progress progress) {
        Scanner scanner = ScannerFiles.resolve(settings.scanner(), HERE);
        PhantomFolder phantom = settings.physics().breathing() == null
                ? PhantomFolder.read(folder, settings.weightKg())
                : PhantomFolder.readToBreathe(folder, settings.weightKg());
        List<Path> inputs = Stream.concat(
                        phantom.files().stream(), ScannerFiles.file(settings.scanner(), HERE).stream())
                .toList();
        ScanExport export = SinogramFiles.isHeaderName(target) ? new ScanExport(target) : null;
        boolean listed = EventFile.isName(target);
        if ((listed || export != null) && settings.beds().isSeveral()) {
            throw new InputException(
                            "Sinograms and list mode hold one bed position. For --beds, end the name in .scan.")
                    .in(target);
        }
        if (listed) {
            EventFile.checkTarget(target, inputs);
        } else if (export == null) {
            ScanFiles.checkTarget(target, inputs);
        } else {
            export.check(scanner.layout(), inputs);
        }
        Result.Builder result = Result.builder("simulate", "Simulated scan");
        inputs.forEach(file -> result.input(InputFiles.describe(file)));
        phantom.warnings().forEach(result::warning);
        settings.beds().overhang(scanner, phantom::patient).ifPresent(result::warning);
        settings.describe(result);

        if (listed) {
            writeEvents(phantom, scanner, settings, target, workers, progress, result);
            return result.build();
        }
        BedSimulator simulator = new BedSimulator(settings.physics().simulator(scanner), scanner, settings.beds());
        Acquisition acquisition =
                new Acquisition(simulator.expose(settings.dose(), phantom.reference(), workers), settings.seed());
        double simulating = export == null ? 1 : SIMULATING;
        BedScans scans = simulator
                .simulate(phantom.patient(), List.of(acquisition), workers, progress.part(0, simulating))
                .get(0);
        if (export == null) {
            ScanFiles.write(scans, target);
        } else {
            export.write(scans.first(), workers, progress.part(simulating, 1));
        }
        describe(scans, scans.counts(), settings, target, result);
        BedTable.add(scans, result);
        if (export != null) {
            result.answer(export.describe(scans.first()));
        }
        return result.add(LineTotals.of(scans).picture("prompts", "Prompts", "Counts"))
                .build();
    }

    private static void writeEvents(
            PhantomFolder phantom,
            Scanner scanner,
            SimulationSettings settings,
            Path target,
            Workers workers,
            Progress progress,
            Result.Builder result) {
        boolean analytic = settings.physics().engine() == Engine.ANALYTIC;
        if (!analytic && settings.physics().breathing() != null) {
            throw new InputException("The Monte Carlo engine lists the events of a still patient only."
                            + " Remove --breathing-mm, or end the name in .scan.")
                    .in(target);
        }
        // The analytic engine's randoms are drawn as the events are listed, so that they can be labelled.
        Simulator simulator = settings.physics().simulator(analytic ? scanner.withoutRandoms() : scanner);
        Acquisition acquisition =
                new Acquisition(simulator.expose(settings.dose(), phantom.reference(), workers), settings.seed());
        Scan known;
        Census census;
        if (simulator instanceof MonteCarloSimulator photons) {
            // Each true is written twice, and so are its scatter, randoms and delayeds, which are not yet known.
            OutputFiles.checkRoom(
                    target, (long) (2 * Long.BYTES * acquisition.exposure().referenceTrueCounts()));
            MonteCarloEvents events = photons.events(phantom.patient(), acquisition, workers, progress);
            census = SpooledEvents.write(events::acquisition, events, target);
            known = events.acquisition();
        } else {
            Scan scan = simulator
                    .simulate(phantom.patient(), List.of(acquisition), workers, progress.part(0, SIMULATING))
                    .get(0);
            SimulatedEvents events =
                    new SimulatedEvents(scan, scanner, settings.seed().derive("events"));
            known = events.acquisition();
            CountSummary expected = known.counts();
            OutputFiles.checkRoom(
                    target, (long) (Long.BYTES * (expected.trues() + expected.scatter() + 2 * expected.randoms())));
            census = EventFile.write(known, events, target);
            result.add(LineTotals.of(scan).picture("prompts", "Prompts, without the randoms", "Counts"));
        }
        CountSummary counts = known.counts();
        describe(
                BedScans.of(known),
                new CountSummary(census.prompts(), counts.trues(), counts.scatter(), counts.randoms()),
                settings,
                target,
                result);
        result.answer(
                "It lists them in order of time, with " + Numbers.count((double) census.delayeds()) + " delayeds.");
    }

    private static void describe(
            BedScans scan, CountSummary counts, SimulationSettings settings, Path target, Result.Builder result) {
        Exposure exposure = scan.exposure();
        result.answer("Wrote " + target + ": " + Numbers.count((double) counts.prompts()) + " prompts on "
                + scan.scanner().name() + ", from " + Numbers.rounded(exposure.activityMBq(), 3) + " MBq and "
                + (scan.isSeveral() ? scan.beds().size() + " beds of " : "")
                + Numbers.rounded(exposure.durationS(), 4) + " s.");
        List<String> unusual = settings.physics().words();
        if (!unusual.isEmpty()) {
            result.answer("It was simulated with " + String.join(", and with ", unusual) + ".");
        }
        boolean analytic = settings.physics().engine() == Engine.ANALYTIC;
        String own = Numbers.count(counts.trues());
        String reference = Numbers.count(exposure.referenceTrueCounts());
        // Counted trues differ from the expected ones by chance alone, and by the error of the run that set the dose.
        double byChance = analytic ? 0 : 0.03 * counts.trues() + 4 * Math.sqrt(counts.trues());
        if (!own.equals(reference) && Math.abs(counts.trues() - exposure.referenceTrueCounts()) > byChance) {
            result.answer("That dose gives the reference patient " + reference + " true counts, and this one, of "
                    + Numbers.rounded(scan.first().weightKg(), 3) + " kg, " + own + ".");
        }
        result.table(
                "counts",
                "Counts",
                (analytic
                                ? "Prompts are as drawn; trues T, scatter S and randoms R are expected values."
                                : "Prompts, trues T, scatter S and randoms R are as counted.")
                        + " The scatter fraction is S / (T + S),"
                        + " the randoms fraction R / (T + S + R), and NEC, the noise-equivalent counts, T x T / (T + S + R).",
                Table.withColumns(
                                "prompts", "trues", "scatter", "randoms", "scatter_fraction", "randoms_fraction", "nec")
                        .row(
                                counts.prompts(),
                                counts.trues(),
                                counts.scatter(),
                                counts.randoms(),
                                counts.scatterFraction(),
                                counts.randomsFraction(),
                                counts.noiseEquivalent())
                        .build(),
                NamedTable.Shown.SUMMARY);
        result.table(
                "exposure",
                "Exposure",
                "The activity is " + exposure.isotope().fullName() + ", at the time of injection."
                        + (scan.isSeveral()
                                ? " The uptake runs to the first bed, and the duration is that of each."
                                : ""),
                Table.withColumns("activity_mbq", "uptake_min", "duration_s", "weight_kg", "reference_true_counts")
                        .row(
                                exposure.activityMBq(),
                                exposure.uptakeMin(),
                                exposure.durationS(),
                                scan.first().weightKg(),
                                exposure.referenceTrueCounts())
                        .build(),
                NamedTable.Shown.SUMMARY);
    }
}
