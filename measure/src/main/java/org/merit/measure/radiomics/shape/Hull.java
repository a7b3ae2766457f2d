package org.merit.measure.radiomics.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/**
 * The convex hull of points in half voxels, by Quickhull (Barber et al., ACM Trans Math Softw 1996; 22:469). Every test
 * is on whole numbers, so points in one plane need no tolerance. A determinant is at most 48 times the grid's voxels.
 */
final class Hull {
    record Point(long i, long j, long k) {
        Point minus(Point other) {
            return new Point(i - other.i, j - other.j, k - other.k);
        }

        Point cross(Point other) {
            return new Point(j * other.k - k * other.j, k * other.i - i * other.k, i * other.j - j * other.i);
        }

        long dot(Point other) {
            return i * other.i + j * other.j + k * other.k;
        }
    }

    /** Among points that are equally far out, the last in this order is a true corner. */
    private static final Comparator<Point> ORDER = (a, b) ->
            a.i != b.i ? Long.compare(a.i, b.i) : a.j != b.j ? Long.compare(a.j, b.j) : Long.compare(a.k, b.k);

    /** A triangle, anticlockwise from outside. Its neighbour n lies across the edge from corner n to the next. */
    private static final class Face {
        final int[] corners;
        final Face[] neighbours = new Face[3];
        final List<Point> outside = new ArrayList<>();
        final Point normal;
        final long offset;
        boolean buried;

        Face(List<Point> vertices, int a, int b, int c) {
            corners = new int[] {a, b, c};
            Point first = vertices.get(a);
            normal = vertices.get(b).minus(first).cross(vertices.get(c).minus(first));
            offset = normal.dot(first);
        }

        boolean sees(Point point) {
            return normal.dot(point) > offset;
        }

        int edgeFrom(int vertex) {
            return corners[0] == vertex ? 0 : corners[1] == vertex ? 1 : 2;
        }
    }

    private final List<Point> vertices = new ArrayList<>();
    private final List<Face> faces = new ArrayList<>();
    /** For each vertex on the horizon, the new face whose first edge starts there. */
    private final Face[] startingAt;

    /** The points must not lie in one plane, which a mesh's vertices never do. */
    Hull(List<Point> points) {
        startingAt = new Face[points.size()];
        Point a = Collections.min(points, ORDER);
        Point b = Collections.max(points, ORDER);
        Point c = furthestEitherWay(points, a, b.minus(a).cross(new Point(0, 0, 1)));
        Point d = furthestEitherWay(points, a, b.minus(a).cross(c.minus(a)));
        vertices.addAll(List.of(a, b, c));
        // A triangle with two sides, one of which the fourth point buries.
        Face front = new Face(vertices, 0, 1, 2);
        Face back = new Face(vertices, 0, 2, 1);
        Arrays.fill(front.neighbours, back);
        Arrays.fill(back.neighbours, front);
        faces.addAll(List.of(front, back));
        add(d, front.sees(d) ? front : back);
        share(points, 0);
        for (int f = 0; f < faces.size(); f++) {
            Face face = faces.get(f);
            if (!face.buried && !face.outside.isEmpty()) {
                add(furthest(face.outside, face.normal), face);
            }
        }
        faces.removeIf(face -> face.buried);
    }

    private static Point furthestEitherWay(List<Point> points, Point from, Point direction) {
        Point ahead = furthest(points, direction);
        Point behind = furthest(points, new Point(0, 0, 0).minus(direction));
        return direction.dot(ahead.minus(from)) >= direction.dot(from.minus(behind)) ? ahead : behind;
    }

    private static Point furthest(List<Point> points, Point direction) {
        Point best = points.get(0);
        long most = direction.dot(best);
        for (Point point : points) {
            long height = direction.dot(point);
            if (height > most || (height == most && ORDER.compare(point, best) > 0)) {
                best = point;
                most = height;
            }
        }
        return best;
    }

    /** Replaces the faces that see a point by a cone from their horizon. */
    private void add(Point apex, Face seen) {
        vertices.add(apex);
        int firstNew = faces.size();
        List<Face> buried = new ArrayList<>();
        buried.add(seen);
        seen.buried = true;
        for (int b = 0; b < buried.size(); b++) {
            Face face = buried.get(b);
            for (int edge = 0; edge < 3; edge++) {
                Face across = face.neighbours[edge];
                if (!across.sees(apex)) {
                    int end = face.corners[(edge + 1) % 3];
                    Face side = new Face(vertices, face.corners[edge], end, vertices.size() - 1);
                    side.neighbours[0] = across;
                    across.neighbours[across.edgeFrom(end)] = side;
                    startingAt[face.corners[edge]] = side;
                    faces.add(side);
                } else if (!across.buried) {
                    across.buried = true;
                    buried.add(across);
                }
            }
        }
        for (int f = firstNew; f < faces.size(); f++) {
            Face side = faces.get(f);
            side.neighbours[1] = startingAt[side.corners[1]];
            side.neighbours[1].neighbours[2] = side;
        }
        for (Face face : buried) {
            share(face.outside, firstNew);
            face.outside.clear();
        }
    }

    /** Gives each point to a face that sees it, if any from that one on does. */
    private void share(List<Point> points, int firstFace) {
        for (Point point : points) {
            for (int f = firstFace; f < faces.size(); f++) {
                Face face = faces.get(f);
                if (face.sees(point) && !face.buried) {
                    face.outside.add(point);
                    break;
                }
            }
        }
    }

    Solid solid(Grid grid) {
        long determinants = 0;
        double areaMm2 = 0;
        for (Face face : faces) {
            Point normal = face.normal;
            determinants += face.offset - normal.dot(vertices.get(0));
            areaMm2 += Lattice.normalMm2(grid, new Vec3((double) normal.i, (double) normal.j, (double) normal.k))
                            .length()
                    / 8;
        }
        return new Solid(determinants / 48.0 * Lattice.voxelMm3(grid), areaMm2);
    }

    /** The vertices and edges, in millimetres from the grid's centre. The first four vertices span a volume. */
    Polytope polytope(Grid grid) {
        int[] degrees = new int[vertices.size()];
        for (Face face : faces) {
            for (int corner : face.corners) {
                degrees[corner]++;
            }
        }
        List<Vec3> points = new ArrayList<>();
        List<int[]> neighbours = new ArrayList<>();
        int[] places = new int[degrees.length];
        for (int v = 0; v < degrees.length; v++) {
            if (degrees[v] > 0) {
                Point point = vertices.get(v).minus(new Point(grid.nx() - 1L, grid.ny() - 1L, grid.nz() - 1L));
                places[v] = points.size();
                points.add(Lattice.stepMm(grid, point.i / 2.0, point.j / 2.0, point.k / 2.0));
                neighbours.add(new int[degrees[v]]);
            }
        }
        for (Face face : faces) {
            for (int edge = 0; edge < 3; edge++) {
                int from = face.corners[edge];
                neighbours.get(places[from])[--degrees[from]] = places[face.corners[(edge + 1) % 3]];
            }
        }
        return new Polytope(points, neighbours);
    }
}
