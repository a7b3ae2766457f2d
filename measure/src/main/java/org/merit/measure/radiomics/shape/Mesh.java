package org.merit.measure.radiomics.shape;

import java.util.Arrays;
import org.merit.core.image.Grid;

/** The volume and area of a mask's marching-cubes mesh, from a count of each {@link Cube}: no mesh is held. */
final class Mesh {
    private Mesh() {}

    /** Cavities subtract from the volume and add to the area. */
    static Solid of(Grid box, boolean[] shape, Runs runs) {
        long[] counts = counts(box, shape, runs);
        double voxels = 0;
        double areaMm2 = 0;
        for (int corners = 1; corners < Cube.CASES; corners++) {
            if (counts[corners] > 0) {
                voxels += counts[corners] * Cube.of(corners).volume();
                areaMm2 += counts[corners] * Cube.of(corners).areaMm2(box);
            }
        }
        return new Solid(voxels * Lattice.voxelMm3(box), areaMm2);
    }

    private static long[] counts(Grid box, boolean[] shape, Runs runs) {
        int nx = box.nx();
        int ny = box.ny();
        int slice = nx * ny;
        // A row of cubes lies between four rows of voxels, and only its part beside their runs holds anything.
        int[] from = new int[ny * box.nz()];
        int[] to = new int[from.length];
        Arrays.fill(from, nx);
        for (int run = 0; run < runs.count(); run++) {
            for (int side = 0; side < 4; side++) {
                int row = runs.j(run) - side % 2 + ny * (runs.k(run) - side / 2);
                from[row] = Math.min(from[row], runs.i(run));
                to[row] = Math.max(to[row], runs.i(run) + runs.length(run));
            }
        }
        long[] counts = new long[Cube.CASES];
        for (int row = 0; row < from.length; row++) {
            int corners = 0;
            for (int at = row * nx + from[row]; at <= row * nx + to[row]; at++) {
                corners = (corners >> 1 & 0b01010101)
                        | (shape[at] ? 2 : 0)
                        | (shape[at + nx] ? 8 : 0)
                        | (shape[at + slice] ? 32 : 0)
                        | (shape[at + slice + nx] ? 128 : 0);
                counts[corners]++;
            }
        }
        return counts;
    }
}
