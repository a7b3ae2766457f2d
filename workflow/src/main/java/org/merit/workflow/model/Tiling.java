package org.merit.workflow.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.io.network.Tensor;

/** Cuts images of one size into a network's inputs, and puts its outputs together again. */
final class Tiling {
    /** A gigabyte for each tensor, before the network's own layers. */
    private static final long MAX_TENSOR_VALUES = 1 << 28;

    private static final long MAX_TILES = 1_000_000;

    private final Grid grid;
    private final TensorAxes axes;
    private final long[] shape;
    private final int[] strides = new int[3];
    private final List<List<Span>> spans = new ArrayList<>();

    /** @param declared the network's input, with a negative size where it is open */
    Tiling(Grid grid, TensorAxes axes, long[] declared, ModelOptions options) {
        this.grid = grid;
        this.axes = axes;
        shape = Arrays.stream(declared).map(size -> Math.max(1, size)).toArray();
        for (int axis = 0; axis < 3; axis++) {
            int place = axes.place(axis);
            if (place >= 0 && declared[place] < 0) {
                int wanted =
                        Math.min(grid.size(axis), Objects.requireNonNullElse(options.tile(axis), Integer.MAX_VALUE));
                shape[place] = (long) wanted + Math.floorMod(-wanted, options.padMultiple());
            }
            int tile = tile(axis);
            int margin = tile == 1 ? 0 : Objects.requireNonNullElse(options.marginVoxels(), tile / 4);
            spans.add(Span.cover(grid.size(axis), tile, margin));
        }
        if (Arrays.stream(shape).asDoubleStream().reduce(1, (a, b) -> a * b) > MAX_TENSOR_VALUES) {
            throw new InputException("an input of " + Tensor.describe(shape) + " is over 1 GB. Use smaller tiles:"
                    + " --tile-voxels, or tile_voxels in a study.");
        }
        if (count() > MAX_TILES) {
            throw new InputException("the image would take " + count() + " tiles, and may take at most " + MAX_TILES
                    + ". Use larger tiles or a smaller margin.");
        }
        Arrays.setAll(strides, axis -> TensorAxes.stride(axes.place(axis), shape));
    }

    private int tile(int axis) {
        return axes.place(axis) < 0 ? 1 : (int) shape[axes.place(axis)];
    }

    int count() {
        return spans.get(0).size() * spans.get(1).size() * spans.get(2).size();
    }

    private Span span(int axis, int tile) {
        int rest = tile;
        for (int before = 0; before < axis; before++) {
            rest /= spans.get(before).size();
        }
        return spans.get(axis).get(rest % spans.get(axis).size());
    }

    /** The input for one tile. A batch of fixed size is filled with copies of it. */
    Tensor cut(float[] image, int tile) {
        float[] values = new float[(int) Arrays.stream(shape).reduce(1, Math::multiplyExact)];
        Span x = span(0, tile);
        Span y = span(1, tile);
        Span z = span(2, tile);
        int batch = axes.letters().indexOf('n');
        int copies = batch < 0 ? 1 : (int) shape[batch];
        int copyStride = TensorAxes.stride(batch, shape);
        for (int copy = 0; copy < copies; copy++) {
            for (int k = 0; k < z.length(); k++) {
                for (int j = 0; j < y.length(); j++) {
                    int from = grid.index(x.start(), y.start() + j, z.start() + k);
                    int to = copy * copyStride + j * strides[1] + k * strides[2];
                    for (int i = 0; i < x.length(); i++) {
                        values[to + i * strides[0]] = image[from + i];
                    }
                }
            }
        }
        return new Tensor(shape.clone(), values);
    }

    /** Writes the kept part of a tile's output into the image. No two tiles write the same voxel. */
    void paste(Tensor output, int tile, float[] image) {
        if (!Arrays.equals(squeezed(output.shape()), squeezed(shape))) {
            throw new InputException("it turns " + Tensor.describe(shape) + " into " + Tensor.describe(output.shape())
                    + ", but must give one image of its input's size.");
        }
        Span x = span(0, tile);
        Span y = span(1, tile);
        Span z = span(2, tile);
        for (int k = z.keepFrom(); k < z.keepTo(); k++) {
            for (int j = y.keepFrom(); j < y.keepTo(); j++) {
                int from = (j - y.start()) * strides[1] + (k - z.start()) * strides[2];
                int to = grid.index(0, j, k);
                for (int i = x.keepFrom(); i < x.keepTo(); i++) {
                    image[to + i] = output.values()[from + (i - x.start()) * strides[0]];
                }
            }
        }
    }

    private static long[] squeezed(long[] shape) {
        return Arrays.stream(shape).filter(size -> size != 1).toArray();
    }

    /** Such as "[n, c, y, x] = [1, 1, 64, 64], in 12 slices, padded with zeros". */
    String describe() {
        boolean tiled = IntStream.range(0, 3).anyMatch(axis -> tile(axis) > 1 && tile(axis) < grid.size(axis));
        boolean padded = IntStream.range(0, 3).anyMatch(axis -> tile(axis) > grid.size(axis));
        return Arrays.toString(axes.letters().toCharArray()) + " = " + Tensor.describe(shape)
                + (count() == 1 ? ", whole" : ", in " + count() + (tiled ? " tiles" : " slices"))
                + (padded ? ", padded with zeros" : "");
    }
}
