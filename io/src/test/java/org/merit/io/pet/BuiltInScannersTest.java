package org.merit.io.pet;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.SmallScanner;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.projector.Adjointness;
import org.merit.pet.projector.Projector;
import org.merit.pet.reconstruction.Reconstruction;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.AnalyticSimulator;
import org.merit.pet.simulation.Dose;
import org.merit.pet.simulation.Simulator;

/**
 * The projector's law and the cylinder's SUV on the built-in scanners, at full size. The Quadra takes a minute, so a
 * coarse scanner of its shape stands in, and bench/quadra.sh runs the real one.
 */
class BuiltInScannersTest {
    static Stream<String> names() {
        return ScannerFiles.NAMES.stream().filter(name -> !name.contains("quadra"));
    }

    @ParameterizedTest
    @MethodSource("names")
    void forwardAndBackAreAdjoint(String name) {
        Scanner scanner = ScannerFiles.resolve(name, Path.of("."));
        SinogramLayout layout = scanner.layout();
        Grid lopsided = Grid.centred(91, 70, 83, new Vec3(3.7, 4.4, 2.9), new Vec3(21, -13, 4));
        assertEquals(0, Adjointness.error(layout, lopsided, 1, 1), 1e-4);
        assertEquals(
                0,
                Adjointness.error(layout, scanner.imageGrid(), Projector.knotSteps(layout, scanner.imageGrid()), 2),
                1e-4);
    }

    @ParameterizedTest
    @MethodSource("names")
    void aUniformCylinderHasItsSuv(String name) {
        checkCylinder(ScannerFiles.resolve(name, Path.of(".")), 200);
    }

    @Test
    void soItHasOnAScannerOfTheQuadrasShape(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("long.yaml"), """
                like: biograph-vision-quadra
                rings: 81
                ring_pitch_mm: 13.12
                max_ring_difference: 80
                span: 5
                axial_block_gaps: 0
                axial_resolution_fwhm_mm: 12
                detectors_per_ring: 420
                radial_bins: 200
                views: 42
                resolution_fwhm_mm: 6.5
                voxel_mm: 6.6
                image_size: 80
                """);
        checkCylinder(ScannerFiles.resolve("long.yaml", folder), 120);
    }

    private static void checkCylinder(Scanner scanner, double halfLengthMm) {
        Patient cylinder = TestObjects.cylinder(2);
        Simulator simulator = new AnalyticSimulator(scanner);
        Workers workers = Workers.all();
        Acquisition acquisition =
                new Acquisition(simulator.expose(new Dose.TrueCounts(20e6, null), cylinder, workers), new Seed(1));
        Scan scan = simulator
                .simulate(cylinder, List.of(acquisition), workers, Progress.NONE)
                .get(0);
        Reconstruction settings = new Reconstruction(
                2, Reconstruction.defaultSubsets(scanner.layout()), true, scanner.resolutionFwhmMm(), null, 0, null);
        Volume image = new ScanReconstructor(workers).reconstruct(scan, settings, Progress.NONE);
        assertEquals(20e6, scan.counts().trues(), 0.2e6);
        assertEquals(1, SmallScanner.mean(image, Vec3.ZERO, 80, halfLengthMm), 0.03);
        assertEquals(1, SmallScanner.mean(image, Vec3.ZERO, 30, 40), 0.03);
    }
}
