package org.merit.workflow;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.InputFiles;
import org.merit.io.pet.ScanFiles;
import org.merit.io.pet.ScannerFiles;
import org.merit.io.pet.SinogramFiles;
import org.merit.io.phantom.PhantomFolder;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.AnalyticSimulator;
import org.merit.pet.simulation.Simulator;

/** {@code merit simulate}: scans a phantom's folder, and writes Merit's scan or, to a name in {@code .hs}, STIR's sinograms. */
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
        if (export == null) {
            ScanFiles.checkTarget(target, inputs);
        } else {
            export.check(scanner.layout(), inputs);
        }
        Result.Builder result = Result.builder("simulate", "Simulated scan");
        inputs.forEach(file -> result.input(InputFiles.describe(file)));
        phantom.warnings().forEach(result::warning);
        settings.describe(result);

        Simulator simulator = new AnalyticSimulator(scanner);
        Exposure exposure = simulator.expose(settings.dose(), phantom.reference(), workers);
        double simulating = export == null ? 1 : 0.3;
        Scan scan = simulator
                .simulate(
                        phantom.patient(),
                        List.of(new Acquisition(exposure, settings.seed())),
                        workers,
                        progress.part(0, simulating))
                .get(0);
        if (export == null) {
            ScanFiles.write(scan, target);
        } else {
            export.write(scan, workers, progress.part(simulating, 1));
        }

        describe(scan, target, result);
        if (export != null) {
            result.answer("Its corrections are " + export.multiplicative() + " and " + export.additive()
                    + ". Images made from them are in the scanner's frame," + " whose origin is the phantom's "
                    + Placement.describe(scan.isocentre()) + ".");
        }
        result.add(LineTotals.of(scan).picture("prompts", "Prompts", "Counts"));
        return result.build();
    }

    private static void describe(Scan scan, Path target, Result.Builder result) {
        CountSummary counts = scan.counts();
        Exposure exposure = scan.exposure();
        result.answer("Wrote " + target + ": " + Numbers.count((double) counts.prompts()) + " prompts on "
                + scan.scanner().name() + ", from " + Numbers.rounded(exposure.activityMBq(), 3) + " MBq and "
                + Numbers.rounded(exposure.durationS(), 4) + " s.");
        String own = Numbers.count(counts.trues());
        String reference = Numbers.count(exposure.referenceTrueCounts());
        if (!own.equals(reference)) {
            result.answer("That dose gives the reference patient " + reference + " true counts, and this one, of "
                    + Numbers.rounded(scan.weightKg(), 3) + " kg, " + own + ".");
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
                "The activity is fluorine-18, at the time of injection.",
                Table.withColumns("activity_mbq", "uptake_min", "duration_s", "weight_kg", "reference_true_counts")
                        .row(
                                exposure.activityMBq(),
                                exposure.uptakeMin(),
                                exposure.durationS(),
                                scan.weightKg(),
                                exposure.referenceTrueCounts())
                        .build(),
                NamedTable.Shown.SUMMARY);
    }
}
