package org.merit.pet.motion;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.merit.pet.SmallScanner.SCANNER;
import static org.merit.pet.SmallScanner.mean;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.motion.Breathing.Ct;
import org.merit.pet.phantom.LesionSettings;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.phantom.Torso;
import org.merit.pet.reconstruction.Reconstruction;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scan.Scan;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.AnalyticSimulator;
import org.merit.pet.simulation.Dose;
import org.merit.pet.simulation.Simulator;

class BreathingTest {
    private static final Workers WORKERS = new Workers(2);
    private static final Simulator STILL = new AnalyticSimulator(SCANNER);
    private static final Patient TORSO = Torso.reference(Tissue.MUSCLE);

    /** Water's attenuation less lung's, along the mean chord through the middle of a 200 mm cylinder. */
    private static final double EXTRA_PATHS = (0.096 - 0.03) * 19.4;

    /** The mean of something over a volume's contents. */
    private static double moment(Volume volume, ToDoubleFunction<Vec3> of) {
        Grid grid = volume.grid();
        return IntStream.range(0, grid.voxels())
                        .filter(n -> volume.values()[n] != 0)
                        .mapToDouble(n -> volume.values()[n]
                                * of.applyAsDouble(grid.position(
                                        n % grid.nx(), n / grid.nx() % grid.ny(), n / (grid.nx() * grid.ny()))))
                        .sum()
                / volume.sum();
    }

    private static Scan scan(Simulator simulator, Patient patient, Exposure exposure, Workers workers) {
        return simulator
                .simulate(patient, List.of(new Acquisition(exposure, new Seed(1))), workers, Progress.NONE)
                .get(0);
    }

