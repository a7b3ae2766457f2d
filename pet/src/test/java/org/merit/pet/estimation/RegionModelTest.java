package org.merit.pet.estimation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.pet.SmallScanner;
import org.merit.pet.phantom.Lesion;
import org.merit.pet.phantom.LesionSettings;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Range;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.phantom.Torso;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Blocks;
import org.merit.pet.scanner.EnergyWindow;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.AnalyticSimulator;
import org.merit.pet.simulation.Dose;
import org.merit.stats.accuracy.Repeats;

/** Even spheres in a cylinder of water, whose true values are those that they were made with. */
class RegionModelTest {
    private static final Scanner SCANNER = new Scanner(
            "tiny",
            new SinogramLayout(10, 112, 180, 8, 0, 28, 53, Segment.of(10, 3, 4), new TofBins(5, 400, 450)),
            new Blocks(8, 0),
            new Blocks(10, 0),
            10,
            10,
            10,
            5,
            0.3,
            new EnergyWindow(435, 650, 0.12),
            3,
            40,
            6);
    private static final Workers WORKERS = new Workers(2);
    private static final AnalyticSimulator SIMULATOR = new AnalyticSimulator(SCANNER);
    private static final Patient PATIENT = TestObjects.cylinders(
                    4,
                    new LesionSettings(null, new Range(3, 3), new Range(18, 30), new Range(4, 8), null, 0, 0, 12, 70))
            .patient(new Seed(3));
    private static final Partition PARTITION = new Partition(PATIENT);
    private static final double[] TRUTH = DoubleStream.concat(
                    DoubleStream.of(1), PATIENT.lesions().stream().mapToDouble(Lesion::suvMean))
            .toArray();

    private static List<Scan> scans(double trues, int count) {
        Exposure exposure = SIMULATOR.expose(new Dose.TrueCounts(trues, null), PATIENT, WORKERS);
        return SIMULATOR.simulate(
                PATIENT,
                IntStream.range(0, count)
                        .mapToObj(n -> new Acquisition(exposure, new Seed(n)))
                        .toList(),
                WORKERS,
                Progress.NONE);
    }

    @Test
    void theRegionsAddUpToAllTheActivity() {
        for (Patient patient : List.of(PATIENT, TestObjects.nemaImageQuality(4, 4), Torso.reference(Tissue.LIVER))) {
            Partition partition = new Partition(patient);
            assertThat(SmallScanner.relativeError(
                            patient.activity().values(),
                            partition.paint(partition.levels()).values()))
                    .isLessThan(1e-6);
        }
        assertThat(PARTITION.levels()).containsExactly(TRUTH, within(1e-6));
    }

    @Test
    void underTheSimulatorsModelMaximumLikelihoodIsUnbiasedAndReachesItsBound() {
        // An SD from 600 scans has a standard error of 2.9%, so 10% is 3.5 of them.
        List<Scan> scans = scans(10e3, 600);
        List<RegionModel.Reading> readings = RegionModel.asSimulated(PARTITION, scans.get(0), WORKERS)
                .read(scans, n -> n == 0 ? List.of(TRUTH) : List.of(), Long.MAX_VALUE);
        double[] bounds = readings.get(0).information().get(0).bounds();
        for (int k = 0; k < TRUTH.length; k++) {
            int region = k;
            Repeats seen = Repeats.of(
                    "",
                    "",
                    TRUTH[k],
                    readings.stream()
                            .mapToDouble(one -> one.likelihood().maximum()[region])
                            .toArray());
            assertThat(seen.mean()).isCloseTo(TRUTH[k], within(3.5 * bounds[k] / Math.sqrt(scans.size())));
            assertThat(Math.sqrt(seen.variance())).isCloseTo(bounds[k], withinPercentage(10));
        }
    }

    @Test
    void aReadingDependsOnNeitherThreadsNorMemoryNorOtherScans() {
        List<Scan> scans = scans(30e3, 2);
        RegionModel.Reading together = RegionModel.asReconstructed(PARTITION, scans.get(0), WORKERS)
                .read(scans, n -> List.of(TRUTH), Long.MAX_VALUE)
                .get(1);
        RegionModel.Reading alone = RegionModel.asReconstructed(PARTITION, scans.get(1), Workers.ONE)
                .read(scans.subList(1, 2), n -> List.of(TRUTH), 300_000)
                .get(0);
        assertThat(alone.likelihood().maximum())
                .containsExactly(together.likelihood().maximum());
        assertThat(alone.information().get(0).bounds())
                .containsExactly(together.information().get(0).bounds());
    }

    @Test
    void withManyCountsTheReconstructionsModelFindsLevelsSizesAndPlaces() {
        Scan scan = scans(30e6, 1).get(0);
        RegionModel.Reading reading = RegionModel.asReconstructed(PARTITION, scan, WORKERS)
                .read(List.of(scan), n -> List.of(), Long.MAX_VALUE)
                .get(0);
        double[] levels = reading.likelihood().maximum();
        for (int k = 0; k < levels.length; k++) {
            // Scatter is estimated, and parallax is not modelled.
            assertThat(levels[k]).isCloseTo(TRUTH[k], withinPercentage(4));
        }
        for (int n = 0; n < PATIENT.lesions().size(); n++) {
            Lesion lesion = PATIENT.lesions().get(n);
            SphereSearch.Sphere found = SphereSearch.DEFAULT.find(PARTITION, n, levels, SCANNER, reading.terms());
            // A twentieth of the resolution in place. An error in the diameter comes back threefold in the height.
            assertThat(found.centre().minus(lesion.centre()).length()).isLessThan(0.5);
            assertThat(found.diameterMm()).isCloseTo(lesion.diameterMm(), withinPercentage(4));
            assertThat(found.suv()).isCloseTo(lesion.suvMean(), withinPercentage(10));
            assertThat(found.atLimit()).isFalse();
        }
    }
}
