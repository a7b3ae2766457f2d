package org.merit.measure.registration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** An image at several resolutions, finest first, as the square root of its {@link Window}. */
final class Pyramid {
    private Pyramid() {}

    /** Level n has voxels of about {@code finestMm} times 2 to the n, or the image's own where those are larger. */
    static List<Volume> of(Volume image, double finestMm, int levels) {
        List<Volume> pyramid = new ArrayList<>();
        Volume level = Window.of(image).apply(image);
        for (int n = 0; n < levels; n++) {
            level = shrunk(level, finestMm * (1 << n));
            pyramid.add(softened(level));
        }
        return pyramid;
    }

    /** Averages along the image's own axes, keeping its outer faces. */
    private static Volume shrunk(Volume image, double spacingMm) {
        Grid grid = image.grid();
        int[] size = new int[3];
        Arrays.setAll(size, axis -> (int) Math.max(
                Math.min(4, grid.size(axis)),
                Math.min(grid.size(axis), Math.round(grid.size(axis) * grid.spacingMm(axis) / spacingMm))));
        Vec3 width = new Vec3((double) grid.nx() / size[0], (double) grid.ny() / size[1], (double) grid.nz() / size[2]);
        Vec3 one = new Vec3(1, 1, 1);
        Vec3 first = width.minus(one).times(0.5);
        Volume byIndex =
                new Volume(Grid.aligned(grid.nx(), grid.ny(), grid.nz(), one, Vec3.ZERO), image.unit(), image.values());
        Grid small = new Grid(
                size[0],
                size[1],
                size[2],
                grid.position(first.x(), first.y(), first.z()),
                grid.stepI().times(width.x()),
                grid.stepJ().times(width.y()),
                grid.stepK().times(width.z()));
        return new Volume(
                small,
                image.unit(),
                Resampling.byOverlap(byIndex, Grid.aligned(size[0], size[1], size[2], width, first))
                        .values());
    }

    /** Smooths against noise. The outer layers are scaled back up, or the image's border would look like an edge. */
    private static Volume softened(Volume image) {
        Volume smooth = Smoothing.convolve(image, axis -> new float[] {0.2f, 0.6f, 0.2f});
        Grid grid = image.grid();
        float[] values = smooth.values();
        int at = 0;
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                float row = kept(j, grid.ny()) * kept(k, grid.nz());
                for (int i = 0; i < grid.nx(); i++, at++) {
                    values[at] = (float) Math.sqrt(Math.min(1, values[at] / (row * kept(i, grid.nx()))));
                }
            }
        }
        return smooth;
    }

    private static float kept(int index, int size) {
        return index == 0 || index == size - 1 ? 0.8f : 1;
    }
}