    @Test
    void aPointStaysCentredAndSpreadsAsTheCycleSays() {
        // sin^4 has mean 3/8 and mean square 35/128. Sharing a voxel between two adds at most a quarter of its square.
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 20; trial++) {
            Vec3 travel = new Vec3(0, random.nextDouble(5, 50), random.nextDouble(5, 50));
            Grid grid = Grid.centred(3, 1, 1, new Vec3(2, 0.4, 0.7), Vec3.ZERO);
            Volume point = new Volume(grid, Unit.SUV, new float[] {0, 5, 0});
            Volume none = Volume.zeros(grid, Unit.LABEL);
            MovingBody body = new MovingBody(
                    new Patient(point, none, none, List.of(), 1, Vec3.ZERO),
                    new Breathing(travel.z(), travel.y(), Ct.AVERAGE, false, 1));
            List<Depths> parts = Depths.ALL.split(1 + trial % 5);
            for (int axis : new int[] {1, 2}) {
                double[] sums = new double[3];
                for (Depths part : parts) {
                    Volume moved = body.during(part, WORKERS).activity();
                    sums[0] += part.share() * moved.sum();
                    sums[1] += part.share() * moment(moved, at -> at.get(axis));
                    sums[2] += part.share() * moment(moved, at -> at.get(axis) * at.get(axis));
                }
                double mm = travel.get(axis);
                assertEquals(5, sums[0], 1e-5);
                assertEquals(0, sums[1], 1e-4);
                assertEquals(17.0 / 128 * mm * mm, sums[2], Math.pow(grid.spacingMm(axis), 2) / 4);
                Volume inhaled = body.during(Depths.INHALE, WORKERS).activity();
                assertEquals(-5.0 / 8 * mm, moment(inhaled, at -> at.get(axis)), 1e-4, "down and forwards");
            }
        }
    }

    private static Vec3 travel(Vec3 from) {
        Grid grid = TORSO.activity().grid();
        Volume point = Volume.zeros(grid, Unit.SUV);
        Vec3 index = grid.indexOf(from);
        point.values()[
                grid.index((int) Math.round(index.x()), (int) Math.round(index.y()), (int) Math.round(index.z()))] = 1;
        MovingBody body = new MovingBody(
                new Patient(point, Volume.zeros(grid, Unit.PER_CM), TORSO.labels(), List.of(), 75, Vec3.ZERO),
                Breathing.of(20));
        Volume in = body.during(Depths.INHALE, WORKERS).activity();
        Volume out = body.during(Depths.EXHALE, WORKERS).activity();
        return new Vec3(0, moment(in, Vec3::y) - moment(out, Vec3::y), moment(in, Vec3::z) - moment(out, Vec3::z));
    }

    @Test
    void theDiaphragmMovesFullyAndTheApexAndWallStay() {
        assertEquals(-20, travel(new Vec3(-58, -12, 0)).z(), 0.3, "the liver's dome");
        assertEquals(-20, travel(new Vec3(-74, 0, -70)).z(), 0.3, "the liver's middle");
        assertEquals(-10, travel(new Vec3(-70, 0, 92)).z(), 1.5, "half-way up the lung");
        assertEquals(0, travel(new Vec3(-42, 18, 186)).length(), 0.3, "the apex");
        assertEquals(0, travel(new Vec3(180, 0, 0)).z(), 0.3, "the flank");
        assertEquals(0, travel(new Vec3(0, 110, 0)).length(), 0.3, "the back");
        assertEquals(-4, travel(new Vec3(0, -110, 0)).y(), 0.3, "the front");
    }

    @Test
    void aPatientAndItsTwinMoveAlike() {
        Torso torsos = new Torso(6, LesionSettings.DEFAULT);
        Seed seed = new Seed(3);
        assertEquals(
                ChestField.of(torsos.twin(seed)).orElseThrow(),
                ChestField.of(torsos.withMostLesions(seed)).orElseThrow());
    }

    @Test
    void theDeepestBreathKeepsAllActivityAndTheDensityOfSoftTissue() {
        MovingBody body = new MovingBody(TORSO, new Breathing(50, 50, Ct.AVERAGE, false, 1));
        for (Depths depths : List.of(Depths.EXHALE, Depths.INHALE)) {
            Patient moved = body.during(depths, WORKERS);
            assertEquals(1, moved.activity().sum() / TORSO.activity().sum(), 1e-6);
            assertEquals(0.101, mean(moved.attenuation(), new Vec3(-90, 0, -62), 15, 5), 0.001);
            double lung = mean(moved.attenuation(), new Vec3(-105, 0, 90), 10, 10);
            assertTrue(depths.equals(Depths.INHALE) ? lung < 0.025 : lung > 0.031, "lung of " + lung + " per cm");
        }
    }

    @Test
    void noAmplitudeIsNoMotionAndPartsAddUpToTheWholeScan() {
        Patient cylinder = TestObjects.cylinder(6);
        // Over two half-lives, randoms show whether the parts have all the scan's rates.
        Exposure exposure = STILL.expose(new Dose.Activity(10, 240, 1, Isotope.O15), cylinder, WORKERS);
        Scan still = scan(STILL, cylinder, exposure, WORKERS);
        assertEquals(
                still.counts(),
                scan(new BreathingSimulator(STILL, Breathing.of(0)), cylinder, exposure, WORKERS)
                        .counts());
        Simulator barely = new BreathingSimulator(STILL, new Breathing(1e-3, 0, Ct.INHALE, true, 3));
        Scan moved = scan(barely, cylinder, exposure, WORKERS);
        assertEquals(exposure, moved.exposure());
        assertEquals(1, moved.counts().trues() / still.counts().trues(), 1e-3);
        // The grid has grown, which moves the points that singles and scatter are sampled at.
        assertEquals(1, moved.counts().randoms() / still.counts().randoms(), 0.02);
        assertEquals(
                1,
                moved.singles().randoms(SCANNER, exposure).total()
                        / moved.counts().randoms(),
                1e-4);
        long prompts = moved.prompts().stream()
                .mapToLong(view -> view.checkedTotal(SCANNER.layout()))
                .sum();
        double expected = moved.counts().trues()
                + moved.counts().scatter()
                + moved.counts().randoms();
        assertEquals(moved.counts().prompts(), prompts);
        assertEquals(expected, prompts, 4 * Math.sqrt(expected));
        Scan alone = scan(barely, cylinder, exposure, Workers.ONE);
        IntStream.range(0, 52)
                .forEach(view -> assertArrayEquals(
                        moved.prompts().get(view).entries(),
                        alone.prompts().get(view).entries()));
    }

    @Test
    void anInhaleCtLeavesAColdBandAtTheTopOfTheLiverAndAnAverageCtAWarmOne() {
        // A 200 mm cylinder of one uptake: water below z = 0, and lung above. At inhale the border is 25 mm lower.
        Grid grid = Grid.centred(44, 44, 50, new Vec3(5, 5, 5), Vec3.ZERO);
        Volume activity = Volume.zeros(grid, Unit.SUV);
        Volume perCm = Volume.zeros(grid, Unit.PER_CM);
        for (int n = 0; n < grid.voxels(); n++) {
            Vec3 at = grid.position(n % 44, n / 44 % 44, n / (44 * 44));
            if (Math.hypot(at.x(), at.y()) < 100) {
                activity.values()[n] = 1;
                perCm.values()[n] = at.z() < 0 ? 0.096f : 0.03f;
            }
        }
        Patient body = new Patient(activity, perCm, Volume.zeros(grid, Unit.LABEL), List.of(), 8, Vec3.ZERO);
        Exposure exposure = STILL.expose(new Dose.TrueCounts(3e6, 1000.0), body, WORKERS);
        for (Ct ct : List.of(Ct.AVERAGE, Ct.INHALE)) {
            Scan scan = scan(new BreathingSimulator(STILL, new Breathing(40, 0, ct, true, 4)), body, exposure, WORKERS);
            Volume image = new ScanReconstructor(WORKERS)
                    .reconstruct(scan, new Reconstruction(3, 13, true, 0, null, 0, null), Progress.NONE);
            // Scatter is estimated from the wrong map too, and oblique lines cross the border.
            if (ct == Ct.INHALE) {
                assertEquals(transmitted(-15), mean(image, new Vec3(0, 0, -15), 50, 4), 0.06);
            } else {
                assertEquals(transmitted(0) * Math.exp(inWater(0) * EXTRA_PATHS), mean(image, Vec3.ZERO, 50, 4), 0.06);
            }
            assertEquals(1, mean(image, new Vec3(0, 0, 34), 50, 8), 0.03, "where the map is right");
        }
    }

    /** The share of the time for which the border, at 40 (3/8 - sin^4) mm, is above a height. */
    private static double inWater(double zMm) {
        return Math.asin(Math.pow(0.375 - zMm / 40, 0.25)) / (Math.PI / 2);
    }

    /** The mean transmission at a height, over that of lung. */
    private static double transmitted(double zMm) {
        return inWater(zMm) * Math.exp(-EXTRA_PATHS) + 1 - inWater(zMm);
    }
}
