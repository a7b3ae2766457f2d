package org.merit.pet.simulation;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.merit.pet.SmallScanner.SCANNER;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.Footprint;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scan.Sinogram;
import org.merit.pet.scanner.SinogramLayout;

class AnalyticSimulatorTest {
    private static final Simulator SIMULATOR = new AnalyticSimulator(SCANNER);
    private static final Workers WORKERS = new Workers(2);
    private static final Patient CYLINDER = TestObjects.cylinder(4);

    private static Scan scan(Patient patient, Dose dose) {
        return SIMULATOR
                .simulate(
                        patient,
                        List.of(new Acquisition(SIMULATOR.expose(dose, patient, WORKERS), new Seed(1))),
                        WORKERS,
                        Progress.NONE)
                .get(0);
    }

    /** A 700 mm line source, so many millimetres along y, in a cylinder of polyethylene about the axis. */
    private static Patient lineSource(double offsetMm, double radiusMm) {
        Grid grid = Grid.centred(71, 71, 1, new Vec3(3, 3, 700), Vec3.ZERO);
        Volume activity = Volume.zeros(grid, Unit.SUV);
        Volume perCm = Volume.zeros(grid, Unit.PER_CM);
        activity.values()[grid.index(35, 35 + (int) (offsetMm / 3), 0)] = 1;
        IntStream.range(0, grid.voxels())
                .filter(n -> grid.position(n % 71, n / 71, 0).length() < radiusMm)
                .forEach(n -> perCm.values()[n] = 0.095f);
        return new Patient(
                activity, perCm, Volume.zeros(grid, Unit.LABEL), List.of(), grid.voxelMl() / 1000, Vec3.ZERO);
    }

    @Test
    void aLineInAirGivesTheScannersSensitivity() {
        CountSummary counts =
                scan(lineSource(9, 0), new Dose.Activity(1, 10, 0)).counts();
        assertEquals(5, counts.trues() / 10 / 1000, 0.1);
        assertEquals(0, counts.scatter());
    }

    @Test
    void nemasPhantomGivesTheScannersScatterFraction() {
        Scan scan = scan(lineSource(45, 101.5), new Dose.Activity(1, 1000, 0));
        SinogramLayout layout = SCANNER.layout();
        double outside = 0;
        for (PromptView view : scan.prompts()) {
            for (int radial = 0; radial < layout.radialBins(); radial++) {
                if (Math.abs(layout.offsetMm(radial)) > 120) {
                    outside += IntStream.range(view.starts()[radial], view.starts()[radial + 1])
                            .map(n -> view.entries()[n] % 16)
                            .sum();
                }
            }
        }
        double scatter = scan.counts().scatter() - outside;
        assertEquals(0.33, scatter / (scatter + scan.counts().trues()), 0.015);
    }

    @Test
    void trueCountsHoldForTheReferenceAndRandomsGrowWithTheSquareOfTheDose() {
        CountSummary low = scan(CYLINDER, new Dose.TrueCounts(1e6, null)).counts();
        CountSummary high = scan(CYLINDER, new Dose.TrueCounts(3e6, null)).counts();
        assertEquals(1e6, low.trues(), 1e4);
        assertEquals(3, high.scatter() / low.scatter(), 1e-6);
        assertEquals(9, high.randoms() / low.randoms(), 1e-4);
        double mean = high.trues() + high.scatter() + high.randoms();
        assertEquals(mean, high.prompts(), 4 * Math.sqrt(mean));
    }

