package org.merit.measure.observer;

import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** The block of an image that holds a search mask, with a margin. Its voxels are numbered with x running fastest. */
final class SearchBox {
    private final Grid grid;
    private final double[] values;
    private final float[] inside;

    /**
     * @param margin voxels to either side, for each axis
     * @param repeat as in {@link Region#cut}
     */
    SearchBox(Volume upright, Volume uprightMask, int[] margin, boolean repeat) {
        Grid support = Cropping.support(uprightMask);
        Vec3 first = uprightMask.grid().indexOf(support.origin());
        int x = (int) Math.round(first.x()) - margin[0];
        int y = (int) Math.round(first.y()) - margin[1];
        int z = (int) Math.round(first.z()) - margin[2];
        int nx = support.nx() + 2 * margin[0];
        int ny = support.ny() + 2 * margin[1];
        int nz = support.nz() + 2 * margin[2];
        grid = upright.grid().block(x, y, z, nx, ny, nz);
        inside = Cropping.to(uprightMask, uprightMask.grid().block(x, y, z, nx, ny, nz))
                .values();
        if (voxelsInside().findAny().isEmpty()) {
            throw new InputException(
                    "The search mask is empty within the image. Give a mask that covers the places to search.");
        }
        values = Region.block(upright, x, y, z, nx, ny, nz, repeat);
    }

    /** A mask on the whole of its image's grid, upright. */
    static Volume upright(Volume mask, Volume image) {
        Grid grid = Orientation.aligned(image.grid());
        Volume aligned = Orientation.aligned(mask);
        try {
            return Window.upright(aligned.grid().matches(grid) ? aligned : Cropping.to(aligned, grid));
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    "The search mask (" + mask.grid().describe() + ") does not lie on the voxels of its image ("
                            + image.grid().describe() + "). Resample the mask to the image.",
                    e);
        }
    }

    Grid grid() {
        return grid;
    }

    double[] values() {
        return values;
    }

    IntStream voxelsInside() {
        return IntStream.range(0, inside.length).filter(v -> Math.abs(inside[v]) > 0);
    }

    /** The position of a voxel, moved by a share of a step along each axis. */
    Vec3 position(int voxel, Vec3 steps) {
        int j = voxel / grid.nx() % grid.ny();
        int k = voxel / (grid.nx() * grid.ny());
        return grid.position(voxel % grid.nx() + steps.x(), j + steps.y(), k + steps.z());
    }

    /** Whether no neighbour is higher. Of equal neighbours the first counts. The margin must be at least 1. */
    boolean isPeak(float[] map, int voxel) {
        int reach = grid.nz() > 1 ? 1 : 0;
        for (int k = -reach; k <= reach; k++) {
            for (int j = -1; j <= 1; j++) {
                for (int i = -1; i <= 1; i++) {
                    int other = voxel + grid.index(i, j, k);
                    if (map[other] > map[voxel] || (other < voxel && map[other] == map[voxel])) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** The top of the parabolas through a peak and its neighbours. */
    Vec3 summit(float[] map, int voxel) {
        int[] strides = {1, grid.nx(), grid.nz() > 1 ? grid.nx() * grid.ny() : 0};
        double[] steps = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            double before = map[voxel] - map[voxel - strides[axis]];
            double after = map[voxel] - map[voxel + strides[axis]];
            steps[axis] =
                    before >= 0 && after >= 0 && before + after > 0 ? (before - after) / (2 * (before + after)) : 0;
        }
        return position(voxel, new Vec3(steps[0], steps[1], steps[2]));
    }
}
