package org.merit.measure.radiomics.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** What holds for every filter. */
class EveryFilterTest {
    private static List<ImageFilter> filters(Padding padding) {
        return List.of(
                new MeanFilter(2, 5, padding),
                new MeanFilter(3, 3, padding),
                new LaplacianOfGaussian(2, 1.5, 4, padding),
                new LaplacianOfGaussian(3, 1.5, 3, padding),
                new Laws("E3L5S3", Pooling.NONE, OptionalInt.empty(), padding),
                new Laws("E3W5R5", Pooling.MAX, OptionalInt.of(2), padding),
                new Laws("L5S3", Pooling.MEAN, OptionalInt.of(1), padding),
                new Gabor(1.3, 4, 2, 10, 1, Pooling.NONE, false, padding),
                new Gabor(1.3, 5, 0.9, 0, 3, Pooling.MAX, true, padding),
                new SeparableWavelet(Wavelet.DB2, "LHH", 2, Pooling.MAX, padding),
                new SeparableWavelet(Wavelet.COIF1, "LH", 1, Pooling.MEAN, padding),
                new Simoncelli(2, 1, padding),
                new Riesz(new Simoncelli(3, 1, padding), List.of(1, 0, 1)),
                new Riesz(new LaplacianOfGaussian(2, 1.5, 4, padding), List.of(0, 1)));
    }

    @Test
    void aBlockWithItsReachGivesTheWholeImagesResponseOnAnyThreads() {
        Random random = new Random(3);
        Grid grid = Fields.grid(23, 20, 17);
        Volume image = Fields.noise(grid, random);
        float[] before = image.values().clone();
        for (Padding padding : Padding.values()) {
            for (ImageFilter filter : filters(padding)) {
                Volume whole = filter.apply(image, Workers.ONE);
                assertThat(Arrays.equals(filter.apply(image, new Workers(3)).values(), whole.values()))
                        .as(filter.describe())
                        .isTrue();
                for (int trial = 0; trial < 3; trial++) {
                    int[] at = new int[3];
                    int[] from = new int[3];
                    int[] size = new int[3];
                    for (int axis = 0; axis < 3; axis++) {
                        long reach = filter.reachVoxels(Fields.grid(1, 1, 1), axis);
                        at[axis] = random.nextInt(grid.size(axis) - 1);
                        from[axis] = (int) Math.max(0, at[axis] - reach);
                        size[axis] = (int) Math.min(grid.size(axis), at[axis] + 2 + reach) - from[axis];
                    }
                    Volume block = Cropping.to(image, grid.block(from[0], from[1], from[2], size[0], size[1], size[2]));
                    Grid region = grid.block(at[0], at[1], at[2], 2, 2, 2);
                    assertThat(Cropping.to(filter.apply(block, Workers.ONE), region)
                                    .values())
                            .as(filter.describe())
                            .containsExactly(Cropping.to(whole, region).values(), within(1e-6f));
                }
            }
        }
        assertThat(image.values()).isEqualTo(before);
    }

    @Test
    void aFiniteReachIsHowFarAnImpulseSpreads() {
        Grid grid = Grid.centred(19, 19, 19, Fields.VOXEL, Vec3.ZERO);
        Volume impulse = Fields.of(grid, p -> p.length() < 0.1 ? 1 : 0);
        for (ImageFilter filter : filters(Padding.ZERO)) {
            if (filter.reachVoxels(grid, 0) == Integer.MAX_VALUE) {
                continue;
            }
            float[] response = filter.apply(impulse, Workers.ONE).values();
            int[] spread = new int[3];
            for (int v = 0; v < response.length; v++) {
                int[] at = {v % 19, v / 19 % 19, v / 361};
                // The FFT leaves rounding errors beyond the kernel.
                for (int axis = 0; axis < 3 && Math.abs(response[v]) > 1e-7; axis++) {
                    spread[axis] = Math.max(spread[axis], Math.abs(at[axis] - 9));
                }
            }
            assertThat(spread)
                    .as(filter.describe())
                    .containsExactly(
                            filter.reachVoxels(grid, 0), filter.reachVoxels(grid, 1), filter.reachVoxels(grid, 2));
        }
    }

    /** A quarter turn of a cube about z or x. */
    private static Volume turned(Volume cube, boolean aboutZ) {
        return Fields.of(cube.grid(), p -> {
            int i = (int) p.x();
            int j = (int) p.y();
            int k = (int) p.z();
            return aboutZ ? cube.get(j, 4 - i, k) : cube.get(i, k, 4 - j);
        });
    }

