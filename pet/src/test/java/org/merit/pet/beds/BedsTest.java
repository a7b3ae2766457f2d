package org.merit.pet.beds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.merit.pet.SmallScanner.SCANNER;
import static org.merit.pet.SmallScanner.mean;

import java.util.List;
import java.util.Random;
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
import org.merit.pet.reconstruction.ProjectionPath;
import org.merit.pet.reconstruction.Reconstruction;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scan.Scan;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.AnalyticSimulator;
import org.merit.pet.simulation.Dose;
import org.merit.pet.simulation.Dosing;
import org.merit.pet.simulation.Simulator;

/** Three beds of oxygen-15 along a cylinder that is far longer than they are. Each lasts one half-life. */
class BedsTest {
    private static final Workers WORKERS = new Workers(2);
    private static final double HALF_LIFE_S = 122.46;
    private static final double TRUES = 7e6;
    private static final Beds BEDS = new Beds(3, 0.5);
    private static final Vec3 ISOCENTRE = new Vec3(-12, 9, 40);
    private static final Patient CYLINDER = cylinder();
    private static final Reconstruction OSEM = new Reconstruction(3, 13, true, 0, null, 0, null);
    private static final BedScans SCANS = scan();
    private static final Volume IMAGE = reconstruct(SCANS, SCANS.imageGrid(), 0, WORKERS);

    private static Patient cylinder() {
        Grid grid = Grid.centred(42, 42, 1, new Vec3(4, 4, 900), Vec3.ZERO);
        Volume activity = Volume.zeros(grid, Unit.SUV);
        Volume attenuation = Volume.zeros(grid, Unit.PER_CM);
        for (int n = 0; n < grid.voxels(); n++) {
            activity.values()[n] = grid.position(n % 42, n / 42, 0).length() < 80 ? 1 : 0;
            attenuation.values()[n] = 0.096f * activity.values()[n];
        }
        return new Patient(activity, attenuation, Volume.zeros(grid, Unit.LABEL), List.of(), 18, ISOCENTRE);
    }

    private static BedScans scan() {
        BedSimulator simulator = new BedSimulator(new AnalyticSimulator(SCANNER), SCANNER, BEDS);
        Exposure exposure = simulator.expose(new Dose.TrueCounts(TRUES, HALF_LIFE_S, Isotope.O15), CYLINDER, WORKERS);
        return simulator
                .simulate(CYLINDER, List.of(new Acquisition(exposure, new Seed(1))), WORKERS, Progress.NONE)
                .get(0);
    }

    private static Volume reconstruct(BedScans scans, Grid grid, int keptBeds, Workers workers) {
        return new BedReconstructor(workers, ProjectionPath.AUTO, keptBeds)
                .reconstruct(scans, grid, OSEM, Progress.NONE);
    }

    @Test
    void truesHalveAndRandomsQuarterFromBedToBed() {
        // 7M is 4M + 2M + 1M. The dose is found on a coarser grid than the counts, which is good to 1%.
        for (int bed = 0; bed < 3; bed++) {
            Scan scan = SCANS.beds().get(bed);
            assertThat(scan.counts().trues()).isCloseTo(4e6 / (1 << bed), withinPercentage(1));
            assertThat(scan.counts().randoms())
                    .isPositive()
                    .isCloseTo(SCANS.first().counts().randoms() / (1 << 2 * bed), withinPercentage(0.1));
            assertThat(60 * (scan.exposure().uptakeMin() - SCANS.exposure().uptakeMin()))
                    .isCloseTo(bed * HALF_LIFE_S, within(1e-9));
        }
    }

    @Test
    void theSuvIsOneAcrossEveryJoin() {
        // Slabs of 15 mm, over all but the outer 8 mm. Their noise is about 1%.
        assertThat(IMAGE.unit()).isEqualTo(Unit.SUV);
        for (int slab = -6; slab <= 6; slab++) {
            assertThat(mean(IMAGE, new Vec3(0, 0, ISOCENTRE.z() + 15 * slab), 65, 7.5))
                    .as("slab " + slab)
                    .isCloseTo(1, within(0.03));
        }
    }

