package org.merit.pet.events;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.merit.pet.SmallScanner.SCANNER;
import static org.merit.pet.SmallScanner.mean;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.reconstruction.Reconstruction;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.scan.Scan;
import org.merit.pet.simulation.Acquisition;
import org.merit.pet.simulation.AnalyticSimulator;
import org.merit.pet.simulation.Dose;
import org.merit.pet.simulation.Simulator;

class ThinningTest {
    private static final Workers WORKERS = new Workers(2);
    private static final Scan PARENT = cylinder();

    private static Scan cylinder() {
        Patient cylinder = TestObjects.cylinder(3);
        Simulator simulator = new AnalyticSimulator(SCANNER);
        Acquisition acquisition =
                new Acquisition(simulator.expose(new Dose.TrueCounts(6e6, 40.0), cylinder, WORKERS), new Seed(1));
        return simulator
                .simulate(cylinder, List.of(acquisition), WORKERS, Progress.NONE)
                .get(0);
    }

    @Test
    void aThinnedCylinderKeepsItsSuv() {
        assertTrue(PARENT.counts().randomsFraction() > 0.15);
        Reconstruction settings = new Reconstruction(3, 13, true, 7, null, 0, null);
        ScanReconstructor reconstructor = new ScanReconstructor(WORKERS);
        double whole = mean(reconstructor.reconstruct(PARENT, settings, Progress.NONE), Vec3.ZERO, 80, 45);
        for (double fraction : new double[] {0.3, 0.05}) {
            Scan thinned =
                    Thinning.of(PARENT, fraction, 1, new Seed(2)).realizations().get(0);
            double suv = mean(reconstructor.reconstruct(thinned, settings, Progress.NONE), Vec3.ZERO, 80, 45);
            assertEquals(whole, suv, 0.02 * whole);
            assertEquals(1, suv, 0.02);
            double randoms =
                    thinned.singles().randoms(SCANNER, thinned.exposure()).total();
            assertEquals(fraction, randoms / PARENT.counts().randoms(), 1e-6);
        }
    }

    @Test
    void eachBinIsBinomialAndTheRealisationsAddUpToTheParent() {
        Thinning thinning = Thinning.of(PARENT, 0.25, 4, new Seed(3), WORKERS);
        assertTrue(thinning.disjoint());
        int[] parent = Bins.of(PARENT);
        int[] sum = new int[parent.length];
        for (Scan scan : thinning.realizations()) {
            int[] kept = Bins.of(scan);
            Arrays.setAll(sum, n -> sum[n] + kept[n]);
            assertEquals(Arrays.stream(kept).sum(), scan.counts().prompts());
            // Of the bins with three counts, 27, 27, 9 and 1 in 64 keep none, one, two and three.
            int[] seen = new int[4];
            IntStream.range(0, parent.length).filter(n -> parent[n] == 3).forEach(n -> seen[kept[n]]++);
            int[] in64 = {27, 27, 9, 1};
            for (int k = 0; k < 4; k++) {
                double expected = Arrays.stream(seen).sum() / 64.0 * in64[k];
                assertEquals(expected, seen[k], 4 * Math.sqrt(expected));
            }
        }
        assertTrue(Arrays.equals(parent, sum));
        Scan alone = Thinning.of(PARENT, 0.25, 4, new Seed(3)).realizations().get(2);
        assertTrue(Arrays.equals(Bins.of(thinning.realizations().get(2)), Bins.of(alone)));
    }

    @Test
    void totalsHaveTheBinomialMeanAndVariance() {
        long[] words =
                LongStream.range(0, 2000).map(n -> Words.of((int) n % 2, n)).toArray();
        double[] totals = IntStream.range(0, 1000)
                .mapToDouble(seed -> (double) ListThinning.run(
                                sink -> sink.accept(words, words.length),
                                1,
                                0.3,
                                List.of((kept, length) -> {}),
                                new Seed(seed))
                        .get(0)
                        .words())
                .toArray();
        double mean = Arrays.stream(totals).average().orElseThrow();
        double variance =
                Arrays.stream(totals).map(x -> (x - mean) * (x - mean)).sum() / 999;
        // Four standard errors. Poisson totals would have a variance of 600, and a fixed number none.
        assertEquals(600, mean, 4 * Math.sqrt(420 / 1000.0));
        assertEquals(420, variance, 4 * 420 * Math.sqrt(2 / 999.0));
    }

    /** With 0.4 x 3, a fifth of the counts go to one of three pairs: 1/15 of all, and 1/6 of a realisation's. */
    @ParameterizedTest
    @CsvSource({"0.02, 5, 0", "0.1, 10, 0", "0.4, 3, 0.1666667", "0.5, 4, 0.3333333", "0.9, 2, 0.8888889", "1, 3, 1"})
    void realisationsOverlapAsLittleAsTheyCanAndKeepEveryTag(double fraction, int count, double overlap) {
        int events = 100_000;
        long[] words = LongStream.range(0, events + 1000)
                .map(n -> Words.of(n % 101 == 0 ? 2 + (int) n % 2 : (int) n % 2, n))
                .toArray();
        List<LongStream.Builder> kept =
                IntStream.range(0, count).mapToObj(n -> LongStream.builder()).toList();
        List<Events.Sink> sinks = kept.stream()
                .<Events.Sink>map(
                        list -> (some, length) -> Arrays.stream(some, 0, length).forEach(list))
                .toList();
        ListThinning.run(sink -> sink.accept(words, words.length), 1, fraction, sinks, new Seed(5));
        List<long[]> values = kept.stream()
                .map(list -> list.build().map(Words::value).toArray())
                .toList();
        for (int a = 0; a < count; a++) {
            long[] own = values.get(a);
            assertFalse(IntStream.range(1, own.length).anyMatch(n -> own[n] <= own[n - 1]));
            assertEquals(1000, Arrays.stream(own).filter(n -> n % 101 == 0).count());
            assertEquals(fraction * events, own.length - 1000, 4 * Math.sqrt(events * fraction * (1 - fraction)));
            long shared = Arrays.stream(values.get((a + 1) % count))
                    .filter(n -> n % 101 != 0 && Arrays.binarySearch(own, n) >= 0)
                    .count();
            double both = overlap * fraction;
            assertEquals(both * events, (double) shared, 4 * Math.sqrt(events * both * (1 - both)));
        }
        assertEquals(overlap, new Shares(fraction, count).overlap(), 1e-6);
        assertEquals(overlap == 0, new Shares(fraction, count).disjoint());
    }
}
