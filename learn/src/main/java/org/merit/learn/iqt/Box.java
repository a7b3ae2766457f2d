package org.merit.learn.iqt;

import java.util.Arrays;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** The part of an image around its body, with a margin that is mirrored where the image ends. */
final class Box {
    final int nx;
    final int ny;
    final int nz;
    final int margin;
    final float[] values;
    /** Where the body's voxels are in the box, in rising order. */
    final int[] body;

    Box(Volume image, int[] voxels, int margin) {
        Grid grid = image.grid();
        int plane = grid.nx() * grid.ny();
        Grid bounds = Body.bounds(grid, voxels);
        Vec3 corner = grid.indexOf(bounds.origin());
        int i0 = (int) Math.round(corner.x()) - margin;
        int j0 = (int) Math.round(corner.y()) - margin;
        int k0 = (int) Math.round(corner.z()) - margin;
        this.margin = margin;
        nx = bounds.nx() + 2 * margin;
        ny = bounds.ny() + 2 * margin;
        nz = bounds.nz() + 2 * margin;
        values = new float[Math.multiplyExact(nx * ny, nz)];
        for (int row = 0; row < ny * nz; row++) {
            int start =
                    grid.index(0, Patches.mirror(j0 + row % ny, grid.ny()), Patches.mirror(k0 + row / ny, grid.nz()));
            for (int i = 0; i < nx; i++) {
                values[row * nx + i] = image.values()[start + Patches.mirror(i0 + i, grid.nx())];
            }
        }
        body = Arrays.stream(voxels)
                .map(v -> ((v / plane - k0) * ny + v % plane / grid.nx() - j0) * nx + v % grid.nx() - i0)
                .toArray();
    }

    int plane() {
        return nx * ny;
    }
}
