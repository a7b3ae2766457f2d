package org.merit.pet.reconstruction;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.merit.pet.SmallScanner.SCANNER;
import static org.merit.pet.SmallScanner.mean;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.SmallScanner;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.TofBins;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.AnalyticSimulator;
import org.merit.pet.simulation.Dose;
import org.merit.pet.simulation.Simulator;

class ScanReconstructorTest {
    private static final Workers WORKERS = new Workers(2);
    private static final Patient CYLINDER = TestObjects.cylinder(3);

    /** The cylinder lies off the scanner's axis, and the scanner off the patient's origin. */
    private static final Vec3 ISOCENTRE = new Vec3(-30, 18, 15);

    private static final Scan SCAN = scan(
            new Patient(
                    CYLINDER.activity(),
                    CYLINDER.attenuation(),
                    CYLINDER.labels(),
                    List.of(),
                    CYLINDER.weightKg(),
                    ISOCENTRE),
            1);

    private static Scan scan(Patient patient, int seed) {
        Simulator simulator = new AnalyticSimulator(SCANNER);
        Exposure exposure = simulator.expose(new Dose.TrueCounts(8e6, 60.0), patient, WORKERS);
        return simulator
                .simulate(patient, List.of(new Acquisition(exposure, new Seed(seed))), WORKERS, Progress.NONE)
                .get(0);
    }

    private static Volume reconstruct(Reconstruction settings) {
        return new ScanReconstructor(WORKERS).reconstruct(SCAN, settings, Progress.NONE);
    }

    @ParameterizedTest
    @CsvSource({"true, 7,", "false, 7,", "true, 0, 190"})
    void aUniformCylinderHasItsSuv(boolean tof, double psfFwhmMm, Double fovRadiusMm) {
        assertTrue(SCAN.counts().randomsFraction() > 0.1 && SCAN.counts().scatterFraction() > 0.2);
        Volume image = reconstruct(new Reconstruction(4, 13, tof, psfFwhmMm, null, 0, fovRadiusMm));
        assertEquals(Unit.SUV, image.unit());
        assertEquals(1, mean(image, new Vec3(0, 0, 15), 80, 60), 0.03);
        assertEquals(1, mean(image, new Vec3(0, 0, 15), 35, 30), 0.03);
        assertEquals(1, mean(image, new Vec3(0, 0, 15 + 48), 80, 6), 0.03);
    }

    @ParameterizedTest
    @CsvSource({"9, 380, true", "5, 300, true", "5, 300, false"})
    void aLargeBodyHasItsSuvEvenIfTheTofBinsCoverOnlyItsMiddle(int tofBins, double widthPs, boolean tof) {
        Scanner scanner = SmallScanner.withTof(new TofBins(tofBins, widthPs, 500));
        Grid grid = Grid.centred(92, 72, 1, new Vec3(4, 4, 300), Vec3.ZERO);
        Patient body = new Patient(
                Volume.zeros(grid, Unit.SUV),
                Volume.zeros(grid, Unit.PER_CM),
                Volume.zeros(grid, Unit.LABEL),
                List.of(),
                90,
                Vec3.ZERO);
        for (int n = 0; n < grid.voxels(); n++) {
            Vec3 at = grid.position(n % 92, n / 92, 0);
            body.activity().values()[n] = Math.hypot(at.x() / 180, at.y() / 140) < 1 ? 1 : 0;
            body.attenuation().values()[n] = 0.096f * body.activity().values()[n];
        }
        Simulator simulator = new AnalyticSimulator(scanner);
        Acquisition acquisition =
                new Acquisition(simulator.expose(new Dose.TrueCounts(20e6, 1200.0), body, WORKERS), new Seed(4));
        Scan scan = simulator
                .simulate(body, List.of(acquisition), WORKERS, Progress.NONE)
                .get(0);
        Volume image = new ScanReconstructor(WORKERS)
                .reconstruct(scan, new Reconstruction(4, 13, tof, 7, null, 0, null), Progress.NONE);
        assertEquals(20e6, scan.counts().trues(), 0.2e6);
        assertEquals(1, mean(image, Vec3.ZERO, 50, 40), 0.03);
        assertEquals(1, mean(image, new Vec3(130, 0, 0), 30, 40), 0.03);
    }

    @Test
    void aSphereAppearsInItsPlaceOnAFlippedGrid() {
        Patient nema = TestObjects.nemaImageQuality(3, 4);
        Grid flipped = new Grid(
                70, 50, 21, new Vec3(170, 140, 50), new Vec3(-5, 0, 0), new Vec3(0, -5.5, 0), new Vec3(0, 0, -4.7));
        Volume image = new ScanReconstructor(WORKERS)
                .reconstruct(scan(nema, 2), flipped, new Reconstruction(3, 13, true, 7, null, 0, null), Progress.NONE);
        assertEquals(flipped, image.grid());
        // A tenth: PSF modelling rings inside a sphere, and this region is small and noisy.
        assertEquals(4, mean(image, nema.lesions().get(5).centre(), 12, 8), 0.4);
        assertEquals(0, mean(image, Vec3.ZERO, 12, 30), 0.2);
    }

    @Test
    void threadsAndEarlierWorkChangeNothing() {
        Reconstruction settings = new Reconstruction(1, 13, true, 7, new RelativeDifferencePrior(2, 2), 4, null);
        float[] fresh = new ScanReconstructor(Workers.ONE)
                .reconstruct(SCAN, settings, Progress.NONE)
                .values();
        ScanReconstructor used = new ScanReconstructor(new Workers(5));
        used.reconstruct(scan(CYLINDER, 3), settings, Progress.NONE);
        used.reconstruct(SCAN, new Reconstruction(1, 13, false, 7, null, 0, null), Progress.NONE);
        assertArrayEquals(fresh, used.reconstruct(SCAN, settings, Progress.NONE).values());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void exportedSinogramsGiveTheSameImage(boolean tof) {
        Reconstruction settings = new Reconstruction(1, 13, tof, 0, null, 0, 150.0);
        Volume dense = new ScanReconstructor(WORKERS)
                .sinograms(SCAN)
                .reconstruct(SCANNER.imageGrid(), settings, WORKERS, Progress.NONE);
        assertEquals(0, SmallScanner.relativeError(reconstruct(settings).values(), dense.values()), 1e-4);
    }

    @Test
    void aStrongPriorSmoothsAndKeepsTheMean() {
        Volume plain = reconstruct(new Reconstruction(3, 13, true, 0, null, 0, null));
        Volume smooth = reconstruct(new Reconstruction(3, 13, true, 0, new RelativeDifferencePrior(30, 2), 0, null));
        assertEquals(1, mean(smooth, Vec3.ZERO, 70, 30), 0.03);
        assertTrue(roughness(smooth) < roughness(plain) / 4);
    }

    private static double roughness(Volume image) {
        return IntStream.range(28, 46)
                .mapToDouble(i -> Math.abs(image.get(i, 29, 14) - image.get(i + 1, 29, 14)))
                .sum();
    }
}
