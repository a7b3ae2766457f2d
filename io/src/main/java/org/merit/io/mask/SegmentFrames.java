package org.merit.io.mask;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.io.dicom.Dataset;
import org.merit.io.dicom.Tag;

/**
 * Where the frames of a SEG lie. They come in any order, and empty ones may be left out.
 *
 * @param grid the first frame's plane, with the step from slice to slice
 * @param places for each frame, the voxel index of its first pixel in that grid
 */
record SegmentFrames(Grid grid, List<Vec3> places) {
    private static final double SAME_PLANE_MM = 0.05;

    static SegmentFrames of(Dataset file, List<Dataset> frames, Grid image) {
        Dataset shared = file.first(Tag.SHARED_FUNCTIONAL_GROUPS_SEQUENCE);
        Grid plane = plane(file, frames.get(0), shared);
        List<Vec3> positions = new ArrayList<>();
        for (Dataset frame : frames) {
            Grid own = plane(file, frame, shared);
            if (!own.moved(plane.origin().minus(own.origin())).matches(plane)) {
                throw file.fault(
                        Tag.PER_FRAME_FUNCTIONAL_GROUPS_SEQUENCE,
                        "mixes orientations or pixel sizes. Export the segments on one grid.");
            }
            positions.add(own.origin());
        }
        double declaredMm = Math.abs(
                group(frames.get(0), shared, Tag.PIXEL_MEASURES_SEQUENCE).number(Tag.SPACING_BETWEEN_SLICES, 0));
        SegmentFrames onImage = onImageSlices(plane, positions, declaredMm, image);
        if (onImage != null) {
            return onImage;
        }
        double gapMm = leastGapMm(plane, positions);
        double thicknessMm =
                group(frames.get(0), shared, Tag.PIXEL_MEASURES_SEQUENCE).number(Tag.SLICE_THICKNESS, 0);
        for (double stepMm : new double[] {declaredMm, gapMm, thicknessMm}) {
            SegmentFrames own = stepMm > 0
                    ? fitted(withStep(plane, plane.origin(), plane.stepK().times(stepMm)), positions)
                    : null;
            if (own != null) {
                return own;
            }
        }
        throw file.fault(
                Tag.IMAGE_POSITION_PATIENT,
                "does not put the frames on evenly spaced slices. Export the segments on a regular grid.");
    }

    /** A functional group of a frame, which is its own or else the shared one. */
    static Dataset group(Dataset frame, Dataset shared, Tag tag) {
        return (frame.has(tag) ? frame : shared).first(tag);
    }

    /** The block that holds all frames. */
    Grid extent() {
        Bounds bounds = new Bounds();
        for (Vec3 place : places) {
            bounds.add((int) place.x(), (int) place.y(), (int) place.z());
            bounds.add((int) place.x() + grid.nx() - 1, (int) place.y() + grid.ny() - 1, (int) place.z());
        }
        return bounds.blockOf(grid);
    }

    /** Frames copy the positions of the image's slices, which wobble, so they are put on the slices' regular places. */
    private static @Nullable SegmentFrames onImageSlices(
            Grid plane, List<Vec3> positions, double declaredMm, Grid image) {
        for (int axis = 0; axis < 3; axis++) {
            Vec3 step = image.step(axis);
            boolean parallel = Math.abs(step.dot(plane.stepK())) > 0.999 * step.length();
            if (parallel
                    && (declaredMm == 0 || image.size(axis) == 1 || Math.abs(declaredMm / step.length() - 1) < 0.2)) {
                double depth = image.indexOf(plane.origin()).get(axis);
                Vec3 origin = plane.origin().plus(step.times(Math.rint(depth) - depth));
                return fitted(withStep(plane, origin, step), positions);
            }
        }
        return null;
    }

    private static @Nullable SegmentFrames fitted(Grid grid, List<Vec3> positions) {
        List<Vec3> places = new ArrayList<>();
        for (Vec3 position : positions) {
            Vec3 index = grid.indexOf(position);
            Vec3 place = Lattice.rounded(index);
            Vec3 off = index.minus(place);
            if (!(Math.hypot(off.x(), off.y()) <= Slabs.ON_SLICE
                    && Math.abs(off.z()) <= Slabs.ON_SLICE
                    && place.length() < 1e6)) {
                return null;
            }
            places.add(place);
        }
        return new SegmentFrames(grid, places);
    }

    /** The least distance between planes, made exact over their whole range; 0 if there is one plane. */
    private static double leastGapMm(Grid plane, List<Vec3> positions) {
        double[] depths =
                positions.stream().mapToDouble(plane.stepK()::dot).sorted().toArray();
        double least = IntStream.range(1, depths.length)
                .mapToDouble(n -> depths[n] - depths[n - 1])
                .filter(gap -> gap > SAME_PLANE_MM)
                .min()
                .orElse(0);
        if (least == 0) {
            return 0;
        }
        double steps = IntStream.range(1, depths.length)
                .mapToDouble(n -> Math.rint((depths[n] - depths[n - 1]) / least))
                .sum();
        return (depths[depths.length - 1] - depths[0]) / steps;
    }

    /** A frame as one slice, 1 mm thick. */
    private static Grid plane(Dataset file, Dataset frame, Dataset shared) {
        double[] position = group(frame, shared, Tag.PLANE_POSITION_SEQUENCE).numbers(Tag.IMAGE_POSITION_PATIENT, 3);
        double[] axes = group(frame, shared, Tag.PLANE_ORIENTATION_SEQUENCE).numbers(Tag.IMAGE_ORIENTATION_PATIENT, 6);
        double[] spacing = group(frame, shared, Tag.PIXEL_MEASURES_SEQUENCE).numbers(Tag.PIXEL_SPACING, 2);
        Vec3 row = Polygon.point(axes, 0);
        Vec3 column = Polygon.point(axes, 3);
        Vec3 normal = row.cross(column);
        if (!(Math.abs(normal.length() - 1) < 0.01)) {
            throw file.fault(
                    Tag.IMAGE_ORIENTATION_PATIENT, "is not two unit vectors at right angles. Export the file again.");
        }
        return new Grid(
                file.integer(Tag.COLUMNS),
                file.integer(Tag.ROWS),
                1,
                Polygon.point(position, 0),
                row.times(spacing[1] / row.length()),
                column.times(spacing[0] / column.length()),
                normal.times(1 / normal.length()));
    }

    private static Grid withStep(Grid plane, Vec3 origin, Vec3 step) {
        return new Grid(plane.nx(), plane.ny(), 1, origin, plane.stepI(), plane.stepJ(), step);
    }
}
