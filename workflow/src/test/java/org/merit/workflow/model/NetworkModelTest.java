package org.merit.workflow.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.network.Network;
import org.merit.io.network.Tensor;

class NetworkModelTest {
    private static final Grid GRID = Grid.centred(7, 6, 5, new Vec3(4, 3, 2), new Vec3(0, 0, 0));

    /** Adds to each value 10, 100 and 1000 times its neighbours at x + 1, y - 1 and z + 1, or zeros past the edge. */
    private record Stencil(String axes, long[] inputShape) implements Network {
        @Override
        public Tensor run(Tensor input) {
            float[] output = input.values().clone();
            int stride = 1;
            for (int place = axes.length() - 1; place >= 0; place--) {
                int size = (int) input.shape()[place];
                assertThat(inputShape[place]).isIn(-1L, (long) size);
                int axis = "xyz".indexOf(axes.charAt(place));
                int step = axis == 1 ? -1 : 1;
                for (int at = 0; axis >= 0 && at < output.length; at++) {
                    int next = at / stride % size + step;
                    if (next >= 0 && next < size) {
                        output[at] += (float) Math.pow(10, axis + 1) * input.values()[at + step * stride];
                    }
                }
                stride *= size;
            }
            return new Tensor(input.shape(), output);
        }

        @Override
        public List<Path> weightFiles() {
            return List.of();
        }

        @Override
        public String runtime() {
            return "test";
        }
    }

    @Test
    void anyLayoutPaddingAndTilingGivesTheWholeImagesResult() {
        Random random = new Random(5);
        for (int round = 0; round < 300; round++) {
            List<String> letters = new ArrayList<>(List.of("x", "y", "z", "n", "c"));
            letters.remove(random.nextInt(5));
            letters.addAll(round % 2 == 0 ? List.of("x", "y", "z", "n", "c") : List.of());
            Collections.shuffle(letters, random);
            String axes = letters.stream().distinct().collect(Collectors.joining());
            boolean fixed = random.nextBoolean();
            long[] shape = axes.chars()
                    .mapToLong(letter -> letter == 'c'
                            ? 1
                            : !fixed ? -1 : letter == 'n' ? 1 + random.nextInt(2) : 4 + random.nextInt(9))
                    .toArray();
            List<Integer> tile = fixed || random.nextBoolean() ? List.of() : List.of(4 + random.nextInt(5), 5, 4);
            ModelOptions options = new ModelOptions(axes, tile, null, fixed ? 1 : 1 + random.nextInt(4));
            Volume image = Volume.zeros(
                    Grid.centred(
                            1 + random.nextInt(14),
                            1 + random.nextInt(14),
                            1 + random.nextInt(14),
                            new Vec3(1, 2, 3),
                            new Vec3(0, 0, 0)),
                    Unit.SUV);
            for (int at = 0; at < image.values().length; at++) {
                image.values()[at] = random.nextInt(10);
            }
            Volume output = new NetworkModel(new Stencil(axes, shape), List.of(), options)
                    .apply(image, new Workers(1 + round % 3), Progress.NONE);
            assertThat(output.values()).as(options + Arrays.toString(shape)).isEqualTo(expected(image, axes));
        }
    }

    private static float[] expected(Volume image, String axes) {
        Grid grid = image.grid();
        float[] expected = image.values().clone();
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                for (int i = 0; i < grid.nx(); i++) {
                    expected[grid.index(i, j, k)] +=
                            (axes.contains("x") && i + 1 < grid.nx() ? 10 * image.get(i + 1, j, k) : 0)
                                    + (axes.contains("y") && j > 0 ? 100 * image.get(i, j - 1, k) : 0)
                                    + (axes.contains("z") && k + 1 < grid.nz() ? 1000 * image.get(i, j, k + 1) : 0);
                }
            }
        }
        return expected;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -1 1 -1 -1 -1  | [n, c, z, y, x] = [1, 1, 5, 6, 7], whole
            -1 -1 -1 -1 -1 | [n, c, z, y, x] = [1, 1, 5, 6, 7], whole
            1 8 8 8 1      | [n, z, y, x, c] = [1, 8, 8, 8, 1], whole, padded with zeros
            -1 1 -1 -1     | [n, c, y, x] = [1, 1, 6, 7], in 5 slices
            -1 6 4 1       | [n, y, x, c] = [1, 6, 4, 1], in 15 tiles
            """)
    void theLayoutFollowsFromTheDeclaredShape(String shape, String feeding) {
        assertThat(model(shape, ModelOptions.DEFAULT).feeding(GRID)).isEqualTo(feeding);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 2 8 8 8 |       |   | gives one channel
            -1 -1 -1 3|       |   | gives one channel
            1 64      |       |   | name the axes
            1 2 8 8 8 | nczyx |   | with 2 channels
            1 1 8 8   | nczyx |   | needs 4 letters
            1 1 8 8   | ncxx  |   | each once
            1 1 4 4   |       | 2 | leaves nothing of a tile of 4
            1 1 4096 4096 4096 | | | over 1 GB
            """)
    void whatCannotBeFedIsRefused(String shape, String axes, Integer margin, String message) {
        assertThatThrownBy(() -> model(shape, new ModelOptions(axes, List.of(), margin, 1))
                        .check(GRID))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aLibraryUserWithoutTheAddOnIsToldWhatToAdd(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("net.onnx"), "any");
        assertThatThrownBy(() -> Models.read(file, ModelOptions.DEFAULT))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("net.onnx", "org.merit:merit-onnx", "class path");
    }

    private static ImageModel model(String shape, ModelOptions options) {
        long[] sizes =
                Arrays.stream(shape.split(" ")).mapToLong(Long::parseLong).toArray();
        return new NetworkModel(new Stencil("", sizes), List.of(), options);
    }
}
