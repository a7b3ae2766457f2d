package org.merit.pet.reconstruction;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.merit.pet.SmallScanner.SCANNER;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.AnalyticSimulator;
import org.merit.pet.simulation.Dose;
import org.merit.pet.simulation.Simulator;

/** Reconstructions that share work give the bits of separate ones. Work is counted, never timed. */
class SharedWorkTest {
    private static final List<Scan> SCANS = scans();
    private static final Scan SCAN = SCANS.get(0);

    private static List<Scan> scans() {
        Patient patient = TestObjects.cylinder(6);
        Simulator simulator = new AnalyticSimulator(SCANNER);
        Exposure exposure = simulator.expose(new Dose.TrueCounts(3e4, 60.0), patient, Workers.ONE);
        return simulator.simulate(
                patient,
                List.of(new Acquisition(exposure, new Seed(1)), new Acquisition(exposure, new Seed(2))),
                Workers.ONE,
                Progress.NONE);
    }

    private static float[] image(ScanReconstructor reconstructor, Scan scan, Reconstruction settings) {
        return reconstructor.reconstruct(scan, settings, Progress.NONE).values();
    }

    @Test
    void oneRunServesAllIterationsAndFilters() {
        // The wide cylinder has voxels that no line sees, which a prior and a PSF carry into their neighbours.
        BiFunction<Integer, Double, Reconstruction> at = (iterations, filterMm) ->
                new Reconstruction(iterations, 2, true, 7, new RelativeDifferencePrior(2, 2), filterMm, 230.0);
        ScanReconstructor shared = new ScanReconstructor(Workers.ONE);
        image(shared, SCAN, at.apply(1, 0.0));
        Arrays.fill(image(shared, SCAN, at.apply(2, 0.0)), Float.NaN);
        float[] second = image(shared, SCAN, at.apply(2, 9.0));
        float[] fourth = image(shared, SCAN, at.apply(4, 0.0));
        assertEquals(new ScanReconstructor.Work(1, 4 * 2, 2), shared.work());
        assertArrayEquals(image(new ScanReconstructor(Workers.ONE), SCAN, at.apply(4, 0.0)), fourth);
        // Going back starts again.
        assertArrayEquals(second, image(shared, SCAN, at.apply(2, 9.0)));
        assertEquals(6 * 2, shared.work().updates());
    }

    @Test
    void anotherScanOrSettingOrAStoppedRunIsNotContinued() {
        Reconstruction one = new Reconstruction(1, 2, true, 0, null, 0, null);
        Reconstruction two = new Reconstruction(2, 2, true, 0, null, 0, null);
        float[] fresh = image(new ScanReconstructor(Workers.ONE), SCAN, two);
        ScanReconstructor used = new ScanReconstructor(Workers.ONE);
        image(used, SCANS.get(1), one);
        assertArrayEquals(fresh, image(used, SCAN, two));
        image(used, SCAN, new Reconstruction(1, 2, false, 0, null, 0, null));
        assertArrayEquals(fresh, image(used, SCAN, two));
        image(used, SCAN, one);
        assertThrows(
                InputException.class,
                () -> used.reconstruct(SCAN, two, (stage, share) -> {
                    if (share > 0.5) {
                        throw new InputException("stopped");
                    }
                }));
        assertArrayEquals(fresh, image(used, SCAN, two));
    }

    @ParameterizedTest
    @CsvSource({"1000000000, 6", "0, 11"})
    void modelsLastFromScanToScanAsFarAsMemoryAllows(long bytes, int sensitivities) {
        // With no room, the first model stays and the other two take turns: 1 + 2 + 3, and 2 + 3 again.
        ScanReconstructor reconstructor = new ScanReconstructor(Workers.ONE, ProjectionPath.AUTO, bytes);
        for (Scan scan : SCANS) {
            for (int subsets = 1; subsets <= 3; subsets++) {
                image(reconstructor, scan, new Reconstruction(1, subsets, false, 0, null, 0, null));
            }
        }
        assertEquals(new ScanReconstructor.Work(2, 12, sensitivities), reconstructor.work());
    }
}
