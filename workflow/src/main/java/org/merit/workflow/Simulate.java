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
import org.merit.io.pet.ScanFiles;
import org.merit.io.pet.ScannerFiles;
import org.merit.io.pet.SinogramFiles;
import org.merit.io.phantom.PhantomFolder;
import org.merit.pet.beds.BedScans;
import org.merit.pet.beds.BedSimulator;
import org.merit.pet.events.Census;
import org.merit.pet.events.SimulatedEvents;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.simulation.Acquisition;
import org.merit.workflow.events.BedTable;

/** {@code merit simulate}: scans a phantom's folder, and writes Merit's scan; or STIR's sinograms to a name in
 * {@code .hs}, or events to one in {@code .events}. */
public final class Simulate {
    private static final Path HERE = Path.of("");

    private Simulate() {}

    public static Result run(
            Path folder, SimulationSettings settings, Path target, Workers workers, Progress progress) {
        Scanner scanner = ScannerFiles.resolve(settings.scanner(), HERE);
        PhantomFolder phantom = PhantomFolder.read(folder, settings.weightKg());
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

        BedSimulator simulator = new BedSimulator(
                settings.physics().simulator(listed ? scanner.withoutRandoms() : scanner), scanner, settings.beds());
        Exposure exposure = simulator.expose(settings.dose(), phantom.reference(), workers);
        double simulating = export == null && !listed ? 1 : 0.3;
        BedScans scans = simulator
                .simulate(
                        phantom.patient(),
                        List.of(new Acquisition(exposure, settings.seed())),
                        workers,
                        progress.part(0, simulating))
                .get(0);
        Scan scan = scans.first();
        if (listed) {
            writeEvents(new SimulatedEvents(scan, scanner, settings.seed().derive("events")), target, result);
            return result.add(LineTotals.of(scan).picture("prompts", "Prompts, without the randoms", "Counts"))
                    .build();
        }
        if (export == null) {
            ScanFiles.write(scans, target);
        } else {
            export.write(scan, workers, progress.part(simulating, 1));
        }

        describe(scans, scans.counts(), target, result);
        BedTable.add(scans, result);
        if (export != null) {
            result.answer(export.describe(scan));
        }
        result.add(LineTotals.of(scans).picture("prompts", "Prompts", "Counts"));
        return result.build();
    }

    private static void writeEvents(SimulatedEvents events, Path target, Result.Builder result) {
        Scan known = events.acquisition();
        CountSummary expected = known.counts();
        OutputFiles.checkRoom(
                target, (long) (Long.BYTES * (expected.trues() + expected.scatter() + 2 * expected.randoms())));
        Census census = EventFile.write(known, events, target);
        describe(
                BedScans.of(known),
                new CountSummary(census.prompts(), expected.trues(), expected.scatter(), expected.randoms()),
                target,
                result);
        result.answer(
                "It lists them in order of time, with " + Numbers.count((double) census.delayeds()) + " delayeds.");
    }

    private static void describe(BedScans scan, CountSummary counts, Path target, Result.Builder result) {
        Exposure exposure = scan.exposure();
        result.answer("Wrote " + target + ": " + Numbers.count((double) counts.prompts()) + " prompts on "
                + scan.scanner().name() + ", from " + Numbers.rounded(exposure.activityMBq(), 3) + " MBq and "
                + (scan.isSeveral() ? scan.beds().size() + " beds of " : "")
                + Numbers.rounded(exposure.durationS(), 4) + " s.");
        String own = Numbers.count(counts.trues());
        String reference = Numbers.count(exposure.referenceTrueCounts());
        if (!own.equals(reference)) {
            result.answer("That dose gives the reference patient " + reference + " true counts, and this one, of "
                    + Numbers.rounded(scan.first().weightKg(), 3) + " kg, " + own + ".");
        }
        result.table(
                "counts",
                "Counts",
                "Prompts are as drawn; trues T, scatter S and randoms R are expected values. The scatter fraction is S / (T + S),"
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