    @Test
    void aGridOfAFewSlicesInAJoinGetsTheSameValues() {
        Grid whole = SCANS.imageGrid();
        Grid part = whole.block(0, 0, 17, whole.nx(), whole.ny(), 9);
        float[] values = reconstruct(SCANS, part, 2, Workers.ONE).values();
        for (int n = 0; n < values.length; n++) {
            assertThat(values[n]).isEqualTo(IMAGE.values()[whole.index(0, 0, 17) + n]);
        }
    }

    @Test
    void thinningKeepsTheSameShareOfEveryBedAndTheSuv() {
        BedScans kept = SCANS.thinned(0.25, 1, new Seed(2), WORKERS).get(0);
        for (int bed = 0; bed < 3; bed++) {
            double parent = (double) SCANS.beds().get(bed).counts().prompts();
            assertThat((double) kept.beds().get(bed).counts().prompts())
                    .isCloseTo(parent / 4, within(4 * Math.sqrt(parent * 0.25 * 0.75)));
        }
        assertThat(mean(reconstruct(kept, kept.imageGrid(), 0, WORKERS), new Vec3(0, 0, ISOCENTRE.z()), 65, 90))
                .isCloseTo(1, within(0.03));
    }

    @Test
    void theDoseAllowsForDeadTime() {
        // Its trues per decay are 1 / (1 + A / 1000 MBq), and the beds hold so little time that nothing decays.
        Simulator lossy = new Simulator() {
            @Override
            public Exposure expose(Dose dose, Patient reference, Workers workers) {
                return Dosing.expose(dose, 1e3 / (1 + ((Dose.Activity) dose).activityMBq() / 1000), 18);
            }

            @Override
            public List<Scan> simulate(Patient patient, List<Acquisition> all, Workers workers, Progress progress) {
                return List.of();
            }
        };
        Dose dose = new Dose.Activity(250, 1, 0, Isotope.ZR89);
        assertThat(new BedSimulator(lossy, SCANNER, BEDS)
                        .expose(dose, CYLINDER, WORKERS)
                        .referenceTrueCounts())
                .isCloseTo(3 * 0.8 * Dosing.expose(dose, 1e3, 18).referenceTrueCounts(), withinPercentage(0.01));
    }

    @Test
    void anyBedsAreCentredWholeSlicesApartAndFillTheirGrid() {
        Random random = new Random(3);
        Grid one = SCANNER.imageGrid();
        for (int trial = 0; trial < 200; trial++) {
            Beds beds = new Beds(1 + random.nextInt(Beds.MAX_COUNT), 0.1 + 0.8 * random.nextDouble());
            List<Vec3> centres = beds.centres(SCANNER, Vec3.ZERO);
            double slices = beds.stepMm(SCANNER) / one.spacingMm(2);
            Grid grid = beds.imageGrid(SCANNER);
            assertThat(slices).isCloseTo(Math.rint(slices), within(1e-9));
            assertThat(slices).isCloseTo((1 - beds.overlap()) * one.nz(), within(0.5));
            assertThat(grid.centre().minus(one.centre()).length()).isLessThan(1e-9);
            assertThat(grid.position(0, 0, grid.nz() - 1).z())
                    .isCloseTo(
                            centres.get(beds.count() - 1).z()
                                    + one.position(0, 0, one.nz() - 1).z(),
                            within(1e-9));
        }
        assertThat(SCANS.imageGrid().matches(BEDS.imageGrid(SCANNER).moved(ISOCENTRE)))
                .isTrue();
    }

    @Test
    void bedsOutOfOrderOrLongAfterTheTracerHasGoneAreRefused() {
        assertThatThrownBy(() -> new BedScans(List.of(SCANS.beds().get(1), SCANS.first())))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("do not fit together");
        assertThatThrownBy(() -> new BedSimulator(new AnalyticSimulator(SCANNER), SCANNER, BEDS)
                        .expose(new Dose.Activity(100, 700, 0, Isotope.O15), CYLINDER, WORKERS))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("The last of 3 beds");
    }
}
