package org.merit.pet.simulation;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.merit.pet.SmallScanner.SCANNER;
import static org.merit.pet.SmallScanner.mean;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.events.SimulatedEvents;
import org.merit.pet.events.Thinning;
import org.merit.pet.events.Words;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.Footprint;
import org.merit.pet.reconstruction.Reconstruction;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scan.Scan;

class IsotopeTest {
    private static final Workers WORKERS = new Workers(2);
    private static final Patient CYLINDER = TestObjects.cylinder(4);
    private static final Simulator SIMULATOR = new AnalyticSimulator(SCANNER);

    private static Scan scan(Simulator simulator, Dose dose) {
        Exposure exposure = simulator.expose(dose, CYLINDER, WORKERS);
        return simulator
                .simulate(CYLINDER, List.of(new Acquisition(exposure, new Seed(1))), WORKERS, Progress.NONE)
                .get(0);
    }

    /** The integral, from one time to another, of a power of the positrons a second from one becquerel. */
    private static double positrons(double halfLifeS, double fraction, int power, double fromS, double toS) {
        return Math.pow(fraction, power)
                * (Math.pow(0.5, power * fromS / halfLifeS) - Math.pow(0.5, power * toS / halfLifeS))
                * halfLifeS
                / power;
    }

    @Test
    void countsFollowTheHalfLifeAndThePositronFraction() {
        CountSummary fluorine = scan(SIMULATOR, new Dose.Activity(1, 200, 2)).counts();
        for (Isotope isotope : List.of(Isotope.O15, Isotope.CU64)) {
            double halfLifeS = isotope == Isotope.O15 ? 122.46 : 45721;
            double fraction = isotope == Isotope.O15 ? 0.99885 : 0.1752;
            Scan scan = scan(SIMULATOR, new Dose.Activity(1, 200, 2, isotope));
            double once = positrons(halfLifeS, fraction, 1, 120, 320) / positrons(6584.04, 0.9686, 1, 120, 320);
            double twice = positrons(halfLifeS, fraction, 2, 120, 320) / positrons(6584.04, 0.9686, 2, 120, 320);
            assertEquals(1, scan.counts().trues() / fluorine.trues() / once, 0.005);
            assertEquals(1, scan.counts().scatter() / fluorine.scatter() / once, 1e-6);
            assertEquals(1, scan.counts().randoms() / fluorine.randoms() / twice, 1e-5);
            assertEquals(1, scan.counts().trues() / scan.exposure().referenceTrueCounts(), 0.015);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"RB82", "ZR89"})
    void aCylinderKeepsItsSuvWhenScannedAndThinned(Isotope isotope) {
        Scan whole = scan(SIMULATOR, new Dose.TrueCounts(3e6, null, isotope));
        Scan half =
                Thinning.of(whole, 0.5, 1, new Seed(2), WORKERS).realizations().get(0);
        Volume image = new ScanReconstructor(WORKERS)
                .reconstruct(half, new Reconstruction(2, 13, true, 0, null, 0, null), Progress.NONE);
        assertEquals(1, mean(image, Vec3.ZERO, 70, 40), 0.03);
    }

    @Test
    void eventsThinOutWithTheHalfLife() {
        Scan scan =
                scan(new AnalyticSimulator(SCANNER.withoutRandoms()), new Dose.Activity(2, 2 * 75.45, 0, Isotope.RB82));
        // Prompts that are not random, and delayeds, in the first and the second half-life.
        double[][] counts = new double[2][2];
        int[] half = {0};
        new SimulatedEvents(scan, SCANNER, new Seed(3)).read((words, length) -> {
            for (long word : Arrays.copyOf(words, length)) {
                if (Words.kind(word) == Words.TIME_MARK) {
                    half[0] = Words.value(word) < 75_450 ? 0 : 1;
                } else if (Words.kind(word) != Words.PROMPT) {
                    counts[1][half[0]]++;
                } else if (Words.label(word) != Words.Label.RANDOM) {
                    counts[0][half[0]]++;
                }
            }
        });
        assertEquals(2, counts[0][0] / counts[0][1], 4 * 2 * Math.sqrt(1.5 / counts[0][1]));
        assertEquals(4, counts[1][0] / counts[1][1], 4 * 4 * Math.sqrt(1.25 / counts[1][1]));
        assertTrue(counts[1][1] > 200, "enough delayeds to tell");
    }

