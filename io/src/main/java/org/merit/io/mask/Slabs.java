package org.merit.io.mask;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Says which of an image's slices each plane of contours stands for.
 *
 * @param stepMm the distance between the planes if they were drawn on other slices than the image's, and otherwise 0
 */
record Slabs(List<Slab> slabs, double stepMm) {
    /** How far from a slice a plane may lie and be on it, in slices. Real slices wobble by up to a tenth. */
    static final double ON_SLICE = 0.15;

    /** Planes further apart than the thickest slices are separate spots. */
    private static final double THICKEST_MM = 10.5;

    private static final double SAME_PLANE_MM = 0.05;

    /** The contours of one plane, which fill the slices from {@code first} to {@code last}: none if that is lower. */
    record Slab(List<Polygon> polygons, int first, int last) {}

    /** Planes on the image's slices keep to them. Otherwise each slice takes the plane whose own slice holds its centre. */
    static Slabs of(List<Polygon> polygons, double sliceMm) {
        List<List<Polygon>> planes = planes(polygons, sliceMm);
        double[] depths =
                planes.stream().mapToDouble(plane -> plane.get(0).depth()).toArray();
        double step = usualGap(depths);
        boolean own = isOnSlices(depths) || !(step * sliceMm <= THICKEST_MM);
        List<Slab> slabs = new ArrayList<>();
        for (int n = 0; n < depths.length; n++) {
            int first = own ? slice(depths[n] - 0.5) : slice(border(depths, n, -1, step));
            int last = own ? first : slice(border(depths, n, 1, step)) - 1;
            slabs.add(new Slab(planes.get(n), first, last));
        }
        return new Slabs(slabs, own ? 0 : step * sliceMm);
    }

    /** Whether two or more planes have empty slices on both sides, as when only some slices were drawn on. */
    boolean skipsSlices() {
        return IntStream.range(1, slabs.size() - 1)
                        .filter(n -> isGapBefore(n) && isGapBefore(n + 1))
                        .count()
                >= 2;
    }

    private boolean isGapBefore(int n) {
        return slabs.get(n).first() > slabs.get(n - 1).last() + 1;
    }

    /** The distance between neighbouring planes in slices, or NaN if there is one plane. */
    static double step(List<Polygon> polygons, double sliceMm) {
        return usualGap(planes(polygons, sliceMm).stream()
                .mapToDouble(plane -> plane.get(0).depth())
                .toArray());
    }

    private static List<List<Polygon>> planes(List<Polygon> polygons, double sliceMm) {
        double tilt = polygons.stream()
                .mapToDouble(polygon -> polygon.high(2) - polygon.low(2))
                .max()
                .orElse(0);
        List<List<Polygon>> planes = new ArrayList<>();
        double depth = Double.NEGATIVE_INFINITY;
        for (Polygon polygon : polygons.stream()
                .sorted(Comparator.comparingDouble(Polygon::depth))
                .toList()) {
            if (polygon.depth() - depth > SAME_PLANE_MM / sliceMm + tilt) {
                planes.add(new ArrayList<>());
                depth = polygon.depth();
            }
            planes.get(planes.size() - 1).add(polygon);
        }
        return planes;
    }

    /** Three or more planes on every second or third slice come from a coarser scan. */
    private static boolean isOnSlices(double[] depths) {
        Set<Long> gaps = new HashSet<>();
        for (int n = 0; n < depths.length; n++) {
            if (Math.abs(depths[n] - Math.rint(depths[n])) > ON_SLICE) {
                return false;
            }
            if (n > 0) {
                gaps.add(Math.round(depths[n]) - Math.round(depths[n - 1]));
            }
        }
        return !gaps.contains(0L) && (depths.length < 3 || gaps.size() > 1 || gaps.contains(1L));
    }

    private static double usualGap(double[] depths) {
        double[] gaps = IntStream.range(1, depths.length)
                .mapToDouble(n -> depths[n] - depths[n - 1])
                .sorted()
                .toArray();
        return gaps.length == 0 ? Double.NaN : gaps[(gaps.length - 1) / 2];
    }

    /** Half way to the next plane, or half a step if a slice was left empty between them. */
    private static double border(double[] depths, int n, int side, double step) {
        int next = n + side;
        boolean joined = next >= 0 && next < depths.length && Math.abs(depths[next] - depths[n]) < 1.5 * step;
        return joined ? (depths[n] + depths[next]) / 2 : depths[n] + side * step / 2;
    }

    /** The first slice at or past a depth. */
    private static int slice(double depth) {
        return (int) Math.max(-1e9, Math.min(1e9, Math.ceil(depth - 1e-4)));
    }
}
