package org.merit.measure.radiomics.shape;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.merit.core.image.Vec3;
import org.merit.measure.radiomics.feature.Roi;
import org.merit.measure.radiomics.shape.Hull.Point;
import org.merit.measure.shape.Voxels;

class EnclosingBodiesTest {
    @Test
    void theHullIsAsWideAsTheMeshInEveryDirection() {
        Random random = new Random(3);
        for (int trial = 0; trial < 150; trial++) {
            Roi roi = Regions.scattered(Regions.GRIDS.get(trial % 3), 6, random);
            List<Vec3> vertices = meshVertices(roi);
            Polytope.Calipers calipers = polytope(roi).new Calipers();
            for (int n = 0; n < 30; n++) {
                // Small whole numbers often lie square to a face.
                Vec3 way = n % 2 == 0
                        ? new Vec3(random.nextInt(3) - 1, random.nextInt(3) - 1, random.nextInt(3) - 1)
                        : direction(random);
                assertEquals(width(vertices, way), calipers.width(way.x(), way.y(), way.z()), 1e-9);
            }
            double diameter = 0;
            for (Vec3 a : vertices) {
                for (Vec3 b : vertices) {
                    diameter = Math.max(diameter, a.minus(b).length());
                }
            }
            Map<String, Double> found = Regions.measured(roi);
            assertEquals(diameter, found.get("diam"), 1e-9);
            assertTrue(found.get("vol_dens_conv_hull") <= 1 + 1e-12);
            assertTrue(found.get("vol_dens_ombb") < found.get("vol_dens_conv_hull"));
            assertTrue(found.get("vol_dens_mvee") < found.get("vol_dens_conv_hull"));
        }
    }

    @Test
    void aTurnedBlockOfLatticePointsGivesItsHullBoxAndEllipsoid() {
        // Steps of length 3 at right angles, in half voxels: the sides are 9, 6 and 3 mm.
        List<Point> points = new ArrayList<>();
        for (long a = 0; a <= 6; a++) {
            for (long b = 0; b <= 4; b++) {
                for (long c = 0; c <= 2; c++) {
                    points.add(new Point(a + 2 * b + 2 * c, 2 * a + b - 2 * c, 2 * a - 2 * b + c));
                }
            }
        }
        Hull hull = new Hull(points);
        assertEquals(162, hull.solid(Regions.UNIT).volumeMm3(), 1e-10);
        assertEquals(198, hull.solid(Regions.UNIT).areaMm2(), 1e-10);
        Polytope body = hull.polytope(Regions.UNIT);
        List<Spread.Axis> misleading =
                List.of(new Spread.Axis(new Vec3(1, 0, 0), 1), new Spread.Axis(new Vec3(0, 1, 0), 1));
        Solid box = OrientedBox.around(body, Regions.UNIT, misleading);
        assertEquals(162, box.volumeMm3(), 1e-3);
        assertEquals(198, box.areaMm2(), 1e-3);
        // A cube's is its circumscribed sphere, and the ratio survives stretching.
        assertEquals(
                Math.sqrt(3) * Math.PI / 2,
                EnclosingEllipsoid.around(body.vertices()).volumeMm3() / 162,
                1e-4);
    }

    @Test
    void noRandomAttitudeGivesASmallerBox() {
        Random random = new Random(4);
        for (int trial = 0; trial < 20; trial++) {
            Roi roi = Regions.scattered(Regions.GRIDS.get(trial % 3), 5, random);
            List<Vec3> vertices = polytope(roi).vertices();
            Map<String, Double> found = Regions.measured(roi);
            for (int n = 0; n < 1000; n++) {
                Vec3 u = direction(random);
                Vec3 v = u.cross(direction(random));
                double volume = width(vertices, u) * width(vertices, v) * width(vertices, u.cross(v)) / v.dot(v);
                assertTrue(found.get("volume") / volume <= found.get("vol_dens_ombb"));
            }
        }
    }

    @Test
    void theAreaSeriesMatchesItsSumForSpheroids() {
        assertEquals(36 * Math.PI, Solid.ellipsoid(3, 3, 3).areaMm2(), 1e-12);
        // With b = c it sums to 2 pi a b (1 + (1 - e^2) atanh(e) / e); with a = b, to 2 pi a b (c / a + asin(e) / e).
        // At e = 0.6, the terms beyond degree 20 are below 1e-12 of the sum.
        assertEquals(
                40 * Math.PI * (1 + 0.64 * Math.log(2) / 0.6),
                Solid.ellipsoid(5, 4, 4).areaMm2(),
                1e-9);
        assertEquals(
                50 * Math.PI * (0.8 + Math.asin(0.6) / 0.6),
                Solid.ellipsoid(5, 5, 4).areaMm2(),
                1e-9);
    }

    private static Polytope polytope(Roi roi) {
        return new Hull(Outline.of(roi.box(), roi.shape(), Runs.of(roi.box(), roi.shape()))).polytope(roi.box());
    }

    private static List<Vec3> meshVertices(Roi roi) {
        List<Vec3> vertices = new ArrayList<>();
        for (int voxel : roi.voxels()) {
            for (int face = 0; face < Voxels.FACES; face++) {
                int other = Voxels.neighbour(roi.box(), voxel, face);
                if (!roi.shape()[other]) {
                    vertices.add(Voxels.position(roi.box(), voxel)
                            .plus(Voxels.position(roi.box(), other))
                            .times(0.5));
                }
            }
        }
        return vertices;
    }

    private static Vec3 direction(Random random) {
        Vec3 any = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
        return any.times(1 / any.length());
    }

    private static double width(List<Vec3> points, Vec3 way) {
        DoubleSummaryStatistics heights = points.stream().mapToDouble(way::dot).summaryStatistics();
        return heights.getMax() - heights.getMin();
    }
}
