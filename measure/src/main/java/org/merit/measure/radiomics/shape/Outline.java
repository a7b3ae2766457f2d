package org.merit.measure.radiomics.shape;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.image.Grid;
import org.merit.measure.radiomics.shape.Hull.Point;

/**
 * The few mesh vertices that can be corners of the convex hull. A vertex lies half a step from an inside voxel, and is
 * a corner only if that voxel is a corner of its own slice's convex polygon.
 */
final class Outline {
    private Outline() {}

    /** In half voxels. */
    static List<Point> of(Grid box, boolean[] shape, Runs runs) {
        List<Point> points = new ArrayList<>();
        List<Point> left = new ArrayList<>();
        List<Point> right = new ArrayList<>();
        for (int run = 0; run < runs.count(); run++) {
            int j = runs.j(run);
            int k = runs.k(run);
            boolean endsSlice = run + 1 == runs.count() || runs.k(run + 1) != k;
            if (left.isEmpty() || runs.j(run - 1) != j) {
                extend(left, new Point(runs.i(run), j, k), 1);
            }
            if (endsSlice || runs.j(run + 1) != j) {
                extend(right, new Point(runs.i(run) + runs.length(run) - 1, j, k), -1);
            }
            if (endsSlice) {
                left.forEach(voxel -> addVertices(box, shape, voxel, points));
                right.forEach(voxel -> addVertices(box, shape, voxel, points));
                left.clear();
                right.clear();
            }
        }
        return points;
    }

    /** A step of Andrew's monotone chain. */
    private static void extend(List<Point> chain, Point next, int side) {
        while (chain.size() > 1) {
            Point base = chain.get(chain.size() - 2);
            if (side
                            * next.minus(base)
                                    .cross(chain.get(chain.size() - 1).minus(base))
                                    .k()
                    > 0) {
                break;
            }
            chain.remove(chain.size() - 1);
        }
        chain.add(next);
    }

    private static void addVertices(Grid box, boolean[] shape, Point voxel, List<Point> points) {
        for (int face = 0; face < 6; face++) {
            int step = face % 2 * 2 - 1;
            long i = voxel.i() + (face / 2 == 0 ? step : 0);
            long j = voxel.j() + (face / 2 == 1 ? step : 0);
            long k = voxel.k() + (face / 2 == 2 ? step : 0);
            if (!shape[box.index((int) i, (int) j, (int) k)]) {
                points.add(new Point(voxel.i() + i, voxel.j() + j, voxel.k() + k));
            }
        }
    }
}
