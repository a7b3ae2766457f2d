package org.merit.measure.radiomics.shape;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.measure.radiomics.feature.Roi;
import org.merit.measure.radiomics.shape.Autocorrelation.Sums;

class AutocorrelationTest {
    @Test
    void bothIndicesMatchTheirDefinitions() {
        for (Grid grid : Regions.GRIDS) {
            // The first is summed pair by pair, and the second through the FFT.
            for (int size : new int[] {3, 11}) {
                Roi roi = Regions.of(grid, size + 2, size, size - 1, p -> p.x() != p.y());
                List<Vec3> centres = Regions.centres(roi);
                double[] x = roi.values();
                int n = x.length;
                double mean = Arrays.stream(x).average().orElseThrow();
                double squares =
                        Arrays.stream(x).map(v -> (v - mean) * (v - mean)).sum();
                double weights = 0;
                double products = 0;
                double differences = 0;
                for (int a = 0; a < n; a++) {
                    for (int b = 0; b < n; b++) {
                        double weight = a == b
                                ? 0
                                : 1 / centres.get(a).minus(centres.get(b)).length();
                        weights += weight;
                        products += weight * (x[a] - mean) * (x[b] - mean);
                        differences += weight * (x[a] - x[b]) * (x[a] - x[b]);
                    }
                }
                Map<String, Double> found = Regions.measured(roi);
                assertEquals(n * products / (weights * squares), found.get("moran_i"), 1e-10);
                assertEquals((n - 1) * differences / (2 * weights * squares), found.get("geary_c"), 1e-10);
            }
        }
    }

    @Test
    void theSpectrumGivesThePairsSumsInAnyNumberOfBands() {
        Random random = new Random(5);
        for (int trial = 0; trial < 120; trial++) {
            Roi roi = Regions.scattered(Regions.GRIDS.get(trial % 3), 9, random);
            Runs runs = Runs.of(roi.box(), roi.voxels());
            Sums expected = Autocorrelation.paired(roi.box(), runs, roi.values());
            Sums found = new PairSpectrum(roi.box(), runs, roi.values()).sums(1 << random.nextInt(15));
            assertEquals(1, found.weights() / expected.weights(), 1e-11);
            assertEquals(1, found.products() / expected.products(), 1e-11);
            assertEquals(1, found.squares() / expected.squares(), 1e-11);
        }
    }

    @Test
    void aHugeBoxIsSummedInPairsOrRefused() {
        Grid grid = Regions.UNIT.block(0, 0, 0, 896, 896, 896);
        int far = grid.index(890, 890, 890);
        Autocorrelation two = Autocorrelation.of(grid, Runs.of(grid, new int[] {0, far}), new double[] {1, 3}, 2);
        assertEquals(-1, two.moran(), 1e-12);
        assertEquals(1, two.geary(), 1e-12);
        int[] many = IntStream.rangeClosed(0, Autocorrelation.MOST_PAIRED_VOXELS)
                .map(v -> v * 7 * 896 + v % 890)
                .toArray();
        double[] values = Arrays.stream(many).asDoubleStream().toArray();
        Autocorrelation refused = Autocorrelation.of(grid, Runs.of(grid, many), values, 0);
        assertTrue(Double.isNaN(refused.moran()));
        assertTrue(refused.reasonIfUndefined().contains("64 million"));
    }
}
