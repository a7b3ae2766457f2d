package org.merit.pet.montecarlo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.SmallScanner;
import org.merit.pet.engine.Engine;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.reconstruction.Reconstruction;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.TofBins;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.Dose;
import org.merit.pet.simulation.Simulator;

/** Whole acquisitions against closed forms. Limits are four standard errors of counting unless they say otherwise. */
class MonteCarloTest {
    private static final Workers WORKERS = new Workers(2);
    private static final Scanner RING = PlainRing.of(null, 4);
    private static final Scene POINT = new Scene(Source.point(Vec3.ZERO), null, Isotope.F18);

    private final List<Coincidence> pairs = new ArrayList<>();

    private Tally run(Scanner scanner, Scene scene, double bq, double seconds, Workers workers) {
        pairs.clear();
        return new Run(scanner, new Crystals(scanner, 1), scene)
                .acquire(bq, seconds, new Seed(1), pairs::add, workers, Progress.NONE);
    }

    private static void assertCount(long count, double expected) {
        assertThat((double) count).isCloseTo(expected, within(4 * Math.sqrt(expected)));
    }

    @Test
    void randomsAndDelayedsAreTheWindowTimesTheSinglesRates() {
        double seconds = 0.02;
        Tally tally = run(RING, POINT, 1e8, seconds, WORKERS);

        // 2 tau S1 S2, summed over pairs of detectors, of which the sinogram holds this share.
        double rate = (double) tally.singles() / seconds;
        double expected = 4e-9 * rate * rate / 2 * PlainRing.RADIAL_BINS / PlainRing.DETECTORS * seconds;
        assertThat(expected).isGreaterThan(5000);
        assertCount(tally.randoms(), expected);
        assertCount(tally.delayeds(), expected);
        assertThat(tally.scattered()).isZero();
        assertCount(tally.positrons(), 1e8 * seconds * 0.9686);
    }

    @Test
    void deadTimeIsParalysable() {
        Tally free = run(RING, POINT, 1e8, 0.01, WORKERS);
        Tally dead = run(RING.withDeadTimeNs(1000), POINT, 1e8, 0.01, WORKERS);

        double live = Math.exp(-(double) free.singles() / 0.01 / PlainRing.MODULES * 1e-6);
        assertThat(live).isBetween(0.5, 0.8);
        PhotonsTest.assertShare((double) dead.singles(), (double) free.singles(), live);
        // The two photons of a true keep opposite modules busy together. Those of a random are independent.
        assertThat((double) dead.randoms() / (double) free.randoms())
                .isCloseTo(
                        live * live,
                        within(4
                                * live
                                * live
                                * Math.sqrt(1.0 / (double) dead.randoms() + 1.0 / (double) free.randoms())));
        assertThat(dead.liveFraction()).isCloseTo(live * live, within(0.005));
    }

    @Test
    void aSphereOfWaterLetsThroughTheExponentialOfItsDiameter() {
        Grid grid = Grid.centred(101, 101, 101, new Vec3(1, 1, 1), Vec3.ZERO);
        Volume water = Volume.zeros(grid, Unit.PER_CM);
        for (int n = 0; n < grid.voxels(); n++) {
            water.values()[n] = grid.position(n % 101, n / 101 % 101, Math.floorDiv(n, 101 * 101))
                                    .length()
                            < 50
                    ? 0.096f
                    : 0;
        }
        long inAir = run(RING, POINT, 1e5, 10, WORKERS).trues();
        Tally tally = run(RING, new Scene(POINT.source(), water, Isotope.F18), 1e5, 10, WORKERS);

        assertThat(Math.log((double) inAir / (double) tally.trues()))
                .isCloseTo(0.96, within(4 * Math.sqrt(1.0 / (double) inAir + 1.0 / (double) tally.trues())));
        assertThat(tally.scattered()).isGreaterThan(1000);
    }

    @Test
    void timesPlaceTheSourceWithTheStatedResolution() {
        Scanner timed = PlainRing.of(new TofBins(21, 200, 600), 0);
        run(timed, new Scene(Source.point(new Vec3(60, 0, 0)), null, Isotope.F18), 1e5, 10, WORKERS);

        double sum = 0;
        double squares = 0;
        for (Coincidence pair : pairs) {
            double errorPs =
                    pair.differencePs() - (distanceMm(pair.detectorB()) - distanceMm(pair.detectorA())) / 0.29979;
            sum += errorPs;
            squares += errorPs * errorPs;
        }
        // The depth in the crystals adds 26 ps in quadrature, which is 0.5%.
        assertThat(sum / pairs.size()).isCloseTo(0, within(4 * 255 / Math.sqrt(pairs.size())));
        assertThat(2.3548 * Math.sqrt(squares / pairs.size())).isCloseTo(603, withinPercentage(1.5));
    }

    private static double distanceMm(int detector) {
        double angle = PairSums.azimuth(RING.layout(), detector);
        return Math.hypot(250 * Math.cos(angle) - 60, 250 * Math.sin(angle));
    }

    @Test
    void activityBeyondTheEndsGivesRandomsAndNoTrues() {
        Tally tally = run(RING, new Scene(Source.point(new Vec3(0, 0, 120)), null, Isotope.F18), 1e8, 0.01, WORKERS);

        assertThat(tally.trues()).isZero();
        assertThat(tally.randoms()).isGreaterThan(500);
    }

    @Test
    void eventsDecayAndAreTheSameOnAnyNumberOfThreads() {
        Scene oxygen = new Scene(POINT.source(), null, Isotope.O15);
        Tally tally = run(RING, oxygen, 2000, 2 * 122.46, new Workers(3));
        List<Coincidence> threaded = List.copyOf(pairs);

        assertThat(run(RING, oxygen, 2000, 2 * 122.46, Workers.ONE)).isEqualTo(tally);
        assertThat(pairs).isEqualTo(threaded).isSortedAccordingTo(Comparator.comparingDouble(Coincidence::timeS));
        PhotonsTest.assertShare(
                (double) pairs.stream().filter(pair -> pair.timeS() < 122.46).count(), pairs.size(), 2 / 3.0);
    }

    @Test
    void bothEnginesGiveACylindersSuv() {
        Patient cylinder = TestObjects.cylinder(6);
        double[] suv = new double[2];
        for (Engine engine : Engine.values()) {
            Simulator simulator = engine.simulator(SmallScanner.SCANNER);
            Exposure exposure = simulator.expose(new Dose.TrueCounts(100_000, 20.0), cylinder, WORKERS);
            Scan scan = simulator
                    .simulate(cylinder, List.of(new Acquisition(exposure, new Seed(2))), WORKERS, Progress.NONE)
                    .get(0);
            assertThat(scan.counts().trues()).isCloseTo(100_000, withinPercentage(3));
            Volume image = new ScanReconstructor(WORKERS)
                    .reconstruct(scan, new Reconstruction(6, 2, true, 0, null, 0, null), Progress.NONE);
            suv[engine.ordinal()] = SmallScanner.mean(image, cylinder.isocentre(), 80, 35);
        }
        // The noise of each is about 0.7%.
        assertThat(suv[1]).isCloseTo(suv[0], withinPercentage(3)).isCloseTo(1, within(0.03));
    }

    @Test
    void aScanThatWouldTakeDaysIsRefused() {
        assertThatThrownBy(() -> MonteCarlo.check(Isotope.F18, 1e9, 3600))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("use the analytic engine");
    }
}