    @Test
    void twoRealisationsDifferAsPoissonCountsDo() {
        Exposure exposure = SIMULATOR.expose(new Dose.TrueCounts(2e6, null), CYLINDER, WORKERS);
        List<Scan> scans = SIMULATOR.simulate(
                CYLINDER,
                List.of(new Acquisition(exposure, new Seed(1)), new Acquisition(exposure, new Seed(2))),
                WORKERS,
                Progress.NONE);
        List<Sinogram> prompts = scans.stream()
                .map(scan -> new ScanReconstructor(WORKERS).sinograms(scan).prompts())
                .toList();
        float[][] a = prompts.get(0).newView();
        float[][] b = prompts.get(1).newView();
        double squares = 0;
        for (int view = 0; view < SCANNER.layout().views(); view++) {
            prompts.get(0).read(view, a);
            prompts.get(1).read(view, b);
            for (int bin = 0; bin < a.length; bin++) {
                for (int n = 0; n < a[bin].length; n++) {
                    squares += Math.pow(a[bin][n] - b[bin][n], 2);
                }
            }
        }
        assertEquals(
                1,
                squares
                        / (scans.get(0).counts().prompts()
                                + scans.get(1).counts().prompts()),
                0.01);
    }

    @Test
    void aScanDependsOnNeitherThreadsNorItsCompanions() {
        Exposure exposure = SIMULATOR.expose(new Dose.TrueCounts(5e5, null), CYLINDER, Workers.ONE);
        assertEquals(exposure, SIMULATOR.expose(new Dose.TrueCounts(5e5, null), CYLINDER, new Workers(3)));
        Acquisition wanted = new Acquisition(exposure, new Seed(7));
        Scan alone = new AnalyticSimulator(SCANNER)
                .simulate(CYLINDER, List.of(wanted), Workers.ONE, Progress.NONE)
                .get(0);
        Scan second = SIMULATOR
                .simulate(
                        CYLINDER,
                        List.of(new Acquisition(exposure, new Seed(8)), wanted),
                        new Workers(3),
                        Progress.NONE)
                .get(1);
        assertEquals(alone.counts(), second.counts());
        IntStream.range(0, 52)
                .forEach(view -> assertArrayEquals(
                        alone.prompts().get(view).entries(),
                        second.prompts().get(view).entries()));
    }

    @Test
    void positronsTravelFurtherInLung() {
        // The fitted profile's variance is 0.191 square millimetres in water, and goes with 1 / density squared.
        Grid grid = Grid.centred(1, 1, 201, new Vec3(100, 100, 0.1), Vec3.ZERO);
        for (double density : new double[] {1, 0.3}) {
            Footprint footprint = Footprint.cylinder(grid, 1);
            Volume point = Volume.zeros(grid, Unit.SUV);
            point.values()[100] = 1;
            Volume perCm = Volume.zeros(grid, Unit.PER_CM);
            Arrays.fill(perCm.values(), (float) (0.096 * density));
            float[] spread = Resolution.annihilations(
                            Columns.of(point, footprint),
                            Columns.of(perCm, footprint),
                            footprint,
                            Isotope.F18,
                            Workers.ONE)
                    .toVolume(Unit.SUV)
                    .values();
            double variance = IntStream.range(0, 201)
                    .mapToDouble(k -> spread[k] * Math.pow(0.1 * (k - 100), 2))
                    .sum();
            assertEquals(0.191, variance * density * density, 0.008, "the tail beyond seven decay lengths is cut");
        }
    }

    @Test
    void impossibleScansAreRefused() {
        Patient away = new Patient(
                CYLINDER.activity(), CYLINDER.attenuation(), CYLINDER.labels(), List.of(), 9, new Vec3(0, 0, 900));
        Patient wide = new Patient(
                CYLINDER.activity(), CYLINDER.attenuation(), CYLINDER.labels(), List.of(), 9, new Vec3(200, 0, 0));
        Dose usual = new Dose.TrueCounts(1e6, null);
        assertTrue(assertThrows(InputException.class, () -> scan(away, usual))
                .getMessage()
                .contains("No activity"));
        assertTrue(assertThrows(InputException.class, () -> scan(wide, usual))
                .getMessage()
                .contains("does not fit"));
        assertTrue(assertThrows(InputException.class, () -> scan(CYLINDER, new Dose.TrueCounts(1e9, 1.0)))
                .getMessage()
                .contains("raise duration_s"));
    }
}