    /** The responses to every rotation of the image, each turned back. */
    private static List<float[]> rotated(ImageFilter filter, Volume image, int dimensions) {
        List<Volume> images = new ArrayList<>(List.of(image));
        List<String> turns = new ArrayList<>(List.of(""));
        List<float[]> responses = new ArrayList<>();
        for (int n = 0; n < images.size(); n++) {
            for (String axis : dimensions == 2 ? List.of("z") : List.of("z", "x")) {
                Volume next = turned(images.get(n), axis.equals("z"));
                if (images.stream().noneMatch(seen -> Arrays.equals(seen.values(), next.values()))) {
                    images.add(next);
                    turns.add(axis.repeat(3) + turns.get(n));
                }
            }
            Volume response = filter.apply(images.get(n), Workers.ONE);
            for (char axis : turns.get(n).toCharArray()) {
                response = turned(response, axis == 'z');
            }
            responses.add(response.values());
        }
        return responses;
    }

    @Test
    void poolingEqualsRotatingTheImage() {
        Volume image = Fields.noise(Grid.aligned(5, 5, 5, new Vec3(1, 1, 1), Vec3.ZERO), new Random(4));
        for (String kernels : List.of("LH", "HH", "LHL", "HHH", "E3W5", "L3S5", "E3E5W5", "L3S3R5")) {
            boolean laws = kernels.matches(".*\\d");
            Function<Pooling, ImageFilter> filter = pooling -> laws
                    ? new Laws(kernels, pooling, OptionalInt.empty(), Padding.MIRROR)
                    : new SeparableWavelet(Wavelet.DB2, kernels, 2, pooling, Padding.NEAREST);
            int dimensions = kernels.length() / (laws ? 2 : 1);
            List<float[]> all = rotated(filter.apply(Pooling.NONE), image, dimensions);
            assertThat(all).hasSize(dimensions == 2 ? 4 : 24);
            float[] mean = new float[125];
            float[] most = all.get(0).clone();
            for (float[] response : all) {
                for (int v = 0; v < mean.length; v++) {
                    mean[v] += response[v] / all.size();
                    most[v] = Math.max(most[v], response[v]);
                }
            }
            assertThat(filter.apply(Pooling.MEAN).apply(image, Workers.ONE).values())
                    .as(kernels)
                    .containsExactly(mean, within(1e-5f));
            assertThat(filter.apply(Pooling.MAX).apply(image, Workers.ONE).values())
                    .as(kernels)
                    .containsExactly(most, within(1e-5f));
        }
    }

    @Test
    void oneVoxelHasTheResponseOfAConstantImage() {
        for (ImageFilter filter : filters(Padding.MIRROR)) {
            assertThat(filter.apply(Fields.of(Fields.grid(1, 1, 1), p -> 2), Workers.ONE)
                            .get(0, 0, 0))
                    .as(filter.describe())
                    .isCloseTo(
                            filter.apply(Fields.of(Fields.grid(9, 8, 7), p -> 2), Workers.ONE)
                                    .get(4, 4, 4),
                            within(1e-5f));
        }
    }

    private static void refused(String words, Supplier<ImageFilter> filter) {
        Volume image = Fields.of(Fields.grid(8, 8, 4), p -> words.equals("NaN") && p.x() == 3 ? Double.NaN : 1);
        assertThatThrownBy(() -> filter.get().apply(image, Workers.ONE))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(words);
    }

    @Test
    void absurdParametersAreRefusedByName() {
        Padding mirror = Padding.MIRROR;
        refused("must be odd", () -> new MeanFilter(3, 4, mirror));
        refused("dimensions", () -> new MeanFilter(4, 3, mirror));
        refused("width", () -> new MeanFilter(3, Integer.MAX_VALUE, mirror));
        refused("sigma in mm", () -> new LaplacianOfGaussian(3, Double.NaN, 4, mirror));
        refused("the limit is 256", () -> new LaplacianOfGaussian(3, 1e300, 4, mirror));
        refused("voxels of 2 mm need at least 1.2 mm", () -> new LaplacianOfGaussian(3, 1, 4, mirror));
        refused("'L5W3'", () -> new Laws("L5W3", Pooling.NONE, OptionalInt.empty(), mirror));
        refused("cancel", () -> new Laws("L5E5E5", Pooling.MEAN, OptionalInt.empty(), mirror));
        refused("wavelength is 3 mm", () -> new Gabor(3, 3, 1, 0, 4, Pooling.MEAN, true, mirror));
        refused("must pool", () -> new Gabor(3, 8, 1, 0, 4, Pooling.NONE, false, mirror));
        refused("NaN", () -> new Gabor(3, 8, 1, 0, 1, Pooling.NONE, false, mirror));
        refused("bands", () -> new SeparableWavelet(Wavelet.HAAR, "LHLH", 1, Pooling.NONE, mirror));
        refused("Level 8", () -> new SeparableWavelet(Wavelet.DB4, "LH", 8, Pooling.NONE, mirror));
        refused("too small for level 3", () -> new Simoncelli(3, 3, Padding.PERIODIC));
        refused("must have 3 numbers", () -> new Riesz(new Simoncelli(3, 1, mirror), List.of(1, 0)));
        refused("sum of a Riesz order", () -> new Riesz(new Simoncelli(2, 1, mirror), List.of(0, 0)));
    }
}
