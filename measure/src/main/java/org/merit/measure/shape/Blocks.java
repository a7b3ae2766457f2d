package org.merit.measure.shape;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** Blocks of one lattice of voxels, whatever their voxel order. No value is ever interpolated. */
public final class Blocks {
    private Blocks() {}

    /**
     * The same voxels, in the order whose axes come nearest to +x, +y and +z. Work done in this order breaks ties the
     * same way however a file was stored.
     */
    public static Grid upright(Grid grid) {
        int[] from = {0, 1, 2};
        double best = -1;
        for (int x = 0; x < 3; x++) {
            for (int turn = 1; turn < 3; turn++) {
                int[] order = {x, (x + turn) % 3, (x + 2 * turn) % 3};
                double fit = IntStream.range(0, 3)
                        .mapToDouble(axis -> Math.abs(grid.step(order[axis]).get(axis)) / grid.spacingMm(order[axis]))
                        .sum();
                if (fit > best) {
                    best = fit;
                    from = order;
                }
            }
        }
        Vec3 origin = grid.origin();
        Vec3[] steps = new Vec3[3];
        for (int axis = 0; axis < 3; axis++) {
            steps[axis] = grid.step(from[axis]);
            if (steps[axis].get(axis) < 0) {
                origin = origin.plus(steps[axis].times(grid.size(from[axis]) - 1));
                steps[axis] = steps[axis].times(-1);
            }
        }
        return new Grid(
                grid.size(from[0]), grid.size(from[1]), grid.size(from[2]), origin, steps[0], steps[1], steps[2]);
    }

    /** The upright block of an image that holds some blocks and a margin of at least a voxel, cut to the image. */
    public static Grid around(List<Grid> parts, double marginMm, Grid image) {
        return holding(parts.stream().flatMap(part -> ends(part).stream()).toList(), marginMm, image);
    }

    /** As {@link #around}, for the voxels nearest to some positions. */
    public static Grid holding(List<Vec3> positions, double marginMm, Grid image) {
        Grid whole = upright(image);
        int[] first = new int[3];
        int[] size = new int[3];
        for (int axis = 0; axis < 3; axis++) {
            DoubleSummaryStatistics range = indices(whole, positions, axis);
            double room = 1 + Math.ceil(marginMm / whole.spacingMm(axis));
            int end = whole.size(axis) - 1;
            first[axis] = (int) Math.max(0, Math.min(end, range.getMin() - room));
            size[axis] = (int) Math.max(0, Math.min(end, range.getMax() + room)) - first[axis] + 1;
        }
        return whole.block(first[0], first[1], first[2], size[0], size[1], size[2]);
    }

    /** The block of a grid, in its voxel order, that has the voxels of another block. */
    public static Grid inOrderOf(Grid grid, Grid block) {
        int[] first = new int[3];
        int[] size = new int[3];
        for (int axis = 0; axis < 3; axis++) {
            DoubleSummaryStatistics range = indices(grid, ends(block), axis);
            first[axis] = (int) range.getMin();
            size[axis] = (int) range.getMax() - first[axis] + 1;
        }
        return grid.block(first[0], first[1], first[2], size[0], size[1], size[2]);
    }

    /** A volume on another block of its lattice, with zeros where that reaches beyond it. */
    public static Volume cut(Volume volume, Grid block) {
        return Orientation.reorder(Cropping.to(volume, inOrderOf(volume.grid(), block)), block);
    }

    private static List<Vec3> ends(Grid block) {
        return List.of(block.origin(), block.position(block.nx() - 1, block.ny() - 1, block.nz() - 1));
    }

    private static DoubleSummaryStatistics indices(Grid grid, List<Vec3> positions, int axis) {
        return positions.stream()
                .mapToDouble(position -> Math.rint(grid.indexOf(position).get(axis)))
                .summaryStatistics();
    }
}
