package org.merit.io.mask;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.mask.Slabs.Slab;

/** Turns closed contours into voxels: those whose centres lie inside an odd number of them, so that holes stay open. */
final class ContourFill {
    /** The most times that the contours of one file may cross a row of voxels. */
    static final double MAX_CROSSINGS = 2e8;

    /** The most by which a contour may rise from end to end and still lie in a slice, in slices. */
    private static final double FLAT = 0.25;

    private final Meeting meeting;
    private double crossings;

    ContourFill(Meeting meeting) {
        this.meeting = meeting;
    }

    /** The region on the image's voxels, or on a grid of its own if its contours are tilted against them. */
    @Nullable
    Volume draw(String name, List<double[]> contoursMm) {
        Vec3 normal = contoursMm.stream()
                .map(Polygon::normal)
                .max(Comparator.comparingDouble(Vec3::length))
                .orElseThrow();
        if (!(normal.length() > 1e-9)) {
            normal = meeting.image().stepK();
        }
        Grid grid = facing(meeting.image(), normal);
        List<Polygon> polygons = polygons(contoursMm, grid);
        if (!areFlat(polygons)) {
            grid = tilted(contoursMm, normal.times(1 / normal.length()));
            polygons = polygons(contoursMm, grid);
            if (!areFlat(polygons)) {
                throw new InputException("The contours of " + name
                        + " do not lie in parallel planes. Export the region as SEG or as a label image.");
            }
            meeting.admit(grid);
        }
        Slabs slabs = Slabs.of(polygons, grid.spacingMm(2));
        if (slabs.stepMm() > 0) {
            meeting.warn("Contours were drawn on other slices than the image's, " + Numbers.rounded(slabs.stepMm(), 3)
                    + " mm apart. They were resampled: each slice took the nearest plane of contours.");
        }
        if (slabs.skipsSlices()) {
            meeting.warn(
                    "The contours of " + name
                            + " skip slices, which stay empty. If it is one body, its volume is too small: interpolate the contours and export them again.");
        }
        return fill(name, slabs.slabs(), grid);
    }

    private @Nullable Volume fill(String name, List<Slab> slabs, Grid grid) {
        Bounds bounds = new Bounds();
        boolean cut = false;
        for (Slab slab : slabs) {
            for (Polygon polygon : slab.polygons()) {
                double[] low = {Math.ceil(polygon.low(0)), Math.ceil(polygon.low(1)), slab.first()};
                double[] high = {Math.floor(polygon.high(0)), Math.floor(polygon.high(1)), slab.last()};
                boolean some = true;
                for (int axis = 0; axis < 3; axis++) {
                    cut |= low[axis] < 0 || high[axis] >= grid.size(axis);
                    low[axis] = Math.max(0, low[axis]);
                    high[axis] = Math.min(grid.size(axis) - 1, high[axis]);
                    some &= low[axis] <= high[axis];
                }
                if (some) {
                    bounds.add((int) low[0], (int) low[1], (int) low[2]);
                    bounds.add((int) high[0], (int) high[1], (int) high[2]);
                    count(polygon.crossings(grid.ny()) * (high[2] - low[2] + 1));
                }
            }
        }
        if (bounds.isEmpty()) {
            return null;
        }
        if (cut) {
            meeting.warnCut(name);
        }
        Volume block = Volume.zeros(meeting.room().check(bounds.blockOf(grid)), Unit.LABEL);
        for (Slab slab : slabs) {
            int last = Math.min(slab.last() - bounds.low(2), block.grid().nz() - 1);
            for (int k = Math.max(0, slab.first() - bounds.low(2)); k <= last; k++) {
                for (Polygon polygon : slab.polygons()) {
                    if (polygon.high(0) >= 0
                            && polygon.low(0) < grid.nx()
                            && polygon.high(1) >= 0
                            && polygon.low(1) < grid.ny()) {
                        polygon.mark(block, bounds.low(0), bounds.low(1), k);
                    }
                }
            }
        }
        float[] values = block.values();
        for (int row = 0; row < values.length; row += block.grid().nx()) {
            for (int at = row + 1; at < row + block.grid().nx(); at++) {
                values[at] = Math.abs(values[at] - values[at - 1]);
            }
        }
        return block;
    }

    private void count(double more) {
        crossings += more;
        if (crossings > MAX_CROSSINGS) {
            throw new InputException("The contours cross more than " + Numbers.count(MAX_CROSSINGS)
                    + " rows of voxels, which is the limit. Choose fewer regions with --label, or export them again.");
        }
    }

    /**
     * The image's voxels with the slices facing the contours, and each axis rising along the patient's. Centres that lie
     * on an edge then fall the same way in any voxel order.
     */
    private static Grid facing(Grid image, Vec3 normal) {
        List<Integer> axes = new ArrayList<>(List.of(0, 1, 2));
        axes.sort(Comparator.comparingDouble(axis -> Math.abs(image.step(axis).dot(normal)) / image.spacingMm(axis)));
        axes.subList(0, 2).sort(Comparator.comparingInt(axis -> patientAxis(image.step(axis))));
        Vec3 origin = image.origin();
        List<Vec3> steps = new ArrayList<>();
        for (int axis : axes) {
            Vec3 step = image.step(axis);
            boolean falls = step.get(patientAxis(step)) < 0;
            origin = falls ? origin.plus(step.times(image.size(axis) - 1)) : origin;
            steps.add(falls ? step.times(-1) : step);
        }
        return new Grid(
                image.size(axes.get(0)),
                image.size(axes.get(1)),
                image.size(axes.get(2)),
                origin,
                steps.get(0),
                steps.get(1),
                steps.get(2));
    }

    /** A grid in the contours' own planes that holds them all, with pixels a third as wide as the image's. */
    private Grid tilted(List<double[]> contoursMm, Vec3 normal) {
        Grid image = facing(meeting.image(), normal);
        double pixelMm = Math.min(image.spacingMm(0), image.spacingMm(1)) / 3;
        Vec3 across = image.stepJ().cross(normal);
        Vec3 stepI = across.times(pixelMm / across.length());
        Vec3 first = Polygon.point(contoursMm.get(0), 0);
        Grid unit = new Grid(1, 1, 1, first, stepI, normal.cross(stepI), normal);
        double stepMm = Slabs.step(polygons(contoursMm, unit), 1);
        Grid grid =
                new Grid(1, 1, 1, first, stepI, unit.stepJ(), normal.times(stepMm > 0 ? stepMm : image.spacingMm(2)));
        Bounds bounds = new Bounds();
        for (Polygon polygon : polygons(contoursMm, grid)) {
            bounds.add((int) polygon.low(0) - 1, (int) polygon.low(1) - 1, (int) polygon.low(2) - 1);
            bounds.add((int) polygon.high(0) + 1, (int) polygon.high(1) + 1, (int) polygon.high(2) + 1);
        }
        return bounds.blockOf(grid);
    }

    private static List<Polygon> polygons(List<double[]> contoursMm, Grid grid) {
        return contoursMm.stream().map(points -> new Polygon(points, grid)).toList();
    }

    private static boolean areFlat(List<Polygon> polygons) {
        return polygons.stream().allMatch(polygon -> polygon.high(2) - polygon.low(2) <= FLAT);
    }

    private static int patientAxis(Vec3 step) {
        double x = Math.abs(step.x());
        double y = Math.abs(step.y());
        double z = Math.abs(step.z());
        return x >= y && x >= z ? 0 : y >= z ? 1 : 2;
    }
}
