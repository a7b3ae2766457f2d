package org.merit.measure.radiomics.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.merit.measure.radiomics.feature.Aggregation;
import org.merit.measure.radiomics.feature.Aggregation.Extent;
import org.merit.measure.radiomics.feature.Family;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.radiomics.texture.NaiveMatrices.Cell;
import org.merit.measure.radiomics.texture.NaiveMatrices.Voxel;

class TexturePropertiesTest {
    @Test
    void smallRaggedRegionsMatchTheDefinitions() {
        Random random = new Random(8);
        for (int trial = 0; trial < 60; trial++) {
            int[] size = random.ints(3, 1, 6).toArray();
            Region region = region(random, size, 1 + random.nextInt(6), 0.9 * random.nextDouble());
            check(
                    region,
                    trial % 2 == 0
                            ? TextureOptions.DEFAULT
                            : new TextureOptions(1 + random.nextInt(3), random.nextInt(3)));
        }
    }

    @Test
    void aThickRegionWithCavitiesMatchesTheDefinitions() {
        check(region(new Random(9), new int[] {8, 7, 6}, 14, 0.01), TextureOptions.DEFAULT);
    }

    @Test
    void sparseMatricesMatchTheDefinitions() {
        check(region(new Random(10), new int[] {7, 5, 4}, 3000, 0.1), new TextureOptions(1, 500));
    }

    private static Region region(Random random, int[] size, int levelCount, double holes) {
        int[] levels = new int[size[0] * size[1] * size[2]];
        for (int v = 0; v < levels.length; v++) {
            int level = random.nextDouble() < 0.1 ? -1 : 1 + random.nextInt(levelCount);
            levels[v] = random.nextDouble() < holes ? 0 : level;
        }
        levels[random.nextInt(levels.length)] = 1;
        return new Region(size[0], size[1], size[2], levelCount, levels);
    }

    private static void check(Region region, TextureOptions options) {
        Map<String, Feature> found = region.features(options);
        for (Family family : Family.values()) {
            for (Aggregation aggregation : Aggregation.values()) {
                if (family.isTexture() && (family.isDirectional() || aggregation.mergesDirections())) {
                    List<double[]> naive = ofEachMatrix(region, options, family, aggregation);
                    List<String> tags = Texture.tags(Set.of(family), Set.of(aggregation));
                    for (int f = 0; f < tags.size(); f++) {
                        compare(found.get(tags.get(f)), naive, f);
                    }
                }
            }
        }
    }

    private static void compare(Feature found, List<double[]> naive, int f) {
        double mean = naive.stream()
                .mapToDouble(values -> values[f])
                .filter(Double::isFinite)
                .average()
                .orElse(Double.NaN);
        if (Double.isNaN(mean)) {
            assertThat(found.reason()).as(found.tag()).isNotBlank();
        } else {
            // Rounding only, of which the second information correlation takes the square root near 0.
            double tolerance = found.tag().contains("info_corr2") ? 1e-7 : 1e-10 * (1 + Math.abs(mean));
            assertThat(found.value()).as(found.tag()).isCloseTo(mean, within(tolerance));
        }
    }

    private static List<double[]> ofEachMatrix(
            Region region, TextureOptions options, Family family, Aggregation aggregation) {
        NaiveMatrices naive = new NaiveMatrices(region, options, aggregation.extent() != Extent.VOLUME);
        Collection<List<Voxel>> slices = naive.voxels().stream()
                .collect(Collectors.groupingBy(voxel -> aggregation.extent() == Extent.SLICES ? voxel.k() : 0))
                .values();
        List<List<Voxel>> bundles = aggregation.mergesDirections()
                ? List.of(naive.directions())
                : naive.directions().stream().map(List::of).toList();
        List<double[]> all = new ArrayList<>();
        for (List<Voxel> voxels : slices) {
            for (List<Voxel> directions : bundles) {
                Map<Cell, Double> matrix = naive.matrix(family, voxels, directions);
                NaiveFeatures features = new NaiveFeatures(matrix);
                if (!matrix.isEmpty()) {
                    all.add(
                            switch (family) {
                                case CM -> features.cooccurrence(region.levelCount());
                                case NGT -> features.toneDifferences();
                                case RLM -> features.emphases(voxels.size() * directions.size());
                                default -> features.emphases(voxels.size());
                            });
                }
            }
        }
        return all;
    }
}