    /** From 20,000 positrons of each isotope in water, tracked by Geant4 11.4.1 in bench/positron-range.sh. */
    @ParameterizedTest
    @CsvSource({
        "F18, 0.491, 0.363", "C11, 0.933, 0.675", "N13, 1.297, 0.921", "O15, 2.212, 1.534",
        "GA68, 2.586, 1.768", "CU64, 0.568, 0.405", "RB82, 5.260, 3.519", "ZR89, 0.957, 0.664"
    })
    void rangesAgreeWithGeant4(Isotope isotope, double meanMm, double axialRmsMm) {
        // Levin and Hoffman's fits for the slowest positrons are 0.1 mm longer than Geant4's; the tail is too long for
        // the fastest.
        double allowedMm = Math.max(0.12, 0.08 * axialRmsMm);
        SplittableRandom random = new SplittableRandom(4);
        double drawn = DoubleStream.generate(() -> isotope.range().drawMm(random))
                .limit(40_000)
                .average()
                .orElseThrow();
        assertEquals(meanMm, drawn, allowedMm);
        for (double density : new double[] {1, 0.3}) {
            assertEquals(axialRmsMm, density * blurRmsMm(isotope, density), allowedMm);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.096", "0.0288"})
    void aUniformBodyStaysUniformAndNothingAnnihilatesBesideIt(float bodyPerCm) {
        Grid grid = Grid.centred(20, 24, 9, new Vec3(3, 2, 1), Vec3.ZERO);
        Volume activity = Volume.zeros(grid, Unit.SUV);
        Volume perCm = Volume.zeros(grid, Unit.PER_CM);
        SplittableRandom random = new SplittableRandom(2);
        for (int n = 0; n < grid.voxels(); n++) {
            activity.values()[n] = random.nextInt(2);
            perCm.values()[n] = bodyPerCm * activity.values()[n];
        }
        Footprint footprint = Footprint.cylinder(grid, 1000);
        Columns spread = Resolution.annihilations(
                Columns.of(activity, footprint), Columns.of(perCm, footprint), footprint, Isotope.RB82, WORKERS);
        assertArrayEquals(activity.values(), spread.toVolume(Unit.SUV).values(), 1e-5f);
    }

    private static double blurRmsMm(Isotope isotope, double density) {
        Grid grid = Grid.centred(1, 1, 801, new Vec3(1000, 1000, 0.2), Vec3.ZERO);
        Footprint footprint = Footprint.cylinder(grid, 1);
        Volume point = Volume.zeros(grid, Unit.SUV);
        point.values()[400] = 1;
        Volume perCm = Volume.zeros(grid, Unit.PER_CM);
        Arrays.fill(perCm.values(), (float) (0.096 * density));
        Volume spread = Resolution.annihilations(
                        Columns.of(point, footprint), Columns.of(perCm, footprint), footprint, isotope, Workers.ONE)
                .toVolume(Unit.SUV);
        assertEquals(1, spread.sum(), 1e-5);
        return Math.sqrt(IntStream.range(0, 801)
                .mapToDouble(k -> spread.values()[k] * Math.pow(0.2 * (k - 400), 2))
                .sum());
    }

    @ParameterizedTest
    @EnumSource
    void theUsualScanStartsWhileMostOfTheActivityIsLeftAndGivesTheCountsAskedFor(Isotope isotope) {
        Exposure exposure = Dosing.expose(new Dose.TrueCounts(2e7, null, isotope), 1e5, 75);
        double startS = 60 * exposure.uptakeMin();
        assertTrue(startS < 1.25 * isotope.halfLifeS() && exposure.durationS() <= 3 * isotope.halfLifeS());
        double emitted =
                positrons(isotope.halfLifeS(), isotope.positronFraction(), 1, startS, startS + exposure.durationS());
        assertEquals(2e7, 1e5 * exposure.activityMBq() / 75 * emitted / Math.log(2) / 0.9686, 1);
        assertEquals(isotope, exposure.during(10, 20).scaled(0.5).isotope());
    }

    @Test
    void namesAreTakenAsPeopleSpellThemAndLateScansAreRefused() {
        List.of("Ga-68", "ga68", "68Ga", "Gallium 68").forEach(name -> assertEquals(Isotope.GA68, Isotope.named(name)));
        assertTrue(assertThrows(InputException.class, () -> Isotope.named("FDG"))
                .getMessage()
                .contains("Choose from F-18, C-11"));
        assertTrue(assertThrows(InputException.class, () -> new Dose.Activity(500, 120, 60, Isotope.O15))
                .getMessage()
                .contains("For O-15, uptake_min must be from 0 to 12"));
    }
}
