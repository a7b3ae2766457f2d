package org.merit.measure.shape;

import java.util.Arrays;
import java.util.List;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;

/**
 * How well two masks agree. A mask's surface is the centres of its voxels that have a face on the outside; the edge of
 * the image counts as outside, but not the two sides of a 2D image. Each surface voxel has a distance to the other
 * surface. Distances are NaN if a mask is empty, and all figures are if both are.
 *
 * @param dice twice the shared volume over the sum of the volumes
 * @param hausdorffMm the greatest distance
 * @param hausdorff95Mm the greater of the two surfaces' 95th percentiles
 * @param meanSurfaceMm the mean over the voxels of both surfaces
 */
public record Agreement(double dice, double hausdorffMm, double hausdorff95Mm, double meanSurfaceMm) {
    /** Compares two masks on blocks of an image's grid. */
    public static Agreement of(Volume first, Volume second, Grid image) {
        Grid block = Blocks.around(List.of(first.grid(), second.grid()), 0, image);
        boolean[] a = Voxels.inside(Blocks.cut(first, block));
        boolean[] b = Voxels.inside(Blocks.cut(second, block));
        double dice = 2.0
                * Voxels.marked(a).filter(voxel -> b[voxel]).count()
                / (Voxels.marked(a).count() + Voxels.marked(b).count());
        boolean[] surfaceA = surface(a, block);
        boolean[] surfaceB = surface(b, block);
        double[] there = distancesMm(surfaceA, surfaceB, block);
        double[] back = distancesMm(surfaceB, surfaceA, block);
        if (there.length == 0 || back.length == 0) {
            return new Agreement(dice, Double.NaN, Double.NaN, Double.NaN);
        }
        return new Agreement(
                dice,
                Math.max(Quantiles.of(there, 1), Quantiles.of(back, 1)),
                Math.max(Quantiles.of(there, 0.95), Quantiles.of(back, 0.95)),
                (Arrays.stream(there).sum() + Arrays.stream(back).sum()) / (there.length + back.length));
    }

    /** The shared volume over the volume of the union. */
    public double jaccard() {
        return dice / (2 - dice);
    }

    private static boolean[] surface(boolean[] inside, Grid grid) {
        return Voxels.where(grid, voxel -> inside[voxel] && isExposed(inside, grid, voxel));
    }

    private static boolean isExposed(boolean[] inside, Grid grid, int voxel) {
        for (int face = 0; face < Voxels.FACES; face++) {
            int next = Voxels.neighbour(grid, voxel, face);
            if (next < 0 ? grid.size(face / 2) > 1 : !inside[next]) {
                return true;
            }
        }
        return false;
    }

    private static double[] distancesMm(boolean[] from, boolean[] to, Grid grid) {
        double[] squared = Distances.squaredMm(to, grid);
        return Voxels.marked(from).mapToDouble(i -> Math.sqrt(squared[i])).toArray();
    }
}
