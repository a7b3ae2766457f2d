package org.merit.measure.radiomics.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/**
 * One of the 256 cases of marching cubes (Lorensen and Cline, Comput Graph 1987; 21:163) for a mask cut at one half.
 * Bit {@code i + 2 j + 4 k} of a case says whether corner (i, j, k) is inside. The triangles follow from two rules:
 *
 * <ol>
 *   <li>On each face, a segment cuts off every run of outside corners, so diagonal neighbours are joined. Adjacent cubes
 *       then agree on their common face, and the segments close into loops.
 *   <li>A loop is spanned by its triangulation of greatest area in a unit cube, among those with no diagonal in a face.
 *       Tied triangulations are averaged, so that turning or mirroring a mask changes nothing.
 * </ol>
 */
final class Cube {
    static final int CASES = 256;

    /** The corners of each face, anticlockwise from outside. The second face is at i = 1. */
    private static final int[][] FACES = {
        {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}
    };

    private static final List<Cube> ALL =
            IntStream.range(0, CASES).mapToObj(Cube::new).toList();

    /** @param normal outward, and as long as the triangle's area */
    private record Triangle(Vec3 normal, double centreI) {
        static Triangle of(Vec3 a, Vec3 b, Vec3 c) {
            return new Triangle(b.minus(a).cross(c.minus(a)).times(0.5), (a.x() + b.x() + c.x()) / 3);
        }
    }

    private final List<Vec3> normals = new ArrayList<>();
    private double volume;

    static Cube of(int corners) {
        return ALL.get(corners);
    }

    private Cube(int corners) {
        // An edge is named by its inside corner times 8, plus its outside corner; no edge is 0.
        int[] next = new int[64];
        for (int[] face : FACES) {
            for (int first = 0; first < 4; first++) {
                int outside = face[(first + 1) % 4];
                if (inside(corners, face[first]) && !inside(corners, outside)) {
                    int last = first + 1;
                    while (!inside(corners, face[(last + 1) % 4])) {
                        last++;
                    }
                    next[8 * face[(last + 1) % 4] + face[last % 4]] = 8 * face[first] + outside;
                }
            }
        }
        // The divergence theorem for the field (i, 0, 0), which leaves through the face at i = 1 and the triangles.
        volume = insideArea(corners, FACES[1]);
        for (int start = 0; start < next.length; start++) {
            List<Vec3> loop = new ArrayList<>();
            int edge = start;
            while (next[edge] != 0) {
                loop.add(corner(edge / 8).plus(corner(edge % 8)).times(0.5));
                int following = next[edge];
                next[edge] = 0;
                edge = following;
            }
            if (!loop.isEmpty()) {
                span(loop);
            }
        }
    }

    /** The share of the cube that is inside. */
    double volume() {
        return volume;
    }

    /** The area of the surface in a cube whose edges are the grid's steps. */
    double areaMm2(Grid grid) {
        double area = 0;
        for (Vec3 normal : normals) {
            area += Lattice.normalMm2(grid, normal).length();
        }
        return area;
    }

    private void span(List<Vec3> loop) {
        List<List<Triangle>> ways = triangulations(loop, 0, loop.size() - 1);
        double greatest = ways.stream().mapToDouble(Cube::area).max().orElseThrow();
        List<List<Triangle>> tied =
                ways.stream().filter(way -> area(way) > greatest - 1e-9).toList();
        for (List<Triangle> way : tied) {
            for (Triangle triangle : way) {
                Vec3 share = triangle.normal().times(1.0 / tied.size());
                normals.add(share);
                volume += share.x() * triangle.centreI();
            }
        }
    }

    /** Every way to fill the part of a loop that the chord between two of its points cuts off. */
    private static List<List<Triangle>> triangulations(List<Vec3> loop, int from, int to) {
        if (to - from == 1) {
            return List.of(List.of());
        }
        List<List<Triangle>> ways = new ArrayList<>();
        if (to - from < loop.size() - 1 && shareFace(loop.get(from), loop.get(to))) {
            return ways;
        }
        for (int apex = from + 1; apex < to; apex++) {
            Triangle triangle = Triangle.of(loop.get(from), loop.get(apex), loop.get(to));
            List<List<Triangle>> rights = triangulations(loop, apex, to);
            for (List<Triangle> left : triangulations(loop, from, apex)) {
                for (List<Triangle> right : rights) {
                    List<Triangle> way = new ArrayList<>(left);
                    way.addAll(right);
                    way.add(triangle);
                    ways.add(way);
                }
            }
        }
        return ways;
    }

    private static boolean shareFace(Vec3 a, Vec3 b) {
        Vec3 sum = a.plus(b);
        return sum.x() % 2 == 0 || sum.y() % 2 == 0 || sum.z() % 2 == 0;
    }

    private static double area(List<Triangle> triangles) {
        double area = 0;
        for (Triangle triangle : triangles) {
            area += triangle.normal().length();
        }
        return area;
    }

    private static double insideArea(int corners, int[] face) {
        int count = 0;
        for (int corner : face) {
            count += corners >> corner & 1;
        }
        return switch (count) {
            case 1 -> 0.125;
            case 2 -> inside(corners, face[0]) == inside(corners, face[2]) ? 0.75 : 0.5;
            case 3 -> 0.875;
            default -> count / 4.0;
        };
    }

    private static boolean inside(int corners, int corner) {
        return (corners >> corner & 1) == 1;
    }

    private static Vec3 corner(int corner) {
        return new Vec3(corner & 1, corner >> 1 & 1, corner >> 2);
    }
}
