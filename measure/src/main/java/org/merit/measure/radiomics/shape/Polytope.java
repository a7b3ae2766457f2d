package org.merit.measure.radiomics.shape;

import java.util.List;
import org.merit.core.image.Vec3;

/** A convex body's vertices and edges, along which its width in any direction is found in a few steps. */
final class Polytope {
    private final List<Vec3> vertices;
    private final int[][] neighbours;
    private final double[] coordinates;

    Polytope(List<Vec3> vertices, List<int[]> neighbours) {
        this.vertices = vertices;
        this.neighbours = neighbours.toArray(int[][]::new);
        coordinates = new double[3 * vertices.size()];
        for (int at = 0; at < coordinates.length; at++) {
            coordinates[at] = vertices.get(at / 3).get(at % 3);
        }
    }

    List<Vec3> vertices() {
        return vertices;
    }

    /** Measures widths, fastest when each direction is near the last. */
    final class Calipers {
        private int top;
        private int bottom = 1;

        /** The width along a unit vector. */
        double width(double x, double y, double z) {
            // The climb must not start in the middle of the lowest face, where every edge is level.
            boolean swapped = height(top, x, y, z) < height(bottom, x, y, z);
            int low = swapped ? top : bottom;
            top = climb(swapped ? bottom : top, x, y, z);
            bottom = climb(low, -x, -y, -z);
            return height(top, x, y, z) - height(bottom, x, y, z);
        }
    }

    private int climb(int start, double x, double y, double z) {
        int best = start;
        double most = height(start, x, y, z);
        int from;
        do {
            from = best;
            for (int neighbour : neighbours[from]) {
                double height = height(neighbour, x, y, z);
                if (height > most) {
                    most = height;
                    best = neighbour;
                }
            }
        } while (best != from);
        return best;
    }

    private double height(int vertex, double x, double y, double z) {
        return coordinates[3 * vertex] * x + coordinates[3 * vertex + 1] * y + coordinates[3 * vertex + 2] * z;
    }
}
